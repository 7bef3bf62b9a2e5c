"""A place in the story of a run."""

from enum import IntEnum
from typing import NamedTuple


class Beat(IntEnum):
    MISTAKE = 0
    ANGLE = 1
    ADD = 2
    TURN = 3
    RESULT = 4


BEATS = len(Beat)


class Tempo(IntEnum):
    TOLD = 0  # every beat, with its own caption
    BRISK = 1  # every beat, under one caption, as five would only flash by
    HURRIED = 2  # the turn alone
    RACING = 3  # too fast for the eye to follow one point


class Moment(NamedTuple):
    """Stop 0 is the opening, each update has five stops, and the verdict comes last."""

    stop: int
    progress: float = 1.0  # through the motion that arrives at the stop
    tempo: Tempo = Tempo.TOLD

    @property
    def update(self) -> int:
        """The update's number from 1; 0 at the opening, and one past the last at the verdict."""
        return (self.stop + BEATS - 1) // BEATS

    @property
    def beat(self) -> Beat:
        return Beat((self.stop - 1) % BEATS)


def stop_of(update: int, beat: Beat = Beat.RESULT) -> int:
    return max(0, BEATS * (update - 1) + beat + 1)
