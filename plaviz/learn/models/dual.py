"""The dual form: f(x) = Σ αᵢ·yᵢ·K(xᵢ, x) + b. The stored weights are b, and then each α.

They stand for w = Σ αᵢ·yᵢ·φ(xᵢ), so that αᵢ += η is the same update as w += η·y·φ(x).
"""

import math
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats, Indices, default_names
from plaviz.errors import OptionError
from plaviz.learn.focus import Focus
from plaviz.learn.kernels import kernel_for
from plaviz.learn.models.model import EVERY_POINT, Among, Model, Scorer, Space, ratios
from plaviz.learn.models.tally import Sums, Tally
from plaviz.learn.separability import Separation
from plaviz.learn.settings import Training
from plaviz.learn.update import ROUNDING, read_only


class Dual(Model):
    def __init__(self, data: Dataset, settings: Training, centres: Dataset | None = None) -> None:
        """`centres` are the points that have an α, if those are not `data`."""
        super().__init__(data, settings)
        self.centres, self.kernel = data if centres is None else centres, kernel_for(settings)
        cells = len(self.centres) * max(len(data), len(data.test or ()))
        if cells > limits.GRAM_CELLS:
            size = f"{cells:,} cells, over the limit of {limits.GRAM_CELLS:,}"
            raise OptionError(
                "kernel", f"needs a Gram matrix of {size}; use fewer points, or --map"
            )
        squares = self.kernel.diagonal(data.X)
        if squares.max(initial=0) > limits.FEATURES * limits.MAGNITUDE**2:
            raise OptionError("degree", "would make the scores overflow; pass --standardize")
        self.lengths = np.sqrt(squares + self.bias)
        self.w0 = read_only(np.zeros(self.bias + len(self.centres)))
        self.gram = Tally(self.kernel, self.centres.X, data.X)
        # Whole numbers have whole scores, so there nothing but 0 is a tie.
        is_whole = settings.kernel != "rbf" and not any(
            (d.X % 1).any() for d in (data, self.centres)
        )
        self._widest_tie = self.eta / 2 if is_whole else math.inf

    def judging(self, other: Dataset) -> Self:
        return type(self)(other, self.settings, self.centres)

    def alphas(self, w: Floats) -> Floats:
        return w[self.bias :]

    def sums(self, w: Floats) -> Sums:
        return self.gram.sums(self.alphas(w) * self.centres.y)

    def example(self, index: int) -> tuple[Floats, float]:
        return np.r_[np.ones(int(self.bias)), self.data.X[index]], self.y.item(index)

    def pushing(self, w: Floats, index: int) -> tuple[Floats, float]:
        """Times y, this adds y to b and 1 to the point's α."""
        x, y = np.zeros(len(w)), self.y.item(index)
        x[: self.bias], x[self.bias + index] = 1, y
        return x, y

    def scores(self, w: Floats, among: Among = EVERY_POINT) -> Floats:
        (_, values, sizes), b = self.sums(w), self.offset(w)
        scores = values[among] + b
        slack = np.minimum(ROUNDING * (sizes[among] + abs(b)), self._widest_tie)
        return np.where(np.abs(scores) <= slack, 0.0, scores)

    def scorer(self, places: Floats) -> Scorer:
        tally = Tally(self.kernel, self.centres.X, places)
        return lambda w: tally.sums(self.alphas(w) * self.centres.y).values + self.offset(w)

    def squared_normal(self, w: Floats) -> tuple[float, float]:
        """‖w‖² without the bias, and the rounding that there may be in it."""
        coefficients, values, sizes = self.sums(w)
        square, doubt = coefficients @ values, ROUNDING * (np.abs(coefficients) @ sizes)
        return float(square) if square > doubt else 0.0, float(doubt)

    def has_boundary(self, w: Floats) -> bool:
        return bool(self.squared_normal(w)[0])

    def focus(self, w: Floats, index: int) -> Focus:
        return DualFocus(self, index)

    def cosines(self, w: Floats, among: Indices) -> Floats:
        length = math.sqrt(self.squared_normal(w)[0] + self.offset(w) ** 2)
        return ratios(self.scores(w, among), self.lengths[among] * length)

    def distances(self, w: Floats, among: Indices) -> Floats | None:
        square = self.squared_normal(w)[0]
        return self.scores(w, among) / math.sqrt(square) if square else None

    @cached_property
    def space(self) -> Space | None:
        if (X := self.kernel.coordinates(self.data.X)) is None:
            return None
        lifted = replace(self.data, X=X, names=default_names(X.shape[1]), test=None, target=None)
        return Space(lifted, self.bias)

    @cached_property
    def known_separation(self) -> Separation:
        return self.kernel.separation(self.data.X, self.y)

    def primal(self, weights: Floats) -> Floats:
        assert self.space
        X, coefficients = self.space.data.X, weights[..., self.bias :] * self.y
        normal = coefficients @ X
        normal[np.abs(normal) <= ROUNDING * (np.abs(coefficients) @ np.abs(X))] = 0
        return np.concatenate([weights[..., : self.bias], normal], axis=-1)

    def described(self, w: Floats) -> dict[str, Any]:
        primal = None if self.settings.is_curved else self.primal(w).tolist()
        return {"w": primal, "alpha": self.alphas(w).tolist(), "b": self.offset(w)}


class DualFocus(Focus):
    """An angle needs only w·x, x·x and w·w, and the kernel gives all three."""

    def __init__(self, model: Dual, index: int) -> None:
        self._model, self._index = model, index
        (self.x, self.y), self.length = model.example(index), float(model.lengths[index])

    def score(self, w: Floats) -> float:
        return self._model.score(w, self._index)

    def gain(self, change: Floats) -> float:
        model = self._model
        column = model.gram.column(self._index)
        return float((model.alphas(change) * model.y) @ column) + model.offset(change)

    def in_plane(self, w: Floats) -> complex:
        square, doubt = self._model.squared_normal(w)
        square += self._model.offset(w) ** 2
        if not (square and self.length):
            return complex(math.sqrt(square))
        along = self.score(w) / self.length
        rest = square - along**2
        return complex(along, math.sqrt(rest) if rest > doubt + ROUNDING * square else 0.0)
