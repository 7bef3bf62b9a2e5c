"""What can be known about a dataset without running: separability, margin, the bound."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.margins import Margin, support_vector_line, widest_margin
from plaviz.learn.models.model import Model, Space
from plaviz.learn.separability import Overlap, Separation, separation
from plaviz.learn.solver import Solver


class Bounds(NamedTuple):
    """The convergence proof after t updates."""

    floor: Floats  # w·u is at least this
    ceiling: Floats  # ‖w‖ is at most this


class Theory:
    """Each answer is sought when first asked for. It is None while, or if, it is unknown."""

    def __init__(self, model: Model, candidate: Floats, solver: Solver) -> None:
        self.model, self.solver, self._candidate = model, solver, candidate

    def _ask[Answer](self, solve: Callable[[Space], Answer]) -> Answer | None:
        if (space := self.model.space) is None:
            return None
        return self.solver.ask((solve, space), partial(solve, space), space.data.features)

    @cached_property
    def _candidate_separates(self) -> bool:
        return bool((self.model.y * self.model.scores(self._candidate) > 0).all())

    @property
    def _separation(self) -> Separation:
        return self._candidate_separates or self.model.known_separation or self._ask(_separation)

    @property
    def separable(self) -> bool | None:
        """Whether some w has y·w·x > 0 at every point."""
        found = self._separation
        return None if found is None else found is True

    @property
    def overlap(self) -> Overlap | None:
        """Why the points are not separable."""
        found = self._separation
        return None if found is True else found

    @cached_property
    def radius(self) -> float:
        return self.model.radius

    @property
    def _widest(self) -> Margin | None:
        if not (len(self.model) and self.separable):
            return None
        return self._ask(_widest_margin)

    @property
    def u(self) -> Floats | None:
        """The unit vector of largest margin, unless there is none or it cannot be trusted."""
        return widest.u if (widest := self._widest) else None

    @property
    def margin(self) -> float | None:
        return widest.width if (widest := self._widest) else None

    def bounds(self, t: Floats) -> Bounds:
        assert self.u is not None and self.margin is not None
        w0, eta = self.model.primal(self.model.w0), self.model.eta
        return Bounds(
            w0 @ self.u + t * eta * self.margin, np.sqrt(w0 @ w0 + t * (eta * self.radius) ** 2)
        )

    @property
    def bound(self) -> float | None:
        """The most updates that the perceptron can make: R²/ρ² from w0 = 0.

        It is the larger root in t of floor² = ceiling².
        """
        if self.u is None or self.margin is None:
            return None
        start = self.model.primal(self.model.w0) / (self.model.eta * self.margin)
        along = float(start @ self.u)
        across = math.hypot(*(start - along * self.u))
        half = (self.radius / self.margin) ** 2 / 2 - along
        root = math.hypot(half, across)
        return half + root if half >= 0 else across * (across / (root - half))

    @property
    def support_vector_line(self) -> Floats | None:
        """The maximum-margin w, scaled so that the nearest points have y·w·x = 1."""
        model = self.model
        if abs(model.y.sum()) == len(model) or not self.separable:
            return None
        if model.bias:
            return self._ask(_support_vector_line)
        return None if self.u is None or self.margin is None else self.u / self.margin

    @property
    def standardizing_helps(self) -> bool:
        """Whether standardized features, from w = 0, would cut the bound to under a tenth."""
        model = self.model
        is_raw = model.settings.is_plain and not model.data.standardized
        if not (model.bias and is_raw and self.separable):
            return False
        bound = self._ask(_standardized_bound)
        if bound is None:
            return False
        return self.bound is None or 10 * bound < self.bound


def _separation(space: Space) -> Separation:
    return separation(space.data.X, space.data.y, space.bias)


def _support_vector_line(space: Space) -> Floats | None:
    return support_vector_line(space.data.X, space.data.y)


def _widest_margin(space: Space) -> Margin | None:
    data = space.data
    X = np.c_[np.ones(len(data)), data.X] if space.bias else data.X
    return widest_margin(data.y[:, None] * X)


def _standardized_bound(space: Space) -> float | None:
    data = space.data.standardize()
    widest = _widest_margin(Space(data, bias=True))
    return None if widest is None else float(1 + (data.X**2).sum(axis=1).max()) / widest.width**2
