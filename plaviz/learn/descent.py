"""What came after the perceptron: stochastic gradient descent on the hinge and log losses."""

import math
from collections.abc import Callable, Generator
from typing import NamedTuple

import numpy as np

from plaviz.learn.orders import BadPick, Passes, sweep
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training
from plaviz.learn.update import Stop, Update, Updates, read_only

EPOCHS_WITHOUT_GAIN = 5


class Loss(NamedTuple):
    """Two functions of y·f, where f = w·x."""

    value: Callable[[float], float]
    push: Callable[[float], float]  # minus the slope: w ← w + η·push·y·x


def _log_loss(margin: float) -> float:
    return max(-margin, 0.0) + math.log1p(math.exp(-abs(margin)))  # cannot overflow


LOSSES = {
    "perceptron": Loss(lambda margin: max(0.0, -margin), lambda margin: float(margin <= 0)),
    "hinge": Loss(lambda margin: max(0.0, 1 - margin), lambda margin: float(margin <= 1)),
    "log": Loss(_log_loss, lambda margin: math.exp(-_log_loss(-margin))),
}


def descent(problem: Problem, settings: Training, passes: Passes) -> Updates:
    """Visit every point in turn, until the mean loss of an epoch stops improving."""
    loss, w = LOSSES[settings.rule], problem.w0

    def visit(indices: list[int]) -> Generator[Update, None, float]:
        nonlocal w
        total = 0.0
        for index in indices:
            x, y = problem.X[index], problem.signs[index]
            margin = y * float(x.dot(w))
            total += loss.value(margin)
            if push := loss.push(margin):
                w_old, w = w, read_only(w + settings.eta * push * y * x)
                yield Update(index, x, y, w_old, w)
        return total

    for position, row in enumerate(settings.picks):
        index = problem.index_of(row)
        if not loss.push(float(problem.signed[index] @ w)):
            pushing = np.flatnonzero([loss.push(margin) for margin in problem.signed @ w])
            raise BadPick(problem, position, row, pushing)
        yield from visit([index])

    order = sweep(len(problem), settings).tolist()
    best, without_gain = math.inf, 0
    while passes.begun < passes.most:
        passes.begun += 1
        mean = (yield from visit(order)) / max(len(order), 1)
        without_gain = without_gain + 1 if mean > best - settings.tol else 0
        best = min(best, mean)
        if without_gain == EPOCHS_WITHOUT_GAIN:
            return Stop("stalled", "loss")
    return Stop("limit", "epochs")
