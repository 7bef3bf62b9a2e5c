"""When each beat plays. The longer a run is, the more its later updates are hurried."""

from collections.abc import Collection, Sequence
from itertools import accumulate

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.story.moment import UPDATE_BEATS, Beat, Moment, Tempo
from plaviz.story.timeline import TIMINGS, Timeline


def _told(beats: Sequence[Beat]) -> float:
    return sum(sum(TIMINGS[beat]) for beat in beats)


FULL, CHECK = _told(UPDATE_BEATS), _told([Beat.CHECK])  # seconds, when unhurried
LONGEST_CLIP, LONGEST_SCAN = 59.0, 119.0
LEAST_BUDGET = 12.0  # seconds for the updates without notes, however long those with notes take
LONGEST_CHECKS = 12.0  # in one row
UNHURRIED_UPDATES, UNHURRIED_SHARE = 3, 0.8  # at most, and at most this share of the time
PACED_HOLDS = (1.0, 1.9)
CHECKS_PER_PACE = 4
SHORTEST = {Tempo.TOLD: 4.0, Tempo.BRISK: 1.0, Tempo.HURRIED: 0.35, Tempo.RACING: 0.0}  # an update
SHORTEST_CHECK = {Tempo.TOLD: 0.7, Tempo.HURRIED: 0.12, Tempo.RACING: 0.0}


