"""Two features and a map: a flat plane cuts the lifted surface, and the cut falls as the curve."""

import math
from collections.abc import Hashable
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Self

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.picture.contours import Patch, Relief
from plaviz.picture.geometry import Box, Points, unit
from plaviz.picture.graph import Graph
from plaviz.picture.lettering import CENTRE, beyond
from plaviz.picture.marks import Dots, Label, Layer, Mark, Shape, area, line
from plaviz.picture.parts.sheet import sheet_for
from plaviz.picture.parts.surface import Surface
from plaviz.picture.shapes import arrow
from plaviz.picture.solid import section
from plaviz.picture.theme import LABEL, tint
from plaviz.picture.views.view import Rival, View
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat

CAMERA = (-66.0, 21.0)
MOST_STEMS = 80


class SurfaceView(View):
    def lay_out(self, box: Box) -> None:
        plot = box.padded(-2)
        self.graph, self.backdrop = Graph(plot, (0, plot.width), (0, plot.height)), ()
        self.camera = self.look.camera or CAMERA
        self._sheet = sheet_for(self.data.X, self.model.settings.map)
        self._grid = self._sheet.grid(*self._sheet.cells)
        self._scores = self.model.scorer(self._sheet.raw(self._grid.nodes))
        self._wire_scores = self.model.scorer(np.concatenate(self._sheet.threads()))
        self._reliefs = lru_cache(maxsize=4)(self._trace)
        self.surface = self._surface_at(1.0)
        self.is_equal = self.surface.is_equal
        if not self.is_equal:
            self.note_unequal_axes()

    def _surface_at(self, risen: float) -> Surface:
        assert self.camera
        stage = self.box.inset(40, 10, 40, 44)
        return Surface(self._sheet, self.model.settings.map, stage, self.camera, risen)

    def rising(self, risen: float) -> Self:
        view = copy(self)
        view.surface = self._surface_at(risen)
        return view

    def positions(self, w: Floats, indices: Indices) -> Points:
        return self.surface.project(self.surface.solid(self.data.X[indices]))

    def scenery(self) -> Layer:
        """The floor, the axes, the surface, and a stem under each point."""
        surface = self.surface
        rim = surface.project(surface.solid(self._sheet.rim, 0)).tolist()
        X = self.data.X[self.sample]
        feet, tops = (surface.project(surface.solid(X, height)) for height in (0, 1))
        stems = zip(feet.tolist(), tops.tolist(), strict=True) if len(X) <= MOST_STEMS else ()
        return (
            Shape((*rim, rim[0]), "grid", 1.4, "card"),
            *self._axes(),
            *(Shape(ends, "ghost", 1.0, alpha=0.4) for ends in stems),
            Dots(feet, "disc", 0.3 * self.radius, "ghost"),
            *surface.skin(),
        )

    def _axes(self) -> Layer:
        surface, letters = self.surface, self.letters
        low, high = ((end - surface.middle) / surface.units for end in (surface.low, surface.high))
        zero = -surface.middle / surface.units
        root = np.r_[zero[:2] if ((low < zero) & (zero < high))[:2].all() else low[:2], low[2]]
        marks: list[Mark] = []
        for axis, name in enumerate(self.names[: 2 + (surface.risen > 0.6)]):
            ends = np.array([root, root])
            ends[:, axis] = low[axis], high[axis] + 0.1 + 0.34 * (axis == 2)
            tail, tip = surface.project(ends).tolist()
            extent = letters.extent(letters.shortened(name, LABEL, 150), LABEL)
            at = self.plot.nearest(beyond(tip, unit(tip - tail), extent, 2), extent)
            label = letters.label(name, at, LABEL, "muted", CENTRE, 150)
            marks.append(arrow(tail, tip, "ghost", 1.3))
            if not any(label.box.overlap(each.box) for each in marks if isinstance(each, Label)):
                marks.append(label)
        return tuple(marks)

    def relief(self, w: Floats) -> Relief:
        return self._reliefs(w.tobytes())

    def _trace(self, weights: bytes) -> Relief:
        w = np.frombuffer(weights)
        places = self._sheet.coordinates(self.data.X[self.sample])
        return Relief(self._grid, self._scores(w)).true_at(
            places, self.model.scores(w, self.sample)
        )

    def _plane(self, w: Floats) -> tuple[Floats, float]:
        """w·φ as normal·p + level, in the surface's solid geometry."""
        bias, weights = self.model.offset(w), w[-3:]
        return weights * self.surface.units, bias + float(weights @ self.surface.middle)

    def state(self, frame: Frame) -> Hashable:
        return frame.fallen, self.is_cut(frame)

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        surface, relief, indices = self.surface, self.relief(frame.w), self.visible(frame)
        cuts = relief.curves()
        if surface.risen < 1:
            return *self._floor(relief, cuts, 1.0), *self.dots(frame, indices)
        fallen, (normal, level) = frame.fallen, self._plane(frame.w)
        marks: list[Mark] = [*self._floor(relief, cuts, 1.0 if frame.is_verdict else fallen**4)]
        marks += (mark for cut in cuts for mark in self._falling(cut, fallen))
        marks += self._positive_wires(frame.w) if self.is_cut(frame) else ()
        heights = surface.solid(self.data.X[indices]) @ normal + level
        in_front = heights * np.sign(normal @ surface.eye) >= 0
        plane = surface.project(section(surface.prism, normal, level)).tolist()
        marks += [
            *self.dots(frame, indices[~in_front]),
            Shape((*plane, *plane[:1]), "muted", 1.6, alpha=0.8, role="line"),
            area(plane, tint("ghost", 0.6), 0.42, "line"),
        ]
        for rival in rivals:
            curves = (
                surface.trace(cut).tolist() for cut in self.relief(rival.w).curves(rival.level)
            )
            marks += (
                line(each, rival.tone, rival.width, rival.dashes, rival.role) for each in curves
            )
        marks += (line(surface.trace(cut).tolist(), "w", 3.6, role="line") for cut in cuts)
        return *marks, *self.dots(frame, indices[in_front])

    def _floor(self, relief: Relief, cuts: list[Points], alpha: float) -> Layer:
        def down(places: Points) -> Points:
            return self.surface.trace(places, 0)

        patches = (
            Patch(down(outline), list(map(down, holes))) for outline, holes in relief.patches()
        )
        return (
            *(patch.filled("positive", "shading", 0.16 * alpha) for patch in patches),
            *(Shape(tuple(down(cut).tolist()), "w", 2.6, alpha=alpha, role="line") for cut in cuts),
        )

    def _falling(self, cut: Points, fallen: float) -> Layer:
        """A curtain from the cut, as far down as it has come."""
        if not fallen:
            return ()
        top, hem = (self.surface.trace(cut, height) for height in (1, 1 - fallen))
        # It is drawn in pieces that each run one way across the screen, so that none is twisted.
        turns = np.flatnonzero(np.diff(np.diff(top.real) > 0)) + 1
        pieces = (slice(a, b + 1) for a, b in pairwise([0, *turns.tolist(), len(top) - 1]))
        curtain = (
            area([*top[at].tolist(), *hem[at].tolist()[::-1]], "positive", 0.06, "line")
            for at in pieces
        )
        return *curtain, *([line(hem.tolist(), "w", 2.6, role="line")] if fallen < 1 else [])

    def is_cut(self, frame: Frame) -> bool:
        """Whether the surface has two sides yet, each in its class's colour."""
        is_hidden = {*self.look.hidden, *frame.cue.hide} & {"line", "shading"}
        return bool(frame.shown(Beat.LINE) == 1 and frame.w.any() and not is_hidden)

    def wires(self, is_cut: bool) -> Layer:
        """The positive side's are drawn over these, as only that need change with w."""
        (places, starts), risen = self.surface.wires, self.surface.risen
        tone = "negative" if is_cut else "ghost"
        ends = pairwise(sorted(starts)) if risen else ()
        return tuple(Shape(places[a:b], tone, 1.1, alpha=0.42 * risen) for a, b in ends)

    def _positive_wires(self, w: Floats) -> Layer:
        (places, starts), is_over = self.surface.wires, self._wire_scores(w) > 0
        ends = pairwise(sorted({*starts, *(np.flatnonzero(np.diff(is_over)) + 1).tolist()}))
        pieces = (places[a : b + (b not in starts)] for a, b in ends if is_over[a])
        return tuple(line(piece, tint("positive", 0.5), 1.5) for piece in pieces)

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        """It stands near the plane's right-hand edge, clear of the points."""
        normal, level = self._plane(w)
        if not len(corners := section(self.surface.prism, normal, level)):
            return None
        across = self.surface.project(corners).real
        shares = np.exp((across - across.max()) / 12)
        foot = 0.9 * shares @ corners / shares.sum() + 0.1 * corners.mean(axis=0)
        tail, tip = self.surface.project(
            np.array([foot, foot + 0.4 * normal / math.hypot(*normal)])
        )
        return complex(tail), self.plot.nearest(complex(tip))
