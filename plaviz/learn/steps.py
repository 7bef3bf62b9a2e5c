"""The steps of a right run, to hold a student's against."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.models.model import Model
from plaviz.learn.rounding import Given
from plaviz.learn.run import Run
from plaviz.learn.update import CLOSE


class Steps(NamedTuple):
    picks: Sequence[int]
    weights: Floats  # the starting w, and one for each pick

    def agreement(self, given: Given) -> int:
        """How many of the given steps, from the first on, are these."""
        most, changes = min(len(given), len(self.picks)), np.diff(self.weights, axis=0)
        wrong = (n for n in range(most) if not given.agrees(n, self.weights[n], changes[n]))
        return next(wrong, most)


def steps_of(run: Run) -> Steps:
    """Without any update that leaves w as it is, which no table of w's could show."""
    moves = np.diff(run.weights, axis=0).any(axis=1)
    return Steps(run.picks[moves].tolist(), run.weights[np.r_[True, moves]])


def points_that_push(model: Model, change: Floats) -> Indices:
    """Those whose η·y·x is that change. One component rules out nearly all of them."""
    slack = CLOSE * np.abs(change).max()
    likely = np.flatnonzero(np.abs(model.pushes[:, -1] - change[-1]) <= slack)
    return np.compress(np.abs(model.pushes[likely] - change).max(axis=1) <= slack, likely)
