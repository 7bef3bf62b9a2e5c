"""The stops of a story, in order. Stepping, clips and pages all follow it."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.story.moment import UPDATE_BEATS, Beat, Moment


class Timing(NamedTuple):
    """In seconds, when a beat is told in full."""

    motion: float
    reading: float


TIMINGS = {
    Beat.POINTS: Timing(0.0, 2.4),
    Beat.ATTEMPT: Timing(4.0, 1.0),
    Beat.LIFT: Timing(2.2, 1.4),
    Beat.RADIUS: Timing(0.8, 2.0),
    Beat.MARGIN: Timing(0.6, 2.4),
    Beat.LINE: Timing(0.7, 1.4),
    Beat.FALL: Timing(1.5, 1.3),
    Beat.NORMAL: Timing(0.5, 1.8),
    Beat.IDEA: Timing(0.0, 3.0),
    Beat.OPENING: Timing(0.0, 2.0),
    Beat.CHECK: Timing(0.35, 1.15),
    Beat.MISTAKE: Timing(0.5, 1.3),
    Beat.ANGLE: Timing(0.45, 1.45),
    Beat.ADD: Timing(0.8, 1.1),
    Beat.TURN: Timing(1.3, 0.2),
    Beat.RESULT: Timing(0.0, 1.9),
    Beat.VERDICT: Timing(0.0, 4.0),
}
MOVING_VERDICT = Timing(1.0, 3.0)  # hulls appear, a cut falls, or a chart draws back


def _in_order(stops: Iterable[Moment]) -> list[Moment]:
    return sorted(stops, key=lambda stop: stop.rank)


class Timeline:
    """A sequence of stops. Each is made when it is asked for, as there may be millions.

    Updates are numbered from 1. The opening counts as 0, and the verdict as one past the last.
    """

    def __init__(
        self,
        updates: int,
        build_up: Sequence[Beat] = (),
        checks: Indices | None = None,
        verdict_moves: bool = False,
    ) -> None:
        """`checks` counts those before each update, and last those before the verdict."""
        self.updates = updates
        self.checks = np.zeros(updates + 2, np.intp) if checks is None else np.r_[0, checks]
        self.timings = TIMINGS | {Beat.VERDICT: MOVING_VERDICT} if verdict_moves else TIMINGS
        self.verdict = Moment(updates + 1, Beat.VERDICT)
        self.is_told = np.ones(updates + 2, bool)
        self.opening_beats: Sequence[Beat] = (*build_up, Beat.OPENING)
        self.update_beats: Sequence[Beat] = UPDATE_BEATS
        self.extras: list[Moment] = []  # stops beyond those that each told update has

    def _changed(self, **fields: object) -> Self:
        changed = copy(self)
        vars(changed).update(fields)
        for name in ("_starts", "_extra_places"):
            vars(changed).pop(name, None)
        return changed

    def with_beats(self, beats: Collection[Beat]) -> Self:
        """Of the opening's beats, and of an update's, only these; but all if none is named."""
        opening = [beat for beat in self.opening_beats if beat in beats] or self.opening_beats
        if not {Beat.CHECK, *UPDATE_BEATS} & set(beats):
            return self._changed(opening_beats=opening)
        return self._changed(
            opening_beats=opening,
            update_beats=[beat for beat in UPDATE_BEATS if beat in beats],
            checks=self.checks * (Beat.CHECK in beats),
        )

    def with_updates(self, numbers: Sequence[int], adjoin: bool = True) -> Self:
        """Only these, with the opening and the verdict if they adjoin."""
        is_told = np.zeros_like(self.is_told)
        is_told[list(numbers)] = True
        is_told[-1] |= is_told[-2] and adjoin
        is_told[0] |= is_told[1] and self.updates > 0
        return self._changed(is_told=is_told, checks=self.checks * is_told)

    def with_stops(self, stops: Iterable[Moment]) -> Self:
        extras = {*self.extras, *(stop for stop in stops if stop not in self)}
        return self._changed(extras=_in_order(extras))

    def beats(self, update: int) -> Sequence[Beat]:
        """Those that follow its checks."""
        if not self.is_told[update]:
            return ()
        if update == 0:
            return self.opening_beats
        return self.update_beats if update <= self.updates else (Beat.VERDICT,)

    @cached_property
    def _starts(self) -> Indices:
        """Without the extras: the index of each update's first stop, and then the count of all."""
        beats = [len(self.beats(update)) for update in range(self.updates + 2)]
        return np.cumsum(np.append(0, self.checks + beats))

    def _regular_before(self, moment: Moment) -> int:
        start, checks = int(self._starts[moment.update]), int(self.checks[moment.update])
        if moment.beat == Beat.CHECK:
            return start + min(moment.check + bool(moment.aside), checks)
        first_later = moment.beat + bool(moment.aside)
        return start + checks + sum(beat < first_later for beat in self.beats(moment.update))

    @cached_property
    def _extra_places(self) -> list[int]:
        return [self._regular_before(stop) + nth for nth, stop in enumerate(self.extras)]

    def __len__(self) -> int:
        return int(self._starts[-1]) + len(self.extras)

    def __getitem__(self, index: int) -> Moment:
        index = range(len(self))[index]
        earlier = bisect_left(self._extra_places, index)
        if self._extra_places[earlier : earlier + 1] == [index]:
            return self.extras[earlier]
        update = int(self._starts.searchsorted(index - earlier, "right")) - 1
        nth, checks = index - earlier - int(self._starts[update]), int(self.checks[update])
        if nth < checks:
            return Moment(update, Beat.CHECK, check=nth)
        return Moment(update, self.beats(update)[nth - checks])

    def index(self, moment: Moment) -> int:
        """The number of stops that come before it."""
        if moment.update > self.verdict.update:
            return len(self)
        extras = bisect_left(self.extras, moment.rank, key=lambda stop: stop.rank)
        return self._regular_before(moment) + extras

    def __contains__(self, moment: Moment) -> bool:
        index = self.index(moment)
        return index < len(self) and self[index].rank == moment.rank

    def step(self, moment: Moment, by: int) -> Moment:
        """A later or earlier stop, but none past either end."""
        return self[min(max(self.index(moment) + by, 0), len(self) - 1)]

    def end_of(self, update: int) -> Moment:
        """The last beat that is told by the end of that update."""
        index = max(self.index(Moment(max(update, 0), Beat.VERDICT, aside=1)) - 1, 0)
        while index and self[index].aside:
            index -= 1
        return self[index]

    def update_after(self, moment: Moment) -> Moment | None:
        """The end of this update or, from there, of the next; unless only asides are left."""
        later = (self[n] for n in range(self.index(moment) + 1, len(self)))
        return next((self.end_of(stop.update) for stop in later if not stop.aside), None)

    def update_before(self, moment: Moment) -> Moment:
        return self.end_of(moment.update - 1) if moment.update else self[0]

    def nearest(self, moment: Moment) -> Moment:
        """`moment`, which may be from another timeline, or else the stop that stands in for it."""
        if moment in self:
            return moment
        if moment.aside:
            return self.nearest(moment._replace(aside=0))
        return self.end_of(moment.update - (moment.beat == Beat.CHECK))

    def stops(self, most_checks: int | None = None) -> list[Moment]:
        """Past `most_checks` in a row, those before the last are skipped."""
        stops = list(self.extras)
        for update in np.flatnonzero(self.is_told).tolist():
            checks: Sequence[int] = range(self.checks[update])
            if most_checks and len(checks) > most_checks:
                checks = [*checks[: most_checks - 1], checks[-1]]
            stops += (Moment(update, Beat.CHECK, check=nth) for nth in checks)
            stops += (Moment(update, beat) for beat in self.beats(update))
        return _in_order(stops)
