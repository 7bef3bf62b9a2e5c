"""A finished run: every w, ready to be read in any order."""

from array import array
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.counting import error_counts
from plaviz.learn.own import first_stray
from plaviz.learn.pocket import Pocket, pocket_of
from plaviz.learn.problem import ROUNDING, Problem
from plaviz.learn.settings import Training
from plaviz.learn.solver import Solver
from plaviz.learn.theory import Theory
from plaviz.learn.trainer import train
from plaviz.learn.update import Stop
from plaviz.progress import Meter


class Cycle(NamedTuple):
    start: int  # the state after this many updates...
    period: int  # ...comes back after this many more


class Run:
    """`weights[t]` is w after t updates, and `picks[t]` is the point that changes it next."""

    def __init__(
        self,
        problem: Problem,
        settings: Training,
        own: Iterable[Any] | None = None,
        solver: Solver | None = None,
    ) -> None:
        self.problem, self.settings, self.is_own = problem, settings, own is not None
        self._solver = solver
        picks, after, before = array("q"), bytearray(problem.w0.tobytes()), bytearray()
        updates = train(problem, settings, own)
        with Meter("training", unit=" updates") as meter:
            try:
                while True:
                    update = next(updates)
                    picks.append(update.index)
                    after += update.w_new.tobytes()
                    if self.is_own:  # it may change w between two updates
                        before += update.w_old.tobytes()
                    if not len(picks) % 16:
                        meter.reach(len(picks))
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
        """The number of mistakes after each update. On large data this is slow."""
        return error_counts(self.problem, self.weights)

    @cached_property
    def pocket(self) -> Pocket:
        return pocket_of(self.problem, self.weights)

    @property
    def answer_update(self) -> int:
        """The update whose w the algorithm returns: the last one, or the pocket's."""
        return int(self.pocket.update[-1]) if self.settings.pocket else len(self)

    @property
    def answer(self) -> Floats:
        return self.cleaned(self.weights[self.answer_update])

    @cached_property
    def test(self) -> Problem | None:
        held_out = self.problem.data.test
        return None if held_out is None else Problem(held_out, replace(self.settings, picks=()))

    @property
    def test_error(self) -> float | None:
        return None if self.test is None else self.test.errors(self.answer) / len(self.test)

    @cached_property
    def theory(self) -> Theory:
        return Theory(self.problem, self.weights[-1], self._solver or Solver())

    @cached_property
    def first_stray(self) -> int | None:
        """The first update of a student's trainer that is not the perceptron's."""
        return first_stray(self.problem, self.picks, self.weights) if self.is_own else None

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
