"""What training, captions and panels may ask of a model."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.errors import OptionError, counted
from plaviz.learn.focus import Focus
from plaviz.learn.separability import Separation
from plaviz.learn.settings import Training
from plaviz.learn.update import Update, read_only
from plaviz.progress import Meter

EVERY_POINT = slice(None)
TIE_PREDICTS = {"mistake": 0, "positive": 1, "negative": -1}
Among = Indices | slice
Scanner = Callable[[Floats, int, int], int | None]  # w, start, stop: the first mistake's place
Scorer = Callable[[Floats], Floats]  # the scores of some places, under any w


class Space(NamedTuple):
    """The points, where the boundary is flat and w is an ordinary vector."""

    data: Dataset
    bias: bool


class Model(ABC):
    """It holds the points, but no w: a run stores those, and any blend of two is a w too."""

    w0: Floats
    lengths: Floats  # each point's ‖x‖, in the space where it meets w

    def __init__(self, data: Dataset, settings: Training) -> None:
        self.data, self.y, self.settings = data, data.y, settings
        self.eta, self.bias = settings.eta, settings.bias

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def test(self) -> Self | None:
        """The model of the held-out points, if there are any."""
        return None if self.data.test is None else self.judging(self.data.test)

    def start(self, size: int, layout: str) -> Floats:
        """The first w. `layout` explains its components, if the wrong number are given."""
        given = self.settings.w0
        if given is not None and len(given) != size:
            raise OptionError("w0", f"has {counted(len(given), 'number')}; use {size}: {layout}")
        return read_only(np.zeros(size) if given is None else np.array(given))

    def judging(self, other: Dataset) -> Self:
        """The model that scores other points, such as a test set's, with this one's weights."""
        return type(self)(other, self.settings)

    @abstractmethod
    def example(self, index: int) -> tuple[Floats, float]:
        """That point's x and y, as people read them."""

    @abstractmethod
    def pushing(self, w: Floats, index: int) -> tuple[Floats, float]:
        """Its x and y, as they stand in w + η·y·x among the stored weights."""

    @cached_property
    def pushes(self) -> Floats:
        """η·y·x, as a row for each point. Marking needs it, and is only for a `Linear` model."""
        raise NotImplementedError

    @abstractmethod
    def scores(self, w: Floats, among: Among = EVERY_POINT) -> Floats:
        """w·x for many points, and exactly 0 for a tie."""

    @abstractmethod
    def scorer(self, places: Floats) -> Scorer:
        """For any places, given as rows of raw features."""

    @abstractmethod
    def focus(self, w: Floats, index: int) -> Focus:
        """That point, as it stands to the part of w that it would push."""

    @abstractmethod
    def cosines(self, w: Floats, among: Indices) -> Floats:
        """Of those points' angles; NaN where there is none."""

    @abstractmethod
    def distances(self, w: Floats, among: Indices) -> Floats | None:
        """Signed, from the boundary, in the space where that is flat. None if there is none."""

    @property
    @abstractmethod
    def space(self) -> Space | None:
        """None if it is too large to write out."""

    @property
    def known_separation(self) -> Separation:
        """Whether the points are separable, where that is known without a solver."""
        return None

    @property
    def radius(self) -> float:
        """The length of the longest push, for η = 1."""
        return float(self.lengths.max(initial=0))

    def primal(self, weights: Floats) -> Floats:
        """One w, or rows of them, as vectors in `space`."""
        return weights

    def offset(self, w: Floats) -> float:
        """b, or 0 if there is none."""
        return float(w[0]) if self.bias else 0.0

    def has_boundary(self, w: Floats) -> bool:
        return bool(w[self.bias :].any())

    def described(self, w: Floats) -> dict[str, Any]:
        """For a result in JSON."""
        return {"w": w.tolist()}

    def event(self, index: int, old: Floats, new: Floats) -> Update:
        """An update, as a user is given it."""
        x, y = self.example(index)
        return Update(index, x, int(y), old, new)

    def class_scores(self, w: Floats, among: Among) -> Floats:
        """What `scorer` gives at those points, but exactly 0 for a tie."""
        return self.scores(w, among)

    def score(self, w: Floats, index: int) -> float:
        return self.scores(w, slice(index, index + 1)).item()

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
        return self.focus(w, index).angle(w)

    # A model may know quicker ways to do these three.

    def scanner(self, order: Indices) -> Scanner:
        """A way to look for a mistake among the points in that order."""

        def first_mistake(w: Floats, start: int, stop: int) -> int | None:
            wrong = self.mistakes(w, order[start:stop])
            return start + int(wrong.argmax()) if wrong.any() else None

        return first_mistake

    def error_counts(self, weights: Floats) -> Indices:
        """The number of mistakes that each row of `weights` makes."""
        counts = np.zeros(len(weights), np.intp)
        with Meter("counting mistakes", total=len(weights), unit="update") as meter:
            for nth, w in enumerate(weights):
                meter.reach(nth)
                counts[nth] = self.errors(w)
        return counts

    def sieve(self, best: Floats) -> Callable[[Floats], Indices]:
        """A test that gives the rows of some weights that may beat `best`."""
        return lambda weights: np.arange(len(weights))


def ratios(above: Floats, below: Floats) -> Floats:
    """NaN where there is nothing to divide by."""
    return np.asarray(above / np.where(below == 0, np.nan, below))
