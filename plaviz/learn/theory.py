"""What can be known about a dataset without running: separability, margin, the bound."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.problem import Problem
from plaviz.learn.solvers import is_separable, support_vector_line, widest_margin


class Bounds(NamedTuple):
    """The convergence proof after t updates."""

    floor: Floats  # w·u is at least this
    ceiling: Floats  # ‖w‖ is at most this


class Theory:
    """Each answer is computed when first asked for, as the solvers are slow to import."""

    def __init__(self, problem: Problem, candidate: Floats) -> None:
        self.problem, self._candidate = problem, candidate

    @cached_property
    def separable(self) -> bool:
        """Whether some w has y·w·x > 0 at every point."""
        problem = self.problem
        if (problem.y * problem.scores(self._candidate) > 0).all():
            return True
        return is_separable(problem.data.X, problem.y, problem.bias)

    @cached_property
    def radius(self) -> float:
        return float(self.problem.norms.max(initial=0))

    @cached_property
    def u(self) -> Floats | None:
        """The unit vector of largest margin, unless there is none or it cannot be trusted."""
        return widest_margin(self.problem.signed) if len(self.problem) and self.separable else None

    @cached_property
    def margin(self) -> float | None:
        return None if self.u is None else float((self.problem.signed @ self.u).min())

    def bounds(self, t: Floats) -> Bounds:
        assert self.u is not None and self.margin is not None
        w0, eta = self.problem.w0, self.problem.eta
        return Bounds(
            w0 @ self.u + t * eta * self.margin, np.sqrt(w0 @ w0 + t * (eta * self.radius) ** 2)
        )

    @cached_property
    def bound(self) -> float | None:
        """The most updates that the perceptron can make: R²/ρ² from w0 = 0.

        It is the larger root in t of floor² = ceiling².
        """
        if self.u is None or self.margin is None:
            return None
        start = self.problem.w0 / (self.problem.eta * self.margin)
        along = float(start @ self.u)
        across = math.hypot(*(start - along * self.u))
        half = (self.radius / self.margin) ** 2 / 2 - along
        root = math.hypot(half, across)
        return half + root if half >= 0 else across * (across / (root - half))

    @cached_property
    def support_vector_line(self) -> Floats | None:
        """The maximum-margin w, scaled so that the nearest points have y·w·x = 1."""
        problem = self.problem
        if len(set(problem.y)) < 2 or not self.separable:
            return None
        if problem.bias:
            return support_vector_line(problem.data.X, problem.y)
        return None if self.u is None or self.margin is None else self.u / self.margin

    @cached_property
    def standardizing_helps(self) -> bool:
        """Whether standardized features would cut the bound to under a tenth."""
        problem = self.problem
        if not problem.bias or problem.data.standardized or not self.separable:
            return False
        signed = problem.y[:, None] * np.c_[np.ones(len(problem)), problem.data.standardize().X]
        u = widest_margin(signed)
        if u is None:
            return False
        bound = (signed**2).sum(axis=1).max() / (signed @ u).min() ** 2
        return self.margin is None or bool(10 * bound < (self.radius / self.margin) ** 2)
