"""When each stop plays: the beats at their pace, and holds for reading the author's words."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from plaviz.story.moment import Moment
from plaviz.story.pacing import Pacing
from plaviz.story.timeline import Timeline

# Seconds. A frame at the very start of a hold belongs to it, or it would show what comes after.
INSTANT = 1e-7


class Hold(NamedTuple):
    stop: Moment
    motion: float  # seconds; a stop that the pacing has already played needs none
    seconds: float


class Schedule:
    """Maps seconds to moments and back."""

    def __init__(
        self,
        timeline: Timeline,
        pace: float | None,
        reading: Mapping[Moment, float] | None = None,
        lead_in: Moment | None = None,
    ) -> None:
        """`reading` has the seconds that the author's words need, for each stop that has any."""
        self.timeline, self._holds, extras = timeline, [], set(timeline.extras)
        seconds = dict.fromkeys(extras, 0.0) | dict(reading or {})
        for stop in sorted((stop for stop in seconds if stop in timeline), key=lambda s: s.rank):
            motion, usual = timeline.timings[stop.beat]
            if stop in extras:
                motion *= not stop.aside
                self._holds.append(Hold(stop, motion, motion + max(seconds[stop], usual)))
            else:
                self._holds.append(Hold(stop, 0.0, max(seconds[stop] - usual * (not pace), 0.0)))
        self._held = list(accumulate((hold.seconds for hold in self._holds), initial=0.0))
        noted = {hold.stop.update for hold in self._holds}
        self._pacing = pacing = Pacing(timeline, pace, noted, self._held[-1], lead_in)
        self._starts = [
            pacing.end(hold.stop) + held
            for hold, held in zip(self._holds, self._held, strict=False)
        ]
        self.duration = pacing.duration + self._held[-1]

    def moment(self, time: float) -> Moment:
        if time >= self.duration:
            return self.timeline[-1]
        begun = bisect_right(self._starts, time + INSTANT)
        if begun:
            stop, motion, seconds = self._holds[begun - 1]
            elapsed = max(time - self._starts[begun - 1], 0.0)
            if elapsed < seconds:
                return stop.at(elapsed / motion if elapsed < motion else 1.0)
        return self._pacing.moment(time - self._held[begun])

    def time(self, moment: Moment) -> float:
        """When `moment` is first reached."""
        earlier = bisect_left(self._holds, moment.rank, key=lambda hold: hold.stop.rank)
        if moment.at(1) in self.timeline.extras:
            return self._starts[earlier] + moment.progress * self._holds[earlier].motion + 1e-9
        return self._pacing.time(moment) + self._held[earlier]

    def frames(self, fps: float) -> list[Moment]:
        count = max(2, round(self.duration * fps))
        return [*(self.moment(frame / fps) for frame in range(count - 1)), self.timeline[-1]]
