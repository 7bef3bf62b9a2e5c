"""The stops of a story, in order. Stepping, clips and pages all follow it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.story.moment import UPDATE_BEATS, Beat, Moment


class Timing(NamedTuple):
    """In seconds, when a beat is told in full."""

    motion: float
    reading: float


TIMINGS = {
    Beat.OPENING: Timing(0.0, 2.0),
    Beat.MISTAKE: Timing(0.35, 1.45),
    Beat.ANGLE: Timing(0.45, 1.45),
    Beat.ADD: Timing(0.8, 1.1),
    Beat.TURN: Timing(1.3, 0.2),
    Beat.RESULT: Timing(0.0, 1.9),
    Beat.VERDICT: Timing(0.0, 4.0),
}


class Timeline:
    """A sequence of stops. Each is made when it is asked for, as there may be millions."""

    def __init__(self, updates: int) -> None:
        self.updates = updates
        self.verdict = Moment(updates + 1, Beat.VERDICT)

    def beats(self, update: int) -> Sequence[Beat]:
        if update == 0:
            return (Beat.OPENING,)
        return UPDATE_BEATS if update <= self.updates else (Beat.VERDICT,)

    @cached_property
    def _starts(self) -> Indices:
        """The index of each update's first stop, and last of all the number of stops."""
        return np.cumsum([0, *(len(self.beats(update)) for update in range(self.updates + 2))])

    def __len__(self) -> int:
        return int(self._starts[-1])

    def __getitem__(self, index: int) -> Moment:
        index = range(len(self))[index]
        update = int(self._starts.searchsorted(index, "right")) - 1
        return Moment(update, self.beats(update)[index - self._starts[update]])

    def index(self, moment: Moment) -> int:
        return int(self._starts[moment.update]) + self.beats(moment.update).index(moment.beat)

    def step(self, moment: Moment, by: int) -> Moment:
        """A later or earlier stop, but none past either end."""
        return self[min(max(self.index(moment) + by, 0), len(self) - 1)]

    def end_of(self, update: int) -> Moment:
        update = min(max(update, 0), self.verdict.update)
        return Moment(update, self.beats(update)[-1])

    def nearest(self, moment: Moment) -> Moment:
        """`moment`, which may be from another timeline, or else the stop that stands in for it."""
        is_here = moment.update <= self.verdict.update and moment.beat in self.beats(moment.update)
        return moment if is_here else self.end_of(moment.update)

    def excerpt(self, updates: Sequence[int]) -> list[Moment]:
        """The stops of these updates, with the opening and the verdict if they adjoin."""
        opening = [0] if not updates or updates[0] == 1 else []
        verdict = [self.verdict.update] if max(updates, default=0) == self.updates else []
        told = (*opening, *updates, *verdict)
        return [Moment(update, beat) for update in told for beat in self.beats(update)]
