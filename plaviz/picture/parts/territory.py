"""The region of each class in a flat plot, and the boundaries between them."""

import math
from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.contours import Grid, Patch, Relief
from plaviz.picture.geometry import HalfPlane, Points
from plaviz.picture.views.view import View

CELLS = {1: (1.5, 1e6), 2: (8.0, 8.0)}  # across and up, by the number of features
WIDENING = 1.08  # from cell to cell past the plot, which is seen only when it is zoomed out


def _raw(view: View, places: Points) -> Floats:
    return np.column_stack(view.graph.data_at(places)[: view.data.features])


def _edges(low: float, high: float, cell: float, beyond: float) -> Floats:
    """Even from `low` to `high`, and then ever further apart for `beyond` on each side."""
    steps = math.ceil(math.log(1 + beyond * (WIDENING - 1) / cell, WIDENING))
    outer = np.minimum(np.cumsum(cell * WIDENING ** np.arange(steps)), beyond)
    inner = np.linspace(low, high, int((high - low) / cell) + 2)
    return np.r_[low - outer[::-1], inner, high + outer]


def leads(scores: Floats) -> list[Floats]:
    """For each class with a region: a height that is over 0 just where it is predicted."""
    if scores.ndim == 1:
        return [scores]
    second, best = np.sort(scores, axis=1)[:, -2:].T
    return [own - np.where(own == best, second, best) for own in scores.T]


class Traced:
    """Curved regions, traced on a grid. Every drawn point lies in the region that it is given."""

    def __init__(self, view: View) -> None:
        plot, (wide, tall) = view.plot, CELLS[view.data.features]
        beyond = view.extent.right - plot.right
        self.grid = Grid(
            _edges(plot.left, plot.right, wide, beyond), _edges(plot.bottom, plot.top, tall, beyond)
        )
        self._in_plot = plot.padded(1e-6).holds(self.grid.nodes)
        self._view, self.scores = view, view.model.scorer(_raw(view, self.grid.nodes))
        self._reliefs = lru_cache(maxsize=6)(self._trace)

    def peak(self, scores: Floats) -> float:
        """The greatest size that they have in the plot itself."""
        return float(np.abs(scores[self._in_plot]).max())

    def _trace(self, weights: bytes) -> list[Relief]:
        view, w = self._view, np.frombuffer(weights)
        drawn = view.drawn(view.model.mistakes(w))
        places, exact = view.positions(w, drawn), leads(view.model.class_scores(w, drawn))
        return [
            Relief(self.grid, heights).true_at(places, own)
            for heights, own in zip(leads(self.scores(w)), exact, strict=True)
        ]

    def reliefs(self, w: Floats) -> list[Relief]:
        return self._reliefs(w.tobytes())

    def regions(self, w: Floats) -> list[list[Patch]]:
        return [relief.patches() for relief in self.reliefs(w)]

    def edges(self, w: Floats, level: float = 0.0) -> list[Points]:
        return [curve for relief in self.reliefs(w) for curve in relief.curves(level)]


class Ruled:
    """With a flat w for each class, a region is the polygon in which it beats every other."""

    def __init__(self, view: View) -> None:
        self._view, self._centre = view, view.plot.centre
        probes = self._centre + np.array([0, view.plot.width, 1j * view.plot.height])
        self._scores = view.model.scorer(_raw(view, probes))
        self._polygons = lru_cache(maxsize=6)(self._cut_out)

    def _beats(self, w: Floats) -> list[list[HalfPlane]]:
        """Where each class scores more than each other."""
        (middle, right, above), plot = self._scores(w), self._view.plot
        slopes = (right - middle) / plot.width + 1j * (above - middle) / plot.height
        pairs = zip(slopes[:, None] - slopes, middle[:, None] - middle, strict=True)
        return [
            [
                HalfPlane(n, self._centre, h)
                for n, h in zip(normals.tolist(), levels.tolist(), strict=True)
            ]
            for normals, levels in pairs
        ]

    def _cut_out(self, weights: bytes) -> list[list[complex]]:
        polygons = []
        for label, sides in enumerate(self._beats(np.frombuffer(weights))):
            polygon = list(self._view.extent.corners)
            for side in sides[:label] + sides[label + 1 :]:
                polygon = side.within(polygon)[0]
            polygons.append(polygon)
        return polygons

    def regions(self, w: Floats) -> list[list[Patch]]:
        return [[Patch(np.array(each), [])] if each else [] for each in self._polygons(w.tobytes())]

    def edges(self, w: Floats, level: float = 0.0) -> list[Points]:
        """Each once, so that dashes do not fill each other's gaps."""
        inside, found = self._view.extent.padded(-1e-6), {}
        for polygon in self._polygons(w.tobytes()):
            for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True):
                if inside.contains(middle := (a + b) / 2):
                    found[round(middle.real, 3), round(middle.imag, 3)] = np.array([a, b])
        return list(found.values())
