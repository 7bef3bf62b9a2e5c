"""A place in the story of a run."""

from enum import IntEnum
from typing import NamedTuple


class Beat(IntEnum):
    """The kinds of stop, in the order in which they come."""

    OPENING = 0
    MISTAKE = 1
    ANGLE = 2
    ADD = 3
    TURN = 4
    RESULT = 5
    VERDICT = 6


UPDATE_BEATS = (Beat.MISTAKE, Beat.ANGLE, Beat.ADD, Beat.TURN, Beat.RESULT)


class Tempo(IntEnum):
    TOLD = 0  # every beat, with its own caption
    BRISK = 1  # every beat, under one caption, as five would only flash by
    HURRIED = 2  # the turn alone
    RACING = 3  # too fast for the eye to follow one point


class Moment(NamedTuple):
    """A stop, or a place on the way to it."""

    update: int  # from 1; 0 at the opening, and one past the last at the verdict
    beat: Beat = Beat.RESULT
    progress: float = 1.0  # through the motion that arrives at the stop
    tempo: Tempo = Tempo.TOLD

    def at(self, progress: float) -> "Moment":
        """That far on the way to the same stop, told in full."""
        return Moment(self.update, self.beat, progress)


OPENING = Moment(0, Beat.OPENING)
