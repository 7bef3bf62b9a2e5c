"""A place in the story of a run."""

from enum import IntEnum, auto
from typing import NamedTuple


class Beat(IntEnum):
    """The kinds of stop, in the order in which they come."""

    POINTS = auto()  # this and the next eight build up the opening, as far as a scene has them
    ATTEMPT = auto()  # a line is tried, before a map
    LIFT = auto()
    RADIUS = auto()
    MARGIN = auto()
    LINE = auto()
    FALL = auto()  # a map's flat cut comes down as a curve
    NORMAL = auto()
    IDEA = auto()  # the other panels come in
    OPENING = auto()
    CHECK = auto()  # a visit that changes nothing
    MISTAKE = auto()
    ANGLE = auto()
    ADD = auto()
    TURN = auto()
    RESULT = auto()
    VERDICT = auto()


UPDATE_BEATS = (Beat.MISTAKE, Beat.ANGLE, Beat.ADD, Beat.TURN, Beat.RESULT)
BEATS_BY_NAME = {beat.name.lower(): beat for beat in Beat}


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
    check: int = 0  # which of the checks before that update, from 0
    aside: int = 0  # from 1, a further stop on the same picture, such as a question

    def at(self, progress: float) -> Moment:
        """That far on the way to the same stop, told in full. An aside has no motion."""
        progress = 1.0 if self.aside else progress
        return Moment(self.update, self.beat, progress, Tempo.TOLD, self.check, self.aside)

    @property
    def rank(self) -> tuple[int, ...]:
        """Stops sort by this into the order in which they come."""
        return self.update, self.beat, self.check, self.aside


OPENING = Moment(0, Beat.OPENING)
