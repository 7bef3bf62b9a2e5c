"""The points as the learner sees them, and the one definition of a mistake."""

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.errors import OptionError, counted
from plaviz.learn.settings import Training
from plaviz.learn.update import read_only

# On paper 0.1 + 0.2 - 0.3 is 0. A score this small, relative to its terms, is a tie too.
ROUNDING = 1e-13
SCORES_AT_ONCE = 500_000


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
        self._slack = ROUNDING * typical * self.norms
        if not (X[sample] % 1).any() and not (self.w0 / self.eta % 1).any():
            self._slack = np.minimum(self._slack, 0.5)  # whole numbers have whole scores
        # A point is a mistake when y·w·x ≤ η times its threshold.
        self.threshold = self._slack
        if settings.tie != "mistake":
            tie_is_right = self.y == (1 if settings.tie == "positive" else -1)
            self.threshold = np.where(tie_is_right, -self._slack - 1e-270, self._slack)
        self._cutoff = self.threshold if self.eta == 1 else self.eta * self.threshold

    def _start(self, w0: tuple[float, ...] | None) -> Floats:
        size = self.X.shape[1]
        if w0 is not None and len(w0) != size:
            layout = "the bias, then " * self.bias + "one for each feature"
            raise OptionError("w0", f"has {counted(len(w0), 'number')}; use {size}: {layout}")
        return np.zeros(size) if w0 is None else np.array(w0)

    def __len__(self) -> int:
        return len(self.y)

    def scores(self, w: Floats) -> Floats:
        """w·x for every point, and exactly 0 for a tie."""
        scores = self.X @ w
        scores[np.abs(scores) <= self.eta * self._slack] = 0.0
        return scores

    def score(self, w: Floats, index: int) -> float:
        score = float(self.X[index] @ w)
        return score if abs(score) > self.eta * self._slack[index] else 0.0

    def is_wrong(self, score: float, index: int) -> bool:
        return bool(self.y[index] * score <= self._cutoff[index])

    def mistakes(self, w: Floats) -> Mask:
        return np.asarray(self.signed @ w <= self._cutoff)

    def errors(self, w: Floats) -> int:
        return int(np.count_nonzero(self.mistakes(w)))

    def error_counts(self, weights: Floats) -> Indices:
        """The number of mistakes that each row of `weights` makes."""
        block = SCORES_AT_ONCE // (len(self) + 1) + 1
        blocks = (weights[start : start + block] for start in range(0, len(weights), block))
        return np.concatenate(
            [(each @ self.signed.T <= self._cutoff).sum(axis=1) for each in blocks]
        )

    def index_of(self, row: int) -> int:
        """The position of the point from that row of the file."""
        matches = np.flatnonzero(self.data.rows == row)
        if not matches.size:
            last = self.data.rows.max(initial=0)
            raise OptionError(
                "picks", f"names row {row}, which is not among the rows in use (1 to {last})"
            )
        return int(matches[0])
