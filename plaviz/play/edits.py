"""What a lecturer can do to a scene with the pointer."""

import math
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Dataset, Floats
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, unit
from plaviz.picture.lettering import clear_spot
from plaviz.picture.marks import DOTTED, Layer, Shape, line
from plaviz.picture.shapes import along, arrow, circle
from plaviz.picture.theme import SMALL
from plaviz.picture.ticks import multiples
from plaviz.picture.views.plane import PlaneView
from plaviz.scene.scene import Scene
from plaviz.scene.selection import Selection


def _short(value: float, scale: float) -> float:
    """Rounded to about a hundredth of `scale`, so that captions stay readable."""
    return round(value, 2 - math.floor(math.log10(scale) + 0.3)) + 0.0 if scale else 0.0


def _nearest(lines: list[float], value: float) -> float:
    return min(lines, key=lambda each: abs(each - value), default=round(value)) + 0.0


def point_at(view: PlaneView, point: complex) -> Floats:
    graph = view.graph
    values = graph.data_at(view.plot.padded(-8).nearest(point))
    if view.look.grid:
        crossings = map(multiples, (graph.x, graph.y), graph.grid_steps(), strict=True)
        return np.array([_nearest(*each) for each in zip(crossings, values, strict=True)])
    return np.array(
        [
            _short(value, span[1] - span[0])
            for value, span in zip(values, (graph.x, graph.y), strict=True)
        ]
    )


def _held_still(scene: Scene, view: PlaneView) -> Scene:
    """Fix the axes, which would otherwise shift under the pointer."""
    graph = view.graph
    return replace(scene, look=replace(scene.look, view=(*graph.x, *graph.y)))


def with_points(scene: Scene, view: PlaneView, data: Dataset) -> Scene:
    picks = tuple(takewhile(lambda row: row in data.rows, scene.training.picks))
    training = replace(scene.training, picks=picks)
    return replace(_held_still(scene, view), data=data, training=training, redraw=None, raw=None)


def with_pick(scene: Scene, run: Run, done: int, index: int) -> Scene:
    """Keep the first `done` updates, then pick that point."""
    picks = (*run.rows[:done], int(run.model.data.rows[index]))
    limit = scene.training.max_updates
    scene = scene.also_telling(Selection(((done + 1, done + 1),), ("verdict",)))
    return scene.changed(picks=picks, max_updates=None if limit is None else max(limit, len(picks)))


class StartHandle(NamedTuple):
    """The starting w as an arrow that stands on its line."""

    foot: complex
    tip: complex
    gain: float  # the arrow's length for each unit of the line's normal on screen

    @classmethod
    def of(cls, view: PlaneView, pivot: complex | None) -> StartHandle:
        side, scale = view.positive_side(view.model.w0), view.graph.scale
        foot = view.origin if view.through_origin else pivot or view.plot.centre
        gain = scale.real * scale.imag  # on equal axes this draws w at its true length
        if not side.normal:
            return cls(foot, foot, gain)
        foot = view.plot.nearest(side.foot(foot))
        length = max(min(gain * abs(side.normal), view.plot.reach(foot, unit(side.normal))), 28)
        return cls(foot, foot + length * unit(side.normal), length / abs(side.normal))

    def applied(self, scene: Scene, view: PlaneView) -> Scene:
        normal, scale = (self.tip - self.foot) / self.gain, view.graph.scale
        w = [normal.real * scale.real, normal.imag * scale.imag]
        w = [_short(each, math.hypot(*w) if view.is_equal else abs(each)) for each in w]
        if view.model.bias:
            spread = abs(normal) * view.plot.width / 4
            w.insert(0, _short(-float(np.dot(w, view.graph.data_at(self.foot))), spread))
        if view.look.grid:
            w = [round(each) + 0.0 for each in w]
        return _held_still(scene, view).changed(w0=w)

    def marks(self, view: PlaneView) -> Layer:
        grips = (self.foot, self.tip) if view.model.bias else (self.tip,)
        name = view.letters.say("data.start" if view.is_equal else "data.start_side")
        extent = view.letters.extent(name, SMALL)
        w = view.run.answer  # an edit shows the verdict
        ends = view.arrow(w)
        taken = [Box.around(ends[1], 64 + 64j)] if ends else []
        obstacles = np.r_[
            view.obstacles(w), *(along(*each) for each in (ends, view.edge(w)) if each)
        ]
        way = unit(self.tip - self.foot) or -1j
        at = clear_spot([self.tip], extent, 12, view.plot, obstacles, taken, way)
        return (
            line(view.edge(view.model.w0), "muted", 2.2, DOTTED),
            arrow(self.foot, self.tip, "muted", 3),
            *(Shape(tuple(circle(grip, 7)), "muted", 2.4, "paper") for grip in grips),
            *view.letters.badge([name], at, SMALL, "muted"),
        )
