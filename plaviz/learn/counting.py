"""Count the mistakes of many w's at once."""

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint
from plaviz.learn.problem import Problem
from plaviz.progress import Meter

SCORES_AT_ONCE = 250_000
WEIGHTS_AT_ONCE = 512


def error_counts(problem: Problem, weights: Floats) -> Indices:
    """The number of mistakes that each row of `weights` makes."""
    counts = np.zeros(len(weights), np.intp)
    with Meter("counting mistakes", total=len(weights), unit="update") as meter:
        for start in range(0, len(weights), WEIGHTS_AT_ONCE):
            meter.reach(start)
            some = slice(start, start + WEIGHTS_AT_ONCE)
            counts[some] = _counts(problem, weights[some])
    return counts


def _counts(problem: Problem, weights: Floats) -> Indices:
    counts, size = np.zeros(len(weights), np.intp), SCORES_AT_ONCE // len(weights)
    for start in range(0, len(problem), size):
        checkpoint()
        block = slice(start, start + size)
        margins, slack = weights @ problem.signed[block].T, problem.eta * problem.slack[block]
        wrong, suspects = margins < -slack, margins <= slack
        counts += wrong.sum(axis=1, dtype=np.int32)
        if np.count_nonzero(suspects) > np.count_nonzero(wrong):
            may_tie = suspects & ~wrong
            for which in np.flatnonzero(may_tie.any(axis=1)):
                near = start + np.flatnonzero(may_tie[which])
                counts[which] += np.count_nonzero(problem.mistakes(weights[which], among=near))
    return counts
