"""The picture as matplotlib's own objects, for a user to go on with."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import matplotlib
import numpy as np
from matplotlib import pyplot
from matplotlib.animation import FuncAnimation
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from plaviz.errors import PlavizError, counted
from plaviz.export.job import Job
from plaviz.export.settings import VIDEO_FPS
from plaviz.export.sheets import sheet_for, sheets_of
from plaviz.picture.graph import Graph
from plaviz.picture.panels.data import DataPanel
from plaviz.render.axes import draw_in, require_plain
from plaviz.render.painting import Painting, figure_of
from plaviz.story.frame import frame_at
from plaviz.story.moment import Moment


class ShownOnce(Figure):
    """A notebook would show it as a cell's result, and again as an open figure."""

    def _repr_html_(self) -> Any:
        _close_in_a_notebook(self)
        return super()._repr_html_()


def _close_in_a_notebook(made: Figure) -> None:
    if "inline" in pyplot.get_backend():
        pyplot.close(made)


def figure(job: Job) -> Figure:
    return _figure(job, sheets_of(job, [job.still()])[0].painting)


def _figure(job: Job, painting: Painting) -> Figure:
    made = figure_of(*sheet_for(job, painting), partial(pyplot.figure, FigureClass=ShownOnce))
    for panel in job.picture.panels:
        if isinstance(panel, DataPanel) and panel.view.axis_names:
            _add_overlay(made, painting, panel.view.graph)
    return made


def _add_overlay(made: Figure, painting: Painting, graph: Graph) -> None:
    """An invisible Axes that lies on a plot, so that a user can draw there in data coordinates."""

    def place(*_: object) -> Bbox:
        return painting.extent_of(graph.box).transformed(made.transFigure.inverted())

    ax = made.add_axes(place().bounds, xlim=graph.x, ylim=graph.y, navigate=False)
    ax.set_axes_locator(place)
    ax.set_axis_off()


def draw(job: Job, ax: Any) -> None:
    """`ax` is an Axes or, for compared runs, one for each."""
    axes, runs, moment = np.ravel(np.asarray(ax, object)), job.story.runs, job.still()
    for each in axes:
        require_plain(each)
    if len(axes) != len(runs):
        raise PlavizError(
            f"draw needs one Axes for each run, and was given {len(axes)} for "
            f"{counted(len(runs), 'run')}"
        )
    for each, run in zip(axes, runs, strict=True):
        draw_in(each, job.story, frame_at(run, moment))


class WholeAnimation(FuncAnimation):
    """matplotlib drops the frames past 20 MB from a page. This keeps them, unless told a limit."""

    def to_jshtml(self, *arguments: Any, **options: Any) -> str:
        return _unlimited(super().to_jshtml, *arguments, **options)

    def to_html5_video(self, *arguments: Any, **options: Any) -> str:
        return _unlimited(super().to_html5_video, *arguments, **options)


def _unlimited(embed: Callable[..., str], *arguments: Any, **options: Any) -> str:
    limit = matplotlib.rcParams["animation.embed_limit"]
    is_default = limit == matplotlib.rcParamsDefault["animation.embed_limit"]
    with matplotlib.rc_context({"animation.embed_limit": math.inf if is_default else limit}):
        return embed(*arguments, **options)


def animation(job: Job) -> FuncAnimation:
    fps = job.output.fps or VIDEO_FPS
    moments = job.frames(fps)
    painting = Painting(job.picture.tiles(moments[0]), job.picture.box, job.theme)

    def show(moment: Moment) -> list[Artist]:
        painting.tiles = job.picture.tiles(moment)
        painting.stale = True
        return [painting]

    interval: Any = 1000 / fps  # a whole number of milliseconds would change the clip's length
    _close_in_a_notebook(made := _figure(job, painting))  # it would show a still of no use
    return WholeAnimation(made, show, moments, interval=interval, cache_frame_data=False)
