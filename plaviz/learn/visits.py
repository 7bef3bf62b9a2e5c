"""Every look that a run took at a point. They follow from its picks and its order."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.errand import checkpoint
from plaviz.learn.orders import Passes
from plaviz.learn.rules.rule import Rule
from plaviz.learn.settings import Training
from plaviz.learn.update import Ending


class Visit(NamedTuple):
    lap: int  # its pass, from 1; with --order first, its search from the top
    place: int  # within that, from 0
    index: int  # type: ignore[assignment]  # the point's


class Visits:
    """A check is a visit that changes nothing.

    Visits are numbered from 0, as if every lap were whole. `checks[t]` of them come between
    updates t and t + 1, and the last entry counts those after the last update.
    """

    def __init__(
        self, picks: Indices, count: int, rule: Rule, passes: Passes, ending: Ending
    ) -> None:
        if rule.takes_all:
            picks, count = np.zeros_like(picks), min(count, 1)
        self._passes, self._count, self._picks = passes, count, picks
        settings = passes.settings
        forced = min(len(settings.picks), len(picks))
        early = forced if rule.picks_before_passes else 0
        numbers = [-1] * early + list(self._numbers(picks[early:], settings))
        self._ends = np.array([*numbers, 0], np.intp)  # the visit that ends each row of checks
        resumes = np.r_[0, self._ends[:-1] + 1]
        if not settings.in_passes:
            resumes = count * np.arange(len(picks) + 1)
        laps = passes.made if settings.in_passes else len(picks) + 1
        ends_with_a_lap = ending.cause in ("no_mistakes", "epochs", "loss", "balance")
        self._ends[-1] = laps * count if ends_with_a_lap else resumes[-1]
        self.checks: Indices = np.maximum(self._ends - resumes, 0)
        self.spans = self.checks + (np.arange(len(picks) + 1) > 0)  # the visits that leave each w
        self.checks[:forced] = 0  # a forced pick skips points, right or wrong

    def _numbers(self, picks: Indices, settings: Training) -> Iterator[int]:
        """A pick that does not come later in the order than the last begins a new lap."""
        lap, last, order = 0, -1, self._passes.order(self._count)
        places = order.argsort()
        for index in picks.tolist():
            if places[index] <= last:
                checkpoint()
                lap += 1
                if settings.is_reshuffled:
                    places = self._passes.order(self._count, lap + 1).argsort()
            place = int(places[index])
            last = place if settings.in_passes else self._count
            yield lap * self._count + place

    def check(self, done: int, nth: int) -> Visit:
        """One of the checks that follow that many updates, from 0."""
        lap, place = divmod(int(self._ends[done] - self.checks[done]) + nth, self._count)
        return Visit(lap + 1, place, int(self._passes.order(self._count, lap + 1)[place]))

    def push(self, update: int) -> Visit:
        """The visit that makes an update, from 1. A pick before the first pass is in lap 0."""
        lap, place = divmod(int(self._ends[update - 1]), self._count)
        return Visit(lap + 1, place, int(self._picks[update - 1]))

    @property
    def laps(self) -> Indices:
        """The lap of each update."""
        return self._ends[:-1] // max(self._count, 1) + 1