class Pacing:
    """Maps seconds to moments and back. It knows nothing of a timeline's extra stops.

    A clip is a row of parts: the opening; each told update's checks, and then its beats; the last
    checks; and the closing.
    """

    def __init__(
        self,
        timeline: Timeline,
        pace: float | None,
        noted: Collection[int] = (),
        reserved: float = 0.0,
        lead_in: Moment | None = None,
    ) -> None:
        """`noted` updates are never hurried, and `reserved` seconds of the clip go to their notes.

        A clip that has a pace, or a `lead_in`, opens on a single held picture.
        """
        self.timeline, last = timeline, timeline.verdict.update
        self._numbers = np.r_[np.flatnonzero(timeline.is_told[1:-1]) + 1, last]
        self.closing = timeline.verdict if timeline.is_told[last] else timeline[-1]
        self._builds_up = bool(timeline.is_told[0]) and not pace
        self._opening = timeline.end_of(0) if timeline.is_told[0] else lead_in
        first = timeline.beats(0) if self._builds_up else [Beat.OPENING]
        opening, closing = PACED_HOLDS if pace else (_told(first), _told([Beat.VERDICT]))
        opening *= self._opening is not None

        checks, self._full = timeline.checks[self._numbers], _told(timeline.update_beats)
        if pace:
            scans = checks * pace / CHECKS_PER_PACE
            updates = np.full(len(checks) - 1, pace * bool(self._full))
        else:
            scans = np.minimum(checks * CHECK, LONGEST_CHECKS)
            longest = LONGEST_SCAN if scans.any() else LONGEST_CLIP
            budget = longest - opening - closing - scans[-1] - reserved
            is_noted = np.isin(self._numbers[:-1], list(noted))
            shares = _accelerating(self._full + scans[:-1], is_noted, budget)
            scans, updates = scans * np.r_[shares, 1.0], self._full * shares
        self._lengths = np.r_[opening, np.c_[scans, np.r_[updates, closing]].ravel()]
        self._starts = np.r_[0.0, np.cumsum(self._lengths)]
        self.duration = float(self._starts[-1])

    def moment(self, time: float) -> Moment:
        part = int(self._starts.searchsorted(max(time, 0), "right")) - 1
        if part >= len(self._lengths) - 1:
            motion = self.timeline.timings[Beat.VERDICT].motion * self.timeline.is_told[-1]
            elapsed = time - float(self._starts[-2])
            return self.closing.at(float(elapsed / motion) if elapsed < motion else 1.0)
        share = float((time - self._starts[part]) / self._lengths[part])
        if part == 0:
            assert self._opening
            return self._among_beats(0, share, Tempo.TOLD) if self._builds_up else self._opening
        update, tempo = int(self._numbers[(part - 1) // 2]), self._tempo(part)
        if part % 2:
            nth, share = divmod(min(share, 1 - 1e-12) * int(self.timeline.checks[update]), 1)
            moved = share * CHECK / TIMINGS[Beat.CHECK].motion if tempo == Tempo.TOLD else 1.0
            return Moment(update, Beat.CHECK, min(moved, 1.0), tempo, int(nth))
        if tempo >= Tempo.HURRIED:
            return Moment(update, Beat.TURN, min(share, 1.0), tempo)
        return self._among_beats(update, share, tempo)

    def _tempo(self, part: int) -> Tempo:
        if part % 2:
            checks = self.timeline.checks[self._numbers[part // 2]]
            length, shortest = self._lengths[part] / checks, SHORTEST_CHECK
        else:
            length, shortest = self._lengths[part] * (FULL / (self._full or FULL)), SHORTEST
        return next(tempo for tempo, least in shortest.items() if length >= least)

    def _beat_starts(self, update: int) -> tuple[dict[Beat, float], float]:
        """When each beat of the update would start at full length, and when the last would end."""
        beats = self.timeline.beats(update)
        *starts, end = accumulate((sum(TIMINGS[beat]) for beat in beats), initial=0.0)
        return dict(zip(beats, starts, strict=True)), end

    def _among_beats(self, update: int, share: float, tempo: Tempo) -> Moment:
        starts, end = self._beat_starts(update)
        beat = max(beat for beat, start in starts.items() if start <= max(share, 0) * end)
        elapsed, motion = share * end - starts[beat], TIMINGS[beat].motion
        return Moment(update, beat, elapsed / motion if 0 <= elapsed < motion else 1.0, tempo)

    def time(self, moment: Moment) -> float:
        """When `moment` is first reached."""
        return self._time(moment, moment.progress * self.timeline.timings[moment.beat].motion)

    def end(self, stop: Moment) -> float:
        """When the clip leaves that stop, or passes the place of one that it does not tell."""
        return min(self._time(stop, sum(self.timeline.timings[stop.beat])), self.duration)

    def _time(self, moment: Moment, elapsed: float) -> float:
        """`elapsed` is the time into the stop, as if that were told in full."""
        update, beat = moment.update, moment.beat
        nth = int(self._numbers.searchsorted(update))
        part = 2 * nth + (1 if beat == Beat.CHECK else 2) if update else 0
        if not self.timeline.is_told[update]:
            return float(self._starts[2 * nth + 1]) if update else 0.0
        if part == len(self._lengths) - 1:
            return float(self._starts[-2]) + elapsed
        if beat == Beat.CHECK:
            share = min((moment.check + elapsed / CHECK) / max(self.timeline.checks[update], 1), 1)
        elif part == 0 and not self._builds_up:
            share = float(beat == Beat.OPENING and elapsed > 0)
        elif part and self._tempo(part) >= Tempo.HURRIED:
            share = moment.progress if beat == Beat.TURN else float(beat > Beat.TURN)
        else:
            starts, end = self._beat_starts(update)
            start = min((at for each, at in starts.items() if each >= beat), default=end)
            share = (start + elapsed * (beat in starts)) / end
        return float(self._starts[part] + (share + 1e-9) * self._lengths[part])


def _accelerating(lengths: Floats, is_noted: Mask, budget: float) -> Floats:
    """The share of its length that each update keeps: the first few all, and then ever less."""
    others = lengths * ~is_noted
    budget = max(budget - float(lengths[is_noted].sum()), LEAST_BUDGET)
    unhurried = np.cumsum(others[:UNHURRIED_UPDATES]).searchsorted(
        UNHURRIED_SHARE * budget, "right"
    )
    lateness = np.maximum(np.arange(1, len(lengths) + 1) - unhurried, 0) * ~is_noted
    rate = 0.0
    while True:
        shares = 1 / (1 + rate * lateness)
        excess = float(others @ shares) - budget
        if excess < 1e-3:
            return np.asarray(shares)
        rate += excess / float(others @ (lateness * shares**2))  # Newton's method
