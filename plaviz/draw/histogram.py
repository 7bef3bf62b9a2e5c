"""The picture of an experiment."""

import math
from collections.abc import Callable

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.draw.axes import Axes, padded, y_tick_room
from plaviz.draw.geometry import Box
from plaviz.draw.layout import canvas
from plaviz.draw.lettering import RIGHT, Lettering
from plaviz.draw.marks import DASHED, Layer, Mark, Tile, area, line
from plaviz.draw.theme import BODY, SMALL, TITLE
from plaviz.learn.experiment import Experiment, spread
from plaviz.scene.scene import Scene
from plaviz.story.conditions import SEPARATOR, conditions
from plaviz.story.numerals import number
from plaviz.story.wording import joined, words_for

MOST_BARS = 36


def histograms(experiment: Experiment, scene: Scene, size: tuple[int, int]) -> Tile:
    """The number of updates, and any error, wherever it differs between runs."""
    words = words_for(scene.look.lang)
    letters, box = Lettering(words), canvas(size, scene.look.text_scale)
    inner = box.padded(-20)
    test = scene.data.test
    # Each measure as whole counts, and what one count is worth on its axis.
    measures = {"updates": (experiment.updates.astype(float), 1.0)}
    measures["error"] = (
        np.round(experiment.error * len(scene.data)),
        100 / max(len(scene.data), 1),
    )
    if experiment.test_error is not None and test is not None:
        measures["test_error"] = (np.round(experiment.test_error * len(test)), 100 / len(test))
    shown = [name for name, (counts, _) in measures.items() if np.ptp(counts)] or ["updates"]

    runs = letters.label(
        words.say("experiment.title", n=len(experiment.updates)),
        complex(inner.right, inner.top - 14),
        BODY + 1,
        align=RIGHT,
    )
    title = words.title(scene.look.title) or words.say("header.title")
    settings = [conditions([scene], words, ["seed"])] + [
        words.say("experiment.fresh")
    ] * experiment.fresh
    marks: list[Mark] = [
        letters.label(
            title,
            complex(inner.left, inner.top - 14),
            TITLE,
            face="bold",
            room=runs.box.left - inner.left - 20,
        ),
        letters.label(
            joined(settings, SEPARATOR),
            complex(inner.left, inner.top - 47),
            SMALL,
            "muted",
            room=inner.width,
        ),
        runs,
    ]
    for name, cell in zip(shown, inner.inset(0, 0, 0, 76).columns([1] * len(shown)), strict=True):
        marks += _histogram(name, *measures[name], cell.inset(0, 0, 16, 0), letters)
    return Tile(box, (tuple(marks),))


def _histogram(name: str, counts: Floats, worth: float, box: Box, letters: Lettering) -> Layer:
    # Bars hold equally many whole counts, so that none is tall by accident.
    width = math.ceil((np.ptp(counts) + 1) / MOST_BARS)
    heights = np.bincount(((counts - counts.min()) // width).astype(int))
    edges = (counts.min() - 0.5 + width * np.arange(len(heights) + 1)) * worth
    y = (0.0, 1.06 * heights.max())
    left = y_tick_room(y, box.height - 120, letters, whole=True) + 30
    axes = Axes(box.inset(left, 52, 4, 68), padded(edges[0], edges[-1], 0.03), y)
    bars = (
        area(
            Box(*_xy(axes.place(low, 0)), *_xy(axes.place(high, height)))
            .inset(0.7, 0, 0.7, 0)
            .corners,
            "ghost",
        )
        for low, high, height in zip(edges, edges[1:], heights, strict=False)
    )
    values, unit = counts * worth, "" if name == "updates" else "%"
    statistics: dict[str, Callable[[Floats], float]] = {
        "mean": np.mean,
        "median": np.median,
        "sd": spread,
    }
    summary = letters.say(
        "experiment.summary",
        **{key: number(float(of(values))) + unit for key, of in statistics.items()},
    )
    mean = (axes.place(values.mean(), y[0]), axes.place(values.mean(), y[1]))
    return (
        *bars,
        line(mean, "ink", 2.6, DASHED),
        *axes.spines(),
        *axes.named(
            box,
            letters,
            letters.say(f"experiment.{name}"),
            letters.say("experiment.runs"),
            whole=True,
        ),
        *letters.paragraphs(
            [(summary, BODY, "ink")], Box(box.left, box.top - 62, box.right, box.top)
        ),
    )


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag
