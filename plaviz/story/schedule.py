"""When each stop of a timeline plays."""

from itertools import accumulate

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.story.moment import UPDATE_BEATS, Beat, Moment, Tempo
from plaviz.story.timeline import TIMINGS, Timeline

FULL = sum(sum(TIMINGS[beat]) for beat in UPDATE_BEATS)  # seconds for an unhurried update
LONGEST_CLIP = 59.0
UNHURRIED_UPDATES = 3
HOLDS = (TIMINGS[Beat.OPENING].reading, TIMINGS[Beat.VERDICT].reading)
PACED_HOLDS = (1.0, 1.9)
SHORTEST = {Tempo.TOLD: 4.0, Tempo.BRISK: 1.0, Tempo.HURRIED: 0.35, Tempo.RACING: 0.0}  # an update


class Schedule:
    """Maps seconds to moments and back, for a range of updates or for them all."""

    def __init__(self, timeline: Timeline, pace: float | None, span: range | None = None) -> None:
        self.timeline = timeline
        self.span = span = range(1, timeline.updates + 1) if span is None else span
        opening, closing = PACED_HOLDS if pace else HOLDS
        self._lengths = np.full(len(span), pace) if pace else _accelerating(len(span))
        self._starts = opening + np.r_[0.0, np.cumsum(self._lengths)]
        self.duration = float(self._starts[-1]) + closing
        self.opening = timeline.end_of(span.start - 1)
        reaches_the_end = span.stop > timeline.updates
        self.closing = timeline.verdict if reaches_the_end else timeline.end_of(span.stop - 1)

    def _beat_starts(self, update: int) -> tuple[dict[Beat, float], float]:
        """When each beat of the update would start at full length, and when the last would end."""
        beats = self.timeline.beats(update)
        *starts, end = accumulate((sum(TIMINGS[beat]) for beat in beats), initial=0.0)
        return dict(zip(beats, starts, strict=True)), end

    def _tempo(self, index: int) -> Tempo:
        return next(tempo for tempo in Tempo if self._lengths[index] >= SHORTEST[tempo])

    def moment(self, time: float) -> Moment:
        index = int(self._starts.searchsorted(time, "right")) - 1
        if not 0 <= index < len(self.span):
            return self.opening if index < 0 else self.closing
        update, tempo = self.span[index], self._tempo(index)
        share = float((time - self._starts[index]) / self._lengths[index])
        if tempo >= Tempo.HURRIED:
            return Moment(update, Beat.TURN, min(share, 1.0), tempo)
        starts, end = self._beat_starts(update)
        beat = max(beat for beat, start in starts.items() if start <= share * end)
        elapsed, motion = share * end - starts[beat], TIMINGS[beat].motion
        return Moment(update, beat, elapsed / motion if elapsed < motion else 1.0, tempo)

    def time(self, moment: Moment) -> float:
        """When `moment` is first reached."""
        if moment.update not in self.span:
            return 0.0 if moment.update < self.span.start else float(self._starts[-1])
        index, beat = self.span.index(moment.update), moment.beat
        if self._tempo(index) >= Tempo.HURRIED:
            share = moment.progress if beat == Beat.TURN else float(beat > Beat.TURN)
        else:
            starts, end = self._beat_starts(moment.update)
            share = (starts[beat] + moment.progress * TIMINGS[beat].motion) / end
        return float(self._starts[index] + (share + 1e-9) * self._lengths[index])

    def frames(self, fps: float) -> list[Moment]:
        count = max(2, round(self.duration * fps))
        return [*(self.moment(frame / fps) for frame in range(count - 1)), self.closing]

    def stops(self, most_updates: int | None = None) -> list[Moment]:
        """Past `most_updates`, updates before the last two are skipped."""
        if most_updates and len(self.span) > most_updates:
            return self.timeline.excerpt([*self.span[: most_updates - 2], *self.span[-2:]])
        return self.timeline.excerpt(self.span)


def _accelerating(count: int) -> Floats:
    """Each update's length: the first few in full, then ever shorter, to fit the longest clip."""
    lateness = np.maximum(np.arange(1, count + 1) - UNHURRIED_UPDATES, 0)
    budget, rate = LONGEST_CLIP - sum(HOLDS), 0.0
    while True:
        shares = 1 / (1 + rate * lateness)
        excess = FULL * shares.sum() - budget
        if excess < 1e-3:
            return np.asarray(FULL * shares)
        rate += excess / (FULL * (lateness * shares**2).sum())  # Newton's method
