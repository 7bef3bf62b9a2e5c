"""Many features: each point's signed distance to the boundary, against a fixed direction.

The points move and the boundary stays, so the side of the line is always the real side.
"""

import math
from functools import lru_cache

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points
from plaviz.picture.graph import Graph, padded
from plaviz.picture.views.flat import FlatView
from plaviz.picture.views.view import drawn_points
from plaviz.scene.panels import is_projected
from plaviz.story.text import plain

EDGE = 0.95  # a point farther than this share of the range is held there


@lru_cache(maxsize=4)
def steady_places(run: Run) -> Floats:
    """Each point's place along the direction of greatest spread within the final hyperplane."""
    X = run.model.data.X
    centred = X - X.mean(axis=0) if len(X) else X
    sample, normal = centred[drawn_points(len(X))], run.answer[-X.shape[1] :]
    if run.settings.is_plain and normal.any():
        normal = normal / math.hypot(*normal)
        sample = sample - np.outer(sample @ normal, normal)
    direction = np.linalg.eigh(sample.T @ sample)[1][:, -1]
    return np.asarray(centred @ direction * np.sign(direction[np.abs(direction).argmax()]))


@lru_cache(maxsize=4)
def steady_reach(run: Run) -> float:
    """A range of distances that holds the points for most of the run, and at its end."""
    sample = drawn_points(len(run.model))
    found = (run.model.distances(w, sample) for w in (*run.spread(40), run.answer))
    sizes = (np.abs(each) for each in found if each is not None)
    reaches = [each[each < limits.MAGNITUDE].max(initial=0) for each in sizes]
    reach = max(float(np.quantile(reaches, 0.75)), reaches[-1]) / EDGE if reaches else 0.0
    return reach or 1.0


class ProjectionView(FlatView):
    draws_rivals = False

    @classmethod
    def suits(cls, run: Run) -> bool:
        return is_projected(run.settings, run.model.data)

    @classmethod
    def prepare(cls, run: Run) -> None:
        steady_places(run)
        steady_reach(run)

    def lay_out(self, box: Box) -> None:
        run, letters = self.run, self.letters
        self._across = steady_places(run)
        if run.settings.multiclass:  # that side is no one class's
            self.shade = "card"
        self._reach = steady_reach(run)
        y = (-self._reach, self._reach)
        self.graph = Graph(
            self.plot_area(box, y),
            padded(self._across.min(initial=0), self._across.max(initial=0), 0.06),
            y,
        )
        names = letters.say("data.steady"), letters.say("data.distance")
        self.axis_names = tuple(map(plain, names))
        self.name_axes(*names)
        self.footnote = letters.say("data.projection", n=self.data.features)

    def _distances(self, w: Floats, indices: Indices) -> Floats:
        if (distances := self.model.distances(w, indices)) is None:
            return np.asarray(np.sign(self.model.scores(w, indices)) * 0.6 * self._reach)
        return distances

    def positions(self, w: Floats, indices: Indices) -> Points:
        height = np.clip(self._distances(w, indices), -EDGE * self._reach, EDGE * self._reach)
        return np.asarray(self.graph.place(self._across[indices], height))

    def positive_side(self, w: Floats) -> HalfPlane:
        if self.model.has_boundary(w) or self.model.settings.multiclass:
            return HalfPlane(1j, self.plot.centre, 0.0)
        return HalfPlane(0j, 0j, self.model.offset(w))

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        return None if self.model.settings.multiclass else super().arrow(w)

    def shows_boundary(self, w: Floats) -> bool:
        return self.model.has_boundary(w)

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return complex(self.plot.left + 24, edge[0].imag)
