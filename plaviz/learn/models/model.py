"""What training, captions and panels may ask of a model."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Self

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.learn.settings import Training

# On paper 0.1 + 0.2 - 0.3 is 0. A sum this small, relative to its terms, is 0 here too.
ROUNDING = 1e-13
EVERY_POINT = slice(None)
TIE_PREDICTS = {"mistake": 0, "positive": 1, "negative": -1}
Among = Indices | slice
Scanner = Callable[[Floats, int, int], int | None]  # w, start, stop: the first mistake's place


class Model(ABC):
    """It holds the points, but no w: a run stores those, and any blend of two is a w too."""

    w0: Floats
    lengths: Floats  # each point's ‖x‖
    space: Dataset  # the points, in the space where the boundary is flat

    def __init__(self, data: Dataset, settings: Training) -> None:
        self.data, self.y, self.settings = data, data.y, settings
        self.eta, self.bias = settings.eta, settings.bias

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def test(self) -> Self | None:
        """The model of the held-out points, if there are any."""
        return None if self.data.test is None else self.judging(self.data.test)

    @property
    @abstractmethod
    def pushes(self) -> Floats:
        """η·y·x, as a row for each point."""

    @abstractmethod
    def example(self, index: int) -> tuple[Floats, float]:
        """That point's x and y, as they stand in w + η·y·x."""

    @abstractmethod
    def score(self, w: Floats, index: int) -> float:
        """w·x, and exactly 0 for a tie."""

    @abstractmethod
    def scores(self, w: Floats, among: Among = EVERY_POINT) -> Floats:
        """The same for many points."""

    @abstractmethod
    def scores_at(self, w: Floats, points: Floats) -> Floats:
        """The scores of any points, given as rows of raw features."""

    @abstractmethod
    def length(self, w: Floats) -> float:
        """‖w‖."""

    @abstractmethod
    def in_plane(self, w: Floats, index: int) -> complex:
        """w in the plane that it spans with that x: its length along x, and (imaginary) across."""

    @abstractmethod
    def judging(self, other: Dataset) -> Self:
        """The model that scores other points, such as a test set's, with this one's weights."""

    @abstractmethod
    def scanner(self, order: Indices) -> Scanner:
        """A quick way to look for a mistake among the points in that order."""

    @abstractmethod
    def error_counts(self, weights: Floats) -> Indices:
        """The number of mistakes that each row of `weights` makes."""

    @abstractmethod
    def sieve(self, best: Floats) -> Callable[[Floats], Indices]:
        """A quick test that gives the rows of some weights that may beat `best`."""

    def is_wrong(self, w: Floats, index: int) -> bool:
        prediction = np.sign(self.score(w, index)) or TIE_PREDICTS[self.settings.tie]
        return bool(prediction != self.y[index])

    def mistakes(self, w: Floats, among: Among = EVERY_POINT) -> Mask:
        scores, y = self.scores(w, among), self.y[among]
        tie_is_wrong = y != TIE_PREDICTS[self.settings.tie]
        return np.asarray((y * scores < 0) | ((scores == 0) & tie_is_wrong))

    def errors(self, w: Floats) -> int:
        return int(np.count_nonzero(self.mistakes(w)))

    def may_pick(self, w: Floats, index: int) -> bool:
        """Whether a forced pick counts as a mistake."""
        return self.is_wrong(w, index)

    def angle(self, w: Floats, index: int) -> float | None:
        """Between w and that x, in degrees; None if either is 0."""
        flat = self.in_plane(w, index)
        return float(np.angle(flat, deg=True)) if flat and self.lengths[index] else None
