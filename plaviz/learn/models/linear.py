"""One w: a point's score is w·x or, lifted by a map, w·φ(x)."""

import math
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.learn.focus import Focus, VectorFocus
from plaviz.learn.maps import lift, lifted
from plaviz.learn.models.counting import Sieve, error_counts
from plaviz.learn.models.model import (
    EVERY_POINT,
    TIE_PREDICTS,
    Among,
    Model,
    Scanner,
    Scorer,
    Space,
    ratios,
)
from plaviz.learn.settings import Training
from plaviz.learn.update import ROUNDING, read_only


class Linear(Model):
    def __init__(self, data: Dataset, settings: Training) -> None:
        super().__init__(data, settings)
        self.lifted = lifted(data, settings.map)
        self.X = X = read_only(self.augmented(self.lifted.X))
        layout = "the bias, then one for each feature" if self.bias else "one for each feature"
        layout += ", lifted ones included" if settings.is_mapped else ""
        self.w0 = self.start(X.shape[1], layout)
        self.lengths = np.sqrt(np.einsum("ij,ij->i", X, X))
        self.slack = self._slack()
        self._widest_slack = float(self.slack.max(initial=0))

    def augmented(self, features: Floats) -> Floats:
        """With x₀ = 1 in front, if there is a bias."""
        X = np.empty((len(features), features.shape[1] + self.bias))
        X[:, 0], X[:, int(self.bias) :] = 1, features
        return X

    def _slack(self) -> Floats:
        """For each point: no score further from 0 is a tie. Those within get a closer look."""
        sample = slice(None, None, len(self) // 100 + 1)
        lengths = np.sort(self.lengths[sample])
        typical = lengths[len(lengths) // 2] if len(self) else 1.0
        slack = self.eta * ROUNDING * typical * self.lengths
        if (self.X[sample] % 1).any() or (self.w0 / self.eta % 1).any():
            return slack
        return np.minimum(slack, self.eta / 2)  # whole numbers have whole scores

    @cached_property
    def parts(self) -> Floats:
        """How large the fractions are that each weight is a sum of. Their rounding stays in it."""
        is_whole = (np.floor(self.X) == self.X).all(axis=0) & (self.w0 / self.eta % 1 == 0)
        return np.where(is_whole, 0, self.eta * np.abs(self.X).max(axis=0, initial=0))

    def _is_tie(self, scores: Floats, w: Floats, X: Floats) -> Mask:
        """The closer look."""
        terms = np.abs(X) @ np.where(w == 0, 0, np.abs(w) + self.parts)
        return np.asarray(np.abs(scores) <= ROUNDING * terms)

    @cached_property
    def pushes(self) -> Floats:
        return np.asarray(self.eta * self.y[:, None] * self.X)

    def example(self, index: int) -> tuple[Floats, float]:
        return self.X[index], self.y.item(index)

    def pushing(self, w: Floats, index: int) -> tuple[Floats, float]:
        return self.X[index], self.y.item(index)

    def score(self, w: Floats, index: int) -> float:
        x = self.X[index]
        score = x.dot(w)
        is_near = 0 < abs(score) <= self.slack[index]
        return 0.0 if not score or (is_near and self._is_tie(score, w, x)) else float(score)

    def scores(self, w: Floats, among: Among = EVERY_POINT) -> Floats:
        X = self.X[among]
        scores: Floats = X @ w
        near = np.flatnonzero(np.abs(scores) <= self.slack[among])
        if scores[near].any():
            scores[near[self._is_tie(scores[near], w, X[near])]] = 0.0
        return scores

    def scorer(self, places: Floats) -> Scorer:
        return self.augmented(lift(places, self.settings.map)).dot

    def scanner(self, order: Indices) -> Scanner:
        signed = self.X.take(order, axis=0)
        signed *= self.y.take(order)[:, None]
        doubt = self._widest_slack

        def first_mistake(w: Floats, start: int, stop: int) -> int | None:
            margins = signed[start:stop].dot(w)  # y·w·x for each point
            suspects = margins <= doubt
            while suspects[first := int(suspects.argmax())]:
                # Near 0, the tie rule has the last word.
                if margins[first] < -doubt or self.is_wrong(w, order[start + first]):
                    return start + first
                suspects[first] = False
            return None

        return first_mistake

    def may_pick(self, w: Floats, index: int) -> bool:
        # A scene saved in format 1 may have picked any point within the slack, as a tie.
        x, y = self.example(index)
        is_near = y != TIE_PREDICTS[self.settings.tie] and y * x @ w <= self.slack[index]
        return bool(is_near) or self.is_wrong(w, index)

    def focus(self, w: Floats, index: int) -> Focus:
        return VectorFocus(*self.example(index), partial(self.score, index=index))

    def cosines(self, w: Floats, among: Indices) -> Floats:
        return ratios(self.scores(w, among), self.lengths[among] * math.hypot(*w))

    def distances(self, w: Floats, among: Indices) -> Floats | None:
        length = math.hypot(*w[self.bias :])
        return self.scores(w, among) / length if length else None

    @property
    def space(self) -> Space:
        return Space(self.lifted, self.bias)

    def error_counts(self, weights: Floats) -> Indices:
        return error_counts(self, weights)

    def sieve(self, best: Floats) -> Callable[[Floats], Indices]:
        return Sieve(self, best).may_beat
