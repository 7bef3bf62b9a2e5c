"""The pocket: the w with the fewest mistakes so far."""

from functools import cached_property

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.keepers.keeper import Keeper
from plaviz.learn.models.model import Model
from plaviz.progress import Meter

QUICK_SCORES = 250_000  # up to this many, counting every w beats sifting them
LONGEST_STRETCH = 4_096  # updates


class Pocket(Keeper):
    name, jumps = "pocket", True

    @cached_property
    def _errors(self) -> Indices:
        return fewest_errors(self.model, self.weights)

    @cached_property
    def _sources(self) -> Indices:
        is_better = np.r_[True, self._errors[1:] < self._errors[:-1]]
        return np.maximum.accumulate(np.where(is_better, np.arange(len(is_better)), 0))

    def kept(self, done: int | Indices, checks: float = 0) -> Floats:
        return np.asarray(self.weights[self._sources[done]])

    def errors(self, done: Indices) -> Indices:
        return self._errors[done]

    def source(self, done: int) -> int:
        return int(self._sources[done])


def fewest_errors(model: Model, weights: Floats) -> Indices:
    """For each w, the fewest mistakes that it or an earlier one makes."""
    done = QUICK_SCORES // (len(model) + 1) + 1
    counts = np.full(len(weights), len(model))  # only a w that may be the best is counted
    counts[:done] = model.error_counts(weights[:done])
    best, may_beat = int(counts.argmin()), None
    with Meter("filling the pocket", total=len(weights), unit="update") as meter:
        while done < len(weights) and counts[best]:
            meter.reach(done)
            stretch = np.arange(done, min(done + min(done, LONGEST_STRETCH), len(weights)))
            may_beat = may_beat or model.sieve(weights[best])
            hopeful = stretch[may_beat(weights[stretch])]
            counts[hopeful] = model.error_counts(weights[hopeful])
            if (counts[hopeful] < counts[best]).any():
                best, may_beat = int(counts.argmin()), None
            done += len(stretch)
    return np.minimum.accumulate(counts)
