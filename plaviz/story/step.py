"""The facts of one update, measured from its numbers."""

import math
from functools import cached_property

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.descent import LOSSES
from plaviz.learn.own import push_factor
from plaviz.learn.run import Run


def in_plane(w: Floats, x: Floats, score: float) -> complex:
    """w in the plane that it spans with x: its length along x, and (imaginary) across x."""
    length = math.hypot(*x)
    if not length:
        return complex(math.hypot(*w))
    along = score / length
    across = math.hypot(*(w - along / length * x))
    return complex(along, across if across > 1e-12 * abs(along) else 0.0)


def angle_between(w: Floats, x: Floats, score: float) -> float | None:
    """In degrees; None if either vector is 0."""
    flat = in_plane(w, x, score)
    return math.degrees(math.atan2(flat.imag, flat.real)) if flat and x.any() else None


class Step:
    def __init__(self, run: Run, number: int) -> None:
        problem = run.problem
        self.run, self.number = run, number
        self.index = int(run.picks[number - 1])
        self.row = int(problem.data.rows[self.index])
        self.x, self.y = problem.X[self.index], int(problem.y[self.index])
        self.w_old, self.w_new = (
            run.cleaned(run.before[number - 1]),
            run.cleaned(run.weights[number]),
        )
        self.change = run.weights[number] - run.before[number - 1]

        self.score_old = problem.score(self.w_old, self.index)
        self.score_new = problem.score(self.w_new, self.index)
        self.was_wrong = problem.is_wrong(self.score_old, self.index)
        self.still_wrong = problem.is_wrong(self.score_new, self.index)
        self.angle_old = angle_between(self.w_old, self.x, self.score_old)
        self.angle_new = angle_between(self.w_new, self.x, self.score_new)

    @cached_property
    def factor(self) -> float | None:
        """The c in w_new - w_old = c·y·x, or None if the change is not along x."""
        settings = self.run.settings
        if not self.run.is_own:
            return settings.eta * (
                LOSSES["log"].push(self.y * self.score_old) if settings.rule == "log" else 1
            )
        return push_factor(self.change, self.x, self.y)

    @cached_property
    def fixed_and_broke(self) -> tuple[int, int]:
        before, after = map(self.run.problem.mistakes, (self.w_old, self.w_new))
        return int(np.count_nonzero(before & ~after)), int(np.count_nonzero(after & ~before))

    @property
    def fills_pocket(self) -> bool:
        return self.run.settings.pocket and bool(self.run.pocket.update[self.number] == self.number)
