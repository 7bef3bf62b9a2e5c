"""The points as the learner sees them, and the one definition of a mistake."""

from functools import cached_property

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.errors import OptionError, counted
from plaviz.learn.settings import Training
from plaviz.learn.update import read_only

# On paper 0.1 + 0.2 - 0.3 is 0. A score this small, relative to its terms, is a tie too.
ROUNDING = 1e-13
EVERY_POINT = slice(None)


class Problem:
    def __init__(self, data: Dataset, settings: Training) -> None:
        self.data, self.eta, self.bias = data, settings.eta, settings.bias
        # Stored by column, which makes X @ w several times faster when there are few features.
        X = np.ones((len(data), data.features + self.bias), order="F")
        X[:, int(self.bias) :] = data.X
        self.X, self.y = read_only(X), data.y
        self.signed = X * self.y[:, None]
        self.signs = self.y.astype(np.int8).data  # y as plain ints, which are quicker one by one
        self.w0 = read_only(self._start(settings.w0))

        squares = np.einsum("ij,ij->i", X, X)
        self.norms = np.sqrt(squares, out=squares)
        sample = slice(None, None, len(X) // 100 + 1)
        typical = np.sort(self.norms[sample])[len(X[sample]) // 2] if len(X) else 1.0
        # No score further from 0 than η times this is a tie. Those within get a closer look.
        self.slack = ROUNDING * typical * self.norms
        if not (X[sample] % 1).any() and not (self.w0 / self.eta % 1).any():
            self.slack = np.minimum(self.slack, 0.5)  # whole numbers have whole scores
        self.tie_is_wrong = self.y != {"mistake": 0, "positive": 1, "negative": -1}[settings.tie]

    def _start(self, w0: tuple[float, ...] | None) -> Floats:
        size = self.X.shape[1]
        if w0 is not None and len(w0) != size:
            layout = "the bias, then " * self.bias + "one for each feature"
            raise OptionError("w0", f"has {counted(len(w0), 'number')}; use {size}: {layout}")
        return np.zeros(size) if w0 is None else np.array(w0)

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def _parts(self) -> Floats:
        """How large the fractions are that each weight is a sum of. Their rounding stays in it."""
        is_whole = (np.floor(self.X) == self.X).all(axis=0) & (self.w0 / self.eta % 1 == 0)
        return np.where(is_whole, 0, np.abs(self.X).max(axis=0, initial=0))

    def _is_tie(self, scores: Floats, w: Floats, X: Floats, eta: float) -> Mask:
        """The closer look, for scores that are within the slack."""
        terms = np.abs(X) @ (np.abs(w) + eta * self._parts * (w != 0))
        return np.asarray(np.abs(scores) <= ROUNDING * terms)

    def scores(
        self, w: Floats, eta: float | None = None, among: Indices | slice = EVERY_POINT
    ) -> Floats:
        """w·x for each point, and exactly 0 for a tie. For w / η, pass an `eta` of 1."""
        X, eta = self.X[among], eta or self.eta
        scores = X @ w
        near = np.flatnonzero(np.abs(scores) <= eta * self.slack[among])
        if scores[near].any():
            scores[near[self._is_tie(scores[near], w, X[near], eta)]] = 0.0
        return scores

    def score(self, w: Floats, index: int, eta: float | None = None) -> float:
        x, eta = self.X[index], eta or self.eta
        score = x @ w
        is_near = 0 < abs(score) <= eta * self.slack[index]
        return 0.0 if not score or (is_near and self._is_tie(score, w, x, eta)) else float(score)

    def is_wrong(self, score: float, index: int) -> bool:
        return bool(self.y[index] * score < 0 if score else self.tie_is_wrong[index])

    def mistakes(
        self, w: Floats, eta: float | None = None, among: Indices | slice = EVERY_POINT
    ) -> Mask:
        scores = self.scores(w, eta, among)
        return np.asarray((self.y[among] * scores < 0) | ((scores == 0) & self.tie_is_wrong[among]))

    def errors(self, w: Floats) -> int:
        return int(np.count_nonzero(self.mistakes(w)))

    def index_of(self, row: int) -> int:
        """The position of the point from that row of the file."""
        matches = np.flatnonzero(self.data.rows == row)
        if not matches.size:
            last = self.data.rows.max(initial=0)
            raise OptionError(
                "picks", f"names row {row}, which is not among the rows in use (1 to {last})"
            )
        return int(matches[0])
