"""The pocket: the w with the fewest mistakes so far."""

from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.counting import SCORES_AT_ONCE, error_counts
from plaviz.learn.problem import Problem
from plaviz.progress import Meter

LONGEST_STRETCH = 4_096  # updates
BLOCK = 255  # points, so that a byte can count them


class Pocket(NamedTuple):
    """Each has an entry for the start, and one for each update."""

    update: Indices  # whose w is in the pocket by then
    errors: Indices  # the mistakes that this w makes


def pocket_of(problem: Problem, weights: Floats) -> Pocket:
    done = SCORES_AT_ONCE // (len(problem) + 1) + 1
    counts = np.full(len(weights), len(problem))  # only a w that may be the best is counted
    counts[:done] = error_counts(problem, weights[:done])
    best, sieve = int(counts.argmin()), None
    with Meter("filling the pocket", total=len(weights), unit="update") as meter:
        while done < len(weights) and counts[best]:
            meter.reach(done)
            stretch = np.arange(done, min(done + min(done, LONGEST_STRETCH), len(weights)))
            sieve = sieve or Sieve(problem, weights[best], counts[best])
            hopeful = stretch[sieve.may_beat(weights[stretch])]
            counts[hopeful] = error_counts(problem, weights[hopeful])
            if (counts[hopeful] < counts[best]).any():
                best, sieve = int(counts.argmin()), None
            done += len(stretch)
    fewest = np.minimum.accumulate(counts)
    is_better = np.r_[True, fewest[1:] < fewest[:-1]]
    return Pocket(np.maximum.accumulate(np.where(is_better, np.arange(len(fewest)), 0)), fewest)


class Sieve:
    """Rules out a w as soon as it has surely made as many mistakes as the best one.

    The points that the best w finds hardest come first, as others tend to miss them too. Single
    precision is twice as fast, and a score that its rounding could affect is not counted.
    """

    def __init__(self, problem: Problem, best: Floats, errors: int) -> None:
        self._errors, self._sizes = errors, np.abs(problem.X).max(axis=0).clip(1e-150)
        points = problem.signed[np.argsort(problem.signed @ best)] / self._sizes
        points /= np.abs(points).sum(axis=1, keepdims=True).clip(1e-150)
        self._points = points.astype(np.float32)
        self._doubt = 1e-7 * (len(best) + 4)
        self._least_length = 1e-5 * problem.eta * self._sizes.max() ** 2  # below it lie the ties

    def may_beat(self, weights: Floats) -> Indices:
        scaled = weights * self._sizes
        scaled /= np.abs(scaled).max(axis=1, keepdims=True).clip(self._least_length)
        columns = np.ascontiguousarray(scaled.T, np.float32)
        hopeful, counts = np.arange(len(weights)), np.zeros(len(weights), np.intp)
        for start in range(0, len(self._points), BLOCK):
            wrong = self._points[start : start + BLOCK] @ columns < -self._doubt
            counts += wrong.view(np.uint8).sum(axis=0, dtype=np.uint8)
            if not (still := counts < self._errors).all():
                hopeful, counts, columns = hopeful[still], counts[still], columns[:, still]
            if not hopeful.size:
                break
        return hopeful
