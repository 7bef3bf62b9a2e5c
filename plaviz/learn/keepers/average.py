"""The mean of w after every visit, in which each w counts for as long as it lasted."""

from functools import cached_property

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.keepers.keeper import Keeper


class Average(Keeper):
    name, jumps = "average", False

    @cached_property
    def _earlier(self) -> tuple[Floats, Indices]:
        """For each w, the sum of the w's after all the visits before its own, and their number."""
        spans = self.run.visits.spans
        totals = np.zeros_like(self.weights)
        np.cumsum(spans[:-1, None] * self.weights[:-1], axis=0, out=totals[1:])
        return totals, spans.cumsum() - spans

    def kept(self, done: int | Indices, checks: float = 0) -> Floats:
        totals, counts = self._earlier
        own = np.minimum(np.sign(done) + checks, self.run.visits.spans[done])[..., None]
        own = np.where(own + counts[done, None], own, 1)  # before any visit, it is the start
        return np.asarray((totals[done] + own * self.weights[done]) / (counts[done, None] + own))

    def errors(self, done: Indices) -> Indices:
        return self.model.error_counts(self.kept(done))

    def source(self, done: int) -> None:
        return None
