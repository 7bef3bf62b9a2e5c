"""When each beat plays."""

from itertools import accumulate

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.story.moment import BEATS, Beat, Moment, Tempo, stop_of

# For each beat at full length: seconds of motion, then seconds to read.
MOTION = (0.35, 0.45, 0.8, 1.3, 0.0)
HOLD = (1.45, 1.45, 1.1, 0.2, 1.9)
BEAT_STARTS = (0.0, *accumulate(motion + hold for motion, hold in zip(MOTION, HOLD, strict=True)))
FULL = BEAT_STARTS[-1]

LONGEST_CLIP = 59.0
UNHURRIED_UPDATES = 3
HOLDS, PACED_HOLDS = (2.0, 4.0), (1.0, 1.9)  # opening, closing
SHORTEST = {Tempo.TOLD: 4.0, Tempo.BRISK: 1.0, Tempo.HURRIED: 0.35, Tempo.RACING: 0.0}  # an update


class Schedule:
    """Maps seconds to moments and back, for the updates `first` to `last` of `total`."""

    def __init__(self, total: int, pace: float | None, span: tuple[int, int] | None = None) -> None:
        self.first, self.last = span or (1, total)
        opening, closing = PACED_HOLDS if pace else HOLDS
        count = self.last - self.first + 1
        self._lengths = np.full(count, pace) if pace else _accelerating(count)
        self._starts = opening + np.r_[0.0, np.cumsum(self._lengths)]
        self.duration = float(self._starts[-1]) + closing
        self.opening = Moment(stop_of(self.first - 1))
        self.closing = Moment(stop_of(self.last) + (self.last == total))

    def moment(self, time: float) -> Moment:
        index = int(self._starts.searchsorted(time, "right")) - 1
        if not 0 <= index < len(self._lengths):
            return self.opening if index < 0 else self.closing
        update, share = (
            self.first + index,
            float((time - self._starts[index]) / self._lengths[index]),
        )
        tempo = self._tempo(index)
        if tempo >= Tempo.HURRIED:
            return Moment(stop_of(update, Beat.TURN), min(share, 1.0), tempo)
        beat = max(beat for beat in Beat if BEAT_STARTS[beat] <= share * FULL)
        elapsed = share * FULL - BEAT_STARTS[beat]
        progress = elapsed / MOTION[beat] if elapsed < MOTION[beat] else 1.0
        return Moment(stop_of(update, beat), progress, tempo)

    def _tempo(self, index: int) -> Tempo:
        return next(tempo for tempo in Tempo if self._lengths[index] >= SHORTEST[tempo])

    def time(self, moment: Moment) -> float:
        """When `moment` is first reached."""
        index = moment.update - self.first
        if not 0 <= index < len(self._lengths):
            return 0.0 if index < 0 else float(self._starts[-1])
        beat = moment.beat
        if self._tempo(index) >= Tempo.HURRIED:
            share = moment.progress if beat == Beat.TURN else float(beat > Beat.TURN)
        else:
            share = (BEAT_STARTS[beat] + moment.progress * MOTION[beat]) / FULL
        return float(self._starts[index] + (share + 1e-9) * self._lengths[index])

    def frames(self, fps: float) -> list[Moment]:
        count = max(2, round(self.duration * fps))
        return [*(self.moment(frame / fps) for frame in range(count - 1)), self.closing]

    def stops(self, most_updates: int | None = None) -> list[Moment]:
        """The end of every beat. Past `most_updates`, updates before the last two are skipped."""
        updates = range(self.first, self.last + 1)
        kept = list(updates)
        if most_updates and len(updates) > most_updates:
            kept = [*updates[: most_updates - 2], *updates[-2:]]
        stops = [Moment(stop_of(update, beat)) for update in kept for beat in Beat]
        verdict = [self.closing] * (self.closing.stop % BEATS == 1)
        return [self.opening] * (self.first == 1) + stops + verdict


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
