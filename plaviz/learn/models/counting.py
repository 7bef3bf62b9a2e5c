"""Count the mistakes of many w's at once, for a linear model."""

from typing import TYPE_CHECKING

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint
from plaviz.progress import Meter

if TYPE_CHECKING:
    from plaviz.learn.models.linear import Linear

SCORES_AT_ONCE = 250_000
WEIGHTS_AT_ONCE = 512
SIEVE_BLOCK = 255  # points, so that a byte can count them


def error_counts(model: Linear, weights: Floats) -> Indices:
    counts = np.zeros(len(weights), np.intp)
    with Meter("counting mistakes", total=len(weights), unit="update") as meter:
        for start in range(0, len(weights), WEIGHTS_AT_ONCE):
            meter.reach(start)
            some = slice(start, start + WEIGHTS_AT_ONCE)
            counts[some] = _counts(model, weights[some])
    return counts


def _counts(model: Linear, weights: Floats) -> Indices:
    counts, size = np.zeros(len(weights), np.intp), SCORES_AT_ONCE // len(weights)
    for start in range(0, len(model), size):
        checkpoint()
        block = slice(start, start + size)
        margins, slack = weights @ (model.y[block] * model.X[block].T), model.slack[block]
        wrong, suspects = margins < -slack, margins <= slack
        counts += wrong.sum(axis=1, dtype=np.int32)
        if np.count_nonzero(suspects) > np.count_nonzero(wrong):
            may_tie = suspects & ~wrong
            for which in np.flatnonzero(may_tie.any(axis=1)):
                near = start + np.flatnonzero(may_tie[which])
                counts[which] += np.count_nonzero(model.mistakes(weights[which], near))
    return counts


class Sieve:
    """Rules out a w as soon as it has surely made as many mistakes as the best one.

    The points that the best w finds hardest come first, as others tend to miss them too. Single
    precision is twice as fast, and a score that its rounding could affect is not counted.
    """

    def __init__(self, model: Linear, best: Floats) -> None:
        self._errors, self._sizes = model.errors(best), np.abs(model.X).max(axis=0).clip(1e-150)
        signed = model.y[:, None] * model.X
        points = signed[np.argsort(signed @ best)] / self._sizes
        points /= np.abs(points).sum(axis=1, keepdims=True).clip(1e-150)
        self._points = points.astype(np.float32)
        self._doubt = 1e-7 * (len(best) + 4)
        self._least_length = 1e-5 * model.eta * self._sizes.max() ** 2  # below it lie the ties

    def may_beat(self, weights: Floats) -> Indices:
        scaled = weights * self._sizes
        scaled /= np.abs(scaled).max(axis=1, keepdims=True).clip(self._least_length)
        columns = np.ascontiguousarray(scaled.T, np.float32)
        hopeful, counts = np.arange(len(weights)), np.zeros(len(weights), np.intp)
        for start in range(0, len(self._points), SIEVE_BLOCK):
            wrong = self._points[start : start + SIEVE_BLOCK] @ columns < -self._doubt
            counts += wrong.view(np.uint8).sum(axis=0, dtype=np.uint8)
            if not (still := counts < self._errors).all():
                hopeful, counts, columns = hopeful[still], counts[still], columns[:, still]
            if not hopeful.size:
                break
        return hopeful
