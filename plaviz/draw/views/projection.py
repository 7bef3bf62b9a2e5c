"""Four or more features: each point's signed distance to the hyperplane, against a fixed direction.

The points move and the boundary stays, so the side of the line is always the real side.
"""

import math
from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.draw.axes import Axes, padded
from plaviz.draw.geometry import Box, HalfPlane, Points
from plaviz.draw.lettering import Lettering
from plaviz.draw.views.flat import FlatView
from plaviz.draw.views.view import drawn_points
from plaviz.learn.run import Run
from plaviz.scene.look import Look

EDGE = 0.95  # a point farther than this share of the range is held there


@lru_cache(maxsize=4)
def steady_places(run: Run) -> Floats:
    """Each point's place along the direction of greatest spread within the final hyperplane."""
    X = run.model.data.X
    centred = X - X.mean(axis=0) if len(X) else X
    sample, normal = centred[drawn_points(len(X))], run.answer[-X.shape[1] :]
    if normal.any():
        normal = normal / math.hypot(*normal)
        sample = sample - np.outer(sample @ normal, normal)
    direction = np.linalg.eigh(sample.T @ sample)[1][:, -1]
    return np.asarray(centred @ direction * np.sign(direction[np.abs(direction).argmax()]))


class ProjectionView(FlatView):
    draws_rivals = False

    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering) -> None:
        super().__init__(box, run, look, letters)
        self._across = steady_places(run)
        some = [*run.weights[np.linspace(0, len(run), 40).astype(int)], run.answer]
        reaches = [
            np.abs(self.model.scores(w, self.sample)).max(initial=0) / length
            for w in some
            if (length := math.hypot(*self.split(w)[1]))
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

    def _distances(self, w: Floats, indices: Indices) -> Floats:
        scores, length = self.model.scores(w, indices), math.hypot(*self.split(w)[1])
        return scores / length if length else np.sign(scores) * 0.6 * self._reach

    def positions(self, w: Floats, indices: Indices) -> Points:
        height = np.clip(self._distances(w, indices), -EDGE * self._reach, EDGE * self._reach)
        return np.asarray(self.axes.place(self._across[indices], height))

    def positive_side(self, w: Floats) -> HalfPlane:
        bias, weights = self.split(w)
        return HalfPlane(1j, self.plot.centre, 0.0) if weights.any() else HalfPlane(0j, 0j, bias)

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return complex(self.plot.left + 24, edge[0].imag)
