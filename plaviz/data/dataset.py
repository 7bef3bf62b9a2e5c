"""Labelled points."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plaviz import limits
from plaviz.errors import OptionError, PlavizError, counted, listed

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Dataset:
    X: Floats  # a row for each point, without x0
    y: Floats  # -1 or +1; with more than two classes, the class's number from 1
    rows: Indices  # each point's data row in its file, from 1
    names: tuple[str, ...]
    classes: tuple[str, ...] = ("-1", "+1")
    test: Dataset | None = None
    target: Floats | None = None  # the w that labelled generated points, bias first
    standardized: bool = False

    def __len__(self) -> int:
        return len(self.y)

    @property
    def features(self) -> int:
        return int(self.X.shape[1])

    @cached_property
    def labels(self) -> Indices:
        """Each point's place in `classes`."""
        return np.searchsorted(class_codes(len(self.classes)), self.y)

    def standardize(self) -> Self:
        """Scale each feature to mean 0 and deviation 1, and the test points with it."""
        if not len(self):
            return self
        # Dividing by a power of two is exact, and keeps the squares from overflowing.
        unit = np.ldexp(1.0, np.frexp(np.abs(self.X).max(axis=0))[1] - 1)
        varies = self.X.min(axis=0) < self.X.max(axis=0)
        mean = np.where(varies, (self.X / unit).mean(axis=0) * unit, self.X[0])
        deviation = np.where(varies, (self.X / unit).std(axis=0) * unit, 1.0)
        test, target = self.test, self.target
        if test is not None:
            test = replace(test, X=(test.X - mean) / deviation)
        if target is not None:
            target = np.r_[target[0] + target[1:] @ mean, target[1:] * deviation]
        X = (self.X - mean) / deviation
        return replace(self, X=X, test=test, target=target, standardized=True)

    def require_safe_scale(self, source: str) -> None:
        """Refuse values whose products would overflow, or vanish."""
        largest = max(self.X.max(initial=0), -self.X.min(initial=0))
        if largest > limits.MAGNITUDE or 0 < largest < 1 / limits.MAGNITUDE:
            point, feature = np.unravel_index(np.abs(self.X).argmax(), self.X.shape)
            effect = "large that w would overflow" if largest > 1 else "small that w·x would vanish"
            raise PlavizError(
                f"{source}, row {self.rows[point]}, column {self.names[feature]}: "
                f"{self.X[point, feature]:g} is so {effect}; pass --standardize"
            )
        if self.test is not None:
            self.test.require_safe_scale(f"the test data of {source}")

    def renamed(self, names: tuple[str, ...] | None, classes: tuple[str, ...] | None) -> Self:
        if names and len(names) != self.features:
            advice = f"give one for each feature: {listed(list(self.names))}"
            raise OptionError("names", f"has {counted(len(names), 'name')}; {advice}")
        if classes and len(classes) != len(self.classes):
            advice = f"give one for each class: {listed(list(self.classes), limits.CLASSES)}"
            raise OptionError("class_names", f"has {len(classes)} names; {advice}")
        test = None if self.test is None else self.test.renamed(names, classes)
        return replace(self, names=names or self.names, classes=classes or self.classes, test=test)

    def with_features(self, chosen: list[int]) -> Self:
        test = None if self.test is None else self.test.with_features(chosen)
        names = tuple(self.names[index] for index in chosen)
        return replace(self, X=self.X[:, chosen], names=names, test=test, target=None)

    def with_classes(self, chosen: list[int]) -> Self:
        """Only the points of the classes at these places, which take that order."""
        codes = np.zeros(len(self.classes))
        codes[chosen] = class_codes(len(chosen))
        y = codes[self.labels]
        return replace(
            self,
            X=self.X[y != 0],
            y=y[y != 0],
            rows=self.rows[y != 0],
            classes=tuple(self.classes[place] for place in chosen),
            test=None if self.test is None else self.test.with_classes(chosen),
            target=None if self.target is None else codes[-1] * self.target,
        )

    def with_point(self, x: Floats, label: int) -> Self:
        X, y = np.vstack([self.X, x]), np.append(self.y, class_codes(len(self.classes))[label])
        return replace(self, X=X, y=y, rows=np.append(self.rows, self.rows.max(initial=0) + 1))

    def without_point(self, index: int) -> Self:
        keep = np.arange(len(self)) != index
        return replace(self, X=self.X[keep], y=self.y[keep], rows=self.rows[keep])

    def with_moved(self, index: int, x: Floats) -> Self:
        X = self.X.copy()
        X[index] = x
        return replace(self, X=X)

    def with_flipped(self, index: int) -> Self:
        """That point goes to the next class."""
        y = self.y.copy()
        y[index] = np.roll(class_codes(len(self.classes)), -1)[self.labels[index]]
        return replace(self, y=y)


def class_codes(count: int) -> Floats:
    """The y of each class."""
    return np.array([-1.0, 1.0]) if count == 2 else np.arange(1.0, count + 1)


def numbered(X: Floats, y: Floats, names: tuple[str, ...] = ()) -> Dataset:
    """A dataset whose rows are 1, 2, 3, ... and whose features are x1, x2, ... unless named."""
    return Dataset(X, y, np.arange(1, len(y) + 1), names or default_names(X.shape[1]))


def default_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{number}" for number in range(1, count + 1))
