"""A finished run: every w, ready to be read in any order."""

from array import array
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.problem import ROUNDING, Problem
from plaviz.learn.settings import Training
from plaviz.learn.theory import Theory
from plaviz.learn.trainer import train
from plaviz.learn.update import Stop


class Cycle(NamedTuple):
    start: int  # the state after this many updates...
    period: int  # ...comes back after this many more


class Run:
    """`weights[t]` is w after t updates, and `picks[t]` is the point that changes it next."""

    def __init__(
        self, problem: Problem, settings: Training, own: Iterable[Any] | None = None
    ) -> None:
        self.problem, self.settings, self.is_own = problem, settings, own is not None
        picks, after, before = array("q"), bytearray(problem.w0.tobytes()), bytearray()
        updates = train(problem, settings, own)
        try:
            while True:
                update = next(updates)
                picks.append(update.index)
                after += update.w_new.tobytes()
                if self.is_own:  # it may change w between two updates
                    before += update.w_old.tobytes()
        except StopIteration as end:
            self.stop: Stop = end.value
        self.picks: Indices = np.asarray(picks, np.intp)
        self.weights: Floats = np.frombuffer(after).reshape(-1, len(problem.w0))
        self.before = self.weights[:-1]
        if self.is_own:
            self.before = np.frombuffer(before).reshape(-1, len(problem.w0))

    def __len__(self) -> int:
        return len(self.picks)

    @property
    def rows(self) -> list[int]:
        return list(self.problem.data.rows[self.picks].tolist())

    @cached_property
    def _resolution(self) -> Floats:
        """For each component of w, the size of the rounding that sums leave in it."""
        return np.asarray(ROUNDING * np.abs(self.weights).max(axis=0))

    def cleaned(self, w: Floats) -> Floats:
        """w with 0 where it is 0 on paper."""
        return np.where(np.abs(w) <= self._resolution, 0.0, w)

    @cached_property
    def errors(self) -> Indices:
        """The number of mistakes after each update. This takes a pass over the data for each."""
        return self.problem.error_counts(self.weights)

    @cached_property
    def pocket(self) -> Indices:
        """After each update, the update whose w is in the pocket."""
        fewest = np.minimum.accumulate(self.errors)
        replaced = np.r_[True, fewest[1:] < fewest[:-1]]
        return np.maximum.accumulate(np.where(replaced, np.arange(len(fewest)), 0))

    @property
    def answer(self) -> Floats:
        """The w that the algorithm returns: the last one, or the pocket's."""
        return self.cleaned(self.weights[self.pocket[-1] if self.settings.pocket else -1])

    @cached_property
    def test(self) -> Problem | None:
        held_out = self.problem.data.test
        return None if held_out is None else Problem(held_out, replace(self.settings, picks=()))

    @property
    def test_error(self) -> float | None:
        return None if self.test is None else self.test.errors(self.answer) / len(self.test)

    @cached_property
    def theory(self) -> Theory:
        return Theory(self.problem, self.weights[-1])

    @cached_property
    def cycle(self) -> Cycle | None:
        """Where a deterministic run came back to an earlier w and picked the same point again."""
        settings = self.settings
        if self.is_own or settings.rule != "perceptron" or settings.order == "random":
            return None
        free = len(settings.picks)  # forced picks follow no rule, so they prove nothing
        if self.stop.status == "converged" or len(self) - free < 2:
            return None
        weights, picks = self.before[free:], self.picks[free:]

        def same(these: slice, those: slice) -> Indices:
            close = (np.abs(weights[these] - weights[those]) <= self._resolution).all(axis=1)
            return np.flatnonzero(close & (picks[these] == picks[those]))

        earlier = same(slice(-1), slice(-1, None))
        if not earlier.size:
            return None
        period = len(picks) - 1 - int(earlier[-1])
        return Cycle(free + int(same(slice(-period), slice(period, None))[0]), period)
