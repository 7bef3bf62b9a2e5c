"""Labelled points."""

from dataclasses import dataclass, replace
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
    y: Floats  # -1 or +1
    rows: Indices  # each point's data row in its file, from 1
    names: tuple[str, ...]
    classes: tuple[str, str] = ("-1", "+1")
    test: Dataset | None = None
    target: Floats | None = None  # the w that labelled generated points, bias first
    standardized: bool = False

    def __len__(self) -> int:
        return len(self.y)

    @property
    def features(self) -> int:
        return int(self.X.shape[1])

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

    def renamed(self, names: tuple[str, ...] | None, classes: tuple[str, str] | None) -> Self:
        if names and len(names) != self.features:
            advice = f"give one for each feature: {listed(list(self.names))}"
            raise OptionError("names", f"has {counted(len(names), 'name')}; {advice}")
        test = None if self.test is None else self.test.renamed(names, classes)
        return replace(self, names=names or self.names, classes=classes or self.classes, test=test)

    def with_features(self, chosen: list[int]) -> Self:
        test = None if self.test is None else self.test.with_features(chosen)
        names = tuple(self.names[index] for index in chosen)
        return replace(self, X=self.X[:, chosen], names=names, test=test, target=None)

    def with_classes_swapped(self) -> Self:
        test = None if self.test is None else self.test.with_classes_swapped()
        target = None if self.target is None else -self.target
        return replace(self, y=-self.y, classes=self.classes[::-1], test=test, target=target)

    def with_point(self, x: Floats, y: float) -> Self:
        row = self.rows.max(initial=0) + 1
        X = np.vstack([self.X, x])
        return replace(self, X=X, y=np.append(self.y, y), rows=np.append(self.rows, row))

    def without_point(self, index: int) -> Self:
        keep = np.arange(len(self)) != index
        return replace(self, X=self.X[keep], y=self.y[keep], rows=self.rows[keep])

    def with_moved(self, index: int, x: Floats) -> Self:
        X = self.X.copy()
        X[index] = x
        return replace(self, X=X)

    def with_flipped(self, index: int) -> Self:
        return replace(self, y=np.where(np.arange(len(self)) == index, -self.y, self.y))


def numbered(X: Floats, y: Floats, names: tuple[str, ...] = ()) -> Dataset:
    """A dataset whose rows are 1, 2, 3, ... and whose features are x1, x2, ... unless named."""
    return Dataset(X, y, np.arange(1, len(y) + 1), names or default_names(X.shape[1]))


def default_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{number}" for number in range(1, count + 1))
