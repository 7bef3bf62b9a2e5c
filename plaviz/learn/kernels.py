"""The kernels: K(x, z) is the inner product of φ(x) and φ(z), found without making either."""

import math
from abc import ABC, abstractmethod

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Floats
from plaviz.learn.maps import monomials, powers, products
from plaviz.learn.separability import Overlap, Separation
from plaviz.learn.settings import Training
from plaviz.learn.update import ROUNDING

FACTORED_POINTS = 500  # up to this many, coordinates can be had from the whole Gram matrix


class Kernel(ABC):
    @abstractmethod
    def column(self, places: Floats, z: Floats) -> Floats:
        """K(x, z) for every x. Each x is a column of `places`, which is the quicker way round."""

    @abstractmethod
    def diagonal(self, X: Floats) -> Floats:
        """K(x, x) for each row."""

    @abstractmethod
    def coordinates(self, X: Floats) -> Floats | None:
        """A row φ(x) for each row, unless they would be too many."""

    def separation(self, X: Floats, y: Floats) -> Separation:
        """Whether the points are separable in its space, where that is known without a solver."""
        return None


class Polynomial(Kernel):
    """(x·z + offset)^degree."""

    def __init__(self, offset: int, degree: int) -> None:
        self.offset, self.degree = offset, degree

    def column(self, places: Floats, z: Floats) -> Floats:
        inner = z @ places + self.offset
        inner[np.abs(inner) <= ROUNDING * (np.abs(z) @ np.abs(places))] = 0  # as it is on paper
        return np.asarray(inner**self.degree)

    def diagonal(self, X: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.asarray((np.einsum("ij,ij->i", X, X) + self.offset) ** self.degree)

    def coordinates(self, X: Floats) -> Floats | None:
        if not self.offset:  # in one layout, or a sum's last digit would depend on the source
            return np.ascontiguousarray(X)
        count = math.comb(X.shape[1] + self.degree, self.degree)
        if count > limits.FEATURES:
            return None
        terms = monomials(X.shape[1], self.degree)
        # How often each monomial turns up when the power is multiplied out.
        ways = [
            math.perm(self.degree, len(term))
            / math.prod(math.factorial(n) for _, n in powers(term))
            for term in terms
        ]
        return np.c_[np.ones(len(X)), products(X, terms) * np.sqrt(ways)]


class Gaussian(Kernel):
    """exp(−γ·‖x − z‖²)."""

    def __init__(self, gamma: float) -> None:
        self.gamma = gamma

    def column(self, places: Floats, z: Floats) -> Floats:
        offsets = places - z[:, None]
        return np.asarray(np.exp(-self.gamma * np.einsum("ij,ij->j", offsets, offsets)))

    def diagonal(self, X: Floats) -> Floats:
        return np.ones(len(X))

    def coordinates(self, X: Floats) -> Floats | None:
        """Its space has no end, but n points span only n dimensions of it."""
        if not 0 < len(X) <= FACTORED_POINTS:
            return None
        places = np.ascontiguousarray(X.T)
        spreads, axes = np.linalg.eigh([self.column(places, z) for z in X])
        is_real = spreads > ROUNDING * spreads.max()
        return np.asarray(axes[:, is_real] * np.sqrt(spreads[is_real]))

    def separation(self, X: Floats, y: Floats) -> Separation:
        """The φ(x) of different points are independent, so only twins can stand in the way."""
        _, firsts, groups = np.unique(X + 0.0, axis=0, return_index=True, return_inverse=True)
        twins = np.flatnonzero(y != y[firsts[groups]])
        if not twins.size:
            return True
        return Overlap(np.array([firsts[groups[twins[0]]], twins[0]]), np.full(2, 0.5))


def kernel_for(settings: Training) -> Kernel:
    if settings.kernel == "rbf":
        return Gaussian(settings.gamma)
    return Polynomial(1, settings.degree) if settings.kernel == "poly" else Polynomial(0, 1)
