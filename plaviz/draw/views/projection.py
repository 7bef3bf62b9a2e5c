"""Four or more features: each point's signed distance to the hyperplane, against a fixed direction.

The points move and the boundary stays, so the side of the line is always the real side.
"""

import math

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.draw.axes import Axes, padded
from plaviz.draw.geometry import Box, HalfPlane, Points
from plaviz.draw.lettering import Lettering
from plaviz.draw.views.flat import FlatView
from plaviz.learn.run import Run
from plaviz.scene.look import Look

EDGE = 0.95  # a point farther than this share of the range is held there


class ProjectionView(FlatView):
    draws_rivals = False

    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering) -> None:
        super().__init__(box, run, look, letters)
        X = self.data.X
        centre = X.mean(axis=0) if len(X) else np.zeros(self.data.features)
        self._across = (X - centre) @ self._steady_direction(X[self.sample] - centre)
        some = [*run.weights[np.linspace(0, len(run), 40).astype(int)], run.answer]
        reaches = [
            np.abs(self._distances(w, self.sample)).max(initial=0)
            for w in some
            if self.split(w)[1].any()
        ]
        reach = max(float(np.quantile(reaches, 0.75)), reaches[-1]) / EDGE if reaches else 0.0
        self._reach = reach or 1.0
        y = (-self._reach, self._reach)
        self.plot = self.plot_area(box, y)
        self.axes = Axes(
            self.plot, padded(self._across.min(initial=0), self._across.max(initial=0), 0.06), y
        )
        self.backdrop = self.axes.named(
            box, letters, letters.say("data.steady"), letters.say("data.distance")
        )
        self.footnote = letters.say("data.projection", n=self.data.features)

    def _steady_direction(self, centred: Floats) -> Floats:
        """The direction of greatest spread within the final hyperplane."""
        normal = self.split(self.run.answer)[1]
        if normal.any():
            normal = normal / math.hypot(*normal)
            centred = centred - np.outer(centred @ normal, normal)
        direction = np.linalg.eigh(centred.T @ centred)[1][:, -1]
        return np.asarray(direction * np.sign(direction[np.abs(direction).argmax()]))

    def _distances(self, w: Floats, indices: Indices) -> Floats:
        scores, length = self.problem.X[indices] @ w, math.hypot(*self.split(w)[1])
        return scores / length if length else np.sign(scores) * 0.6 * self._reach

    def positions(self, w: Floats, indices: Indices) -> Points:
        height = np.clip(self._distances(w, indices), -EDGE * self._reach, EDGE * self._reach)
        return np.asarray(self.axes.place(self._across[indices], height))

    def positive_side(self, w: Floats) -> HalfPlane:
        bias, weights = self.split(w)
        return HalfPlane(1j, self.plot.centre, 0.0) if weights.any() else HalfPlane(0j, 0j, bias)

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return complex(self.plot.left + 24, edge[0].imag)
