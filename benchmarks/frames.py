"""What the window's work costs at 720p, without a toolkit: moving, seeking and dragging."""

from functools import partial
from statistics import median
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

import plaviz
from benchmarks.measure import Rows, duration, points, seconds, times
from plaviz.picture.panels.data import DataPanel
from plaviz.scene.catalog import built_in
from plaviz.story.moment import Beat, Moment
from plaviz.window.window import Window

COLUMNS = ("Work", "Time", "Against", "Its time", "Ratio")
FRAME = 1 / 60


def opened(*source: Any, **options: Any) -> Window:
    canvas = FigureCanvasAgg(Figure((12.8, 7.2), dpi=100))
    window = Window(plaviz.animate(*source, **options).story, canvas.figure)
    canvas.draw()
    return window


def go(window: Window, moment: Moment) -> None:
    window.player.transport.go(moment)
    window.refresh()


def moving_frame(window: Window) -> float:
    """A frame of the turn, the beat in which every panel moves."""
    updates = range(1, min(window.player.bench.story.updates, 5) + 1)
    turns = [Moment(update, Beat.TURN, n / 30) for update in updates for n in range(30)]
    return median(seconds(go, window, moment) for moment in turns)


def full_redraw(window: Window) -> float:
    """matplotlib's own redraw of the figure, over the same frames."""
    costs = []
    for n in range(1, 30):
        window.player.transport.go(Moment(1, Beat.TURN, n / 30))
        costs.append(seconds(window.canvas.draw))
    return median(costs)


def dragged_frame(window: Window) -> float | None:
    player = window.player
    player.act("toggle_edit")
    if not (player.pointer.editing and len(player.bench.scene.data)):
        return None
    panel = next(each for each in player.arrangement.picture.panels if isinstance(each, DataPanel))
    start = complex(panel.view.positions(panel.run.answer, np.array([0]))[0])
    player.press(start)

    def drag(share: float) -> None:
        player.move(start + share * (panel.view.plot.centre - start))
        window.refresh()

    return median(seconds(drag, share) for share in np.linspace(0.2, 1, 25).tolist())


def row(work: str, time: float, against: str, other: float) -> tuple[str, ...]:
    return work, duration(time), against, duration(other), times(time / other)


def rows(seed: int) -> Rows:
    X, y = points(seed, 100, margin=0.02)
    pictures = {
        "default panels": partial(opened, X, y),
        "sum on the data": partial(opened, X, y, bias=False),
        "scan": partial(opened, X, y, scan=True),
        "neuron": partial(opened, X, y, panels="data,neuron"),
        "lifted points": partial(opened, X, y, panels="data,space"),
        "weight space": partial(opened, X, y, bias=False, panels="data,weights"),
        "loss": partial(opened, X, y, rule="hinge"),
        "proof": partial(opened, X, y, panels="data,proof"),
        "pocket": partial(opened, *points(seed, 100, noise=0.1), pocket=True),
        "three runs": partial(opened, X, y, compare="order=cycle,first,random"),
    }
    for features in (1, 3, 13):
        pictures[f"{features}-D"] = partial(opened, *points(seed, 100, features))
    for name, picture in pictures.items():
        window = picture()
        yield row(f"Moving frame, {name}", moving_frame(window), "full redraw", full_redraw(window))

    for features in (2, 3, 13):
        few, many = (moving_frame(opened(*points(seed, n, features))) for n in (100, 100_000))
        yield row(f"Moving frame, 100,000 points, {features}-D", many, "100 points", few)
    few, many = (moving_frame(opened(*points(seed, n), scan=True)) for n in (100, 100_000))
    yield row("Moving frame, 100,000 points, scan", many, "100 points", few)

    window = opened(*points(seed, 100, noise=0.1), max_updates=100_000)
    places = np.random.default_rng(seed).integers(1, 100_000, 100).tolist()
    seek, step = (
        median(seconds(go, window, Moment(update)) for update in updates)
        for updates in (places, range(50_000, 50_100))
    )
    yield row("Seek in 100,000 updates", seek, "step to the next", step)

    drags = {name: cost for name in built_in() if (cost := dragged_frame(opened(name)))}
    slowest = max(drags, key=drags.__getitem__)
    yield row("Drag, median scene", median(drags.values()), "a frame at 60 Hz", FRAME)
    yield row(f"Drag, slowest scene ({slowest})", drags[slowest], "a frame at 60 Hz", FRAME)
