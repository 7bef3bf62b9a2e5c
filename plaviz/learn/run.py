"""A finished run: every w and every push, ready to be read in any order."""

import math
from array import array
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.focus import Focus
from plaviz.learn.keepers import keeper_for
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.rules.rule import Rule
from plaviz.learn.scale import worst_scaled
from plaviz.learn.solver import Solver
from plaviz.learn.theory import Theory
from plaviz.learn.trainer import train
from plaviz.learn.update import CLOSE, ROUNDING, Ending, read_only
from plaviz.learn.visits import Visits
from plaviz.progress import Meter

if TYPE_CHECKING:
    from plaviz.learn.marking import Marking


class Cycle(NamedTuple):
    start: int  # the state after this many updates...
    period: int  # ...comes back after this many more


class Run:
    """`weights[t]` is w after t updates. The next adds `factors[t]`·y·x for point `picks[t]`."""

    def __init__(
        self,
        model: Model,
        rule: Rule | None = None,
        solver: Solver | None = None,
        seed: int | None = None,
    ) -> None:
        """`rule` and `seed` replace those in the model's settings."""
        self.model, self.settings, self._solver = model, model.settings, solver
        self.rule = rule or model.settings.chosen_rule
        self._passes = passes = Passes(self.settings, seed)
        pushes = train(model, self.rule, passes)
        picks, factors, weights = array("q"), array("d"), bytearray(model.w0.tobytes())
        w, self._detours = model.w0, {}  # a student's trainer may change w between two updates
        with Meter("training", unit=" updates") as meter:
            try:
                while True:
                    index, factor, w_old, w_new = next(pushes)
                    if w_old is not w:
                        self._detours[len(picks)] = w_old
                    w = w_new
                    picks.append(index)
                    factors.append(factor)
                    weights += w.tobytes()
                    if not len(picks) % 16:
                        meter.reach(len(picks))
            except StopIteration as end:
                self.ending: Ending = end.value
        self.picks: Indices = np.asarray(picks, np.intp)
        self.factors: Floats = np.asarray(factors)
        self.weights: Floats = read_only(np.frombuffer(weights).reshape(len(picks) + 1, len(w)))
        kind = keeper_for(self.settings)
        self.keeper = None if kind is None else kind(self)
        in_passes = self.settings.in_passes and "order" not in self.rule.decides
        self.epochs = passes.made if in_passes else None

    def __len__(self) -> int:
        return len(self.picks)

    def before(self, update: int) -> Floats:
        """The w that an update, counted from 1, starts from."""
        return np.asarray(self._detours.get(update - 1, self.weights[update - 1]))

    def spread(self, count: int) -> Floats:
        """That many of its w's, evenly from the first to the last. A short run repeats some."""
        return np.asarray(self.weights[np.linspace(0, len(self), count).astype(int)])

    def focus(self, update: int) -> Focus:
        return self.rule.focus(self.model, self.before(update), int(self.picks[update - 1]))

    @property
    def rows(self) -> list[int]:
        return list(self.model.data.rows[self.picks].tolist())

    @cached_property
    def _resolution(self) -> Floats:
        """For each component of w, the size of the rounding that sums leave in it."""
        highest, lowest = self.weights.max(axis=0), self.weights.min(axis=0)  # abs would copy them
        return np.asarray(ROUNDING * np.maximum(highest, -lowest))

    def cleaned(self, w: Floats) -> Floats:
        """w with 0 where it is 0 on paper."""
        return np.where(np.abs(w) <= self._resolution, 0.0, w)

    @cached_property
    def errors(self) -> Indices:
        """The number of mistakes after each update. On large data this is slow."""
        return self.model.error_counts(self.weights)

    @cached_property
    def answer(self) -> Floats:
        """What the algorithm returns: the keeper's w, or else the last one."""
        return self.cleaned(
            self.keeper.kept(len(self), math.inf) if self.keeper else self.weights[-1]
        )

    @property
    def answers_with_last_w(self) -> bool:
        return self.keeper is None or self.keeper.source(len(self)) == len(self)

    @cached_property
    def answer_errors(self) -> int:
        is_clean = self.ending.status == "converged" and not self.keeper
        return 0 if is_clean else self.model.errors(self.answer)

    @property
    def test_error(self) -> float | None:
        test = self.model.test
        return None if test is None else test.errors(self.answer) / len(test)

    @cached_property
    def marking(self) -> Marking | None:
        """Only a student's own trainer has one."""
        return self.rule.marking(self)

    @property
    def status(self) -> str:
        """A w that separates the points by a slip has not converged."""
        is_wrong = self.marking and not self.marking.is_a_valid_run
        return "wrong" if is_wrong and self.ending.status == "converged" else self.ending.status

    @property
    def ends_plainly(self) -> bool:
        """Whether it converged, with no tie, test set or marking to speak of."""
        if self.marking or not self.answers_with_last_w:
            return False
        is_done = self.ending.status == "converged" and self.model.test is None and len(self.model)
        return bool(is_done and self.model.scores(self.answer).all())

    @cached_property
    def worst_scaled(self) -> int | None:
        return worst_scaled(self.model.data, self.model.bias)

    @cached_property
    def visits(self) -> Visits:
        """Only for a built-in rule, in an order that `has_visits`."""
        return Visits(self.picks, len(self.model), self.rule, self._passes, self.ending)

    @cached_property
    def theory(self) -> Theory:
        return Theory(self.model, self.weights[-1], self._solver or Solver())

    @cached_property
    def first_stray(self) -> int | None:
        """The first update that the proof does not cover: it needs η·y·x, where y·w·x ≤ 0."""
        if self.rule.has_guarantee:
            return None
        if self.rule.takes_all:
            return 1 if len(self) else None
        for number, index in enumerate(self.picks.tolist(), 1):
            (old, new), (x, y) = self.weights[number - 1 : number + 1], self.model.example(index)
            push = self.model.eta * y * x
            is_push = np.abs(new - old - push) <= CLOSE * (np.abs(old) + np.abs(push))
            if not is_push.all() or y * old @ x > CLOSE * np.abs(old) @ np.abs(x):
                return number
        return None

    @cached_property
    def cycle(self) -> Cycle | None:
        """Where a deterministic run came back to an earlier w and picked the same point again."""
        if not self.rule.has_guarantee or self.settings.order in ("reshuffle", "random"):
            return None
        free = len(self.settings.picks)  # forced picks follow no rule, so they prove nothing
        if self.ending.status == "converged" or len(self) - free < 2:
            return None
        weights, picks = self.weights[free:-1], self.picks[free:]

        def same(these: slice, those: slice) -> Indices:
            close = (np.abs(weights[these] - weights[those]) <= self._resolution).all(axis=1)
            return np.flatnonzero(close & (picks[these] == picks[those]))

        earlier = same(slice(-1), slice(-1, None))
        if not earlier.size:
            return None
        period = len(picks) - 1 - int(earlier[-1])
        return Cycle(free + int(same(slice(-period), slice(period, None))[0]), period)
