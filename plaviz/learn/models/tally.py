"""Σ aⱼ·K(zⱼ, x) at many places x, kept up as the coefficients a grow."""

from collections import deque
from typing import NamedTuple

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint
from plaviz.learn.kernels import Kernel

REMEMBERED = 6  # a frame asks about a few w's in turn: the old one, the current one, a keeper's


class Sums(NamedTuple):
    coefficients: Floats
    values: Floats
    sizes: Floats  # the same with every term positive, which says how much rounding there can be


class Tally:
    """An update changes one coefficient, and so costs one column of the Gram matrix."""

    def __init__(self, kernel: Kernel, centres: Floats, places: Floats) -> None:
        self._kernel, self._centres, self._places = kernel, centres, np.ascontiguousarray(places.T)
        self._columns: dict[int, Floats] = {}
        self._zero = Sums(np.zeros(len(centres)), np.zeros(len(places)), np.zeros(len(places)))
        self._recent = deque[Sums](maxlen=REMEMBERED)

    def column(self, centre: int) -> Floats:
        if centre in self._columns:
            return self._columns[centre]
        checkpoint()
        column = self._kernel.column(self._places, self._centres[centre])
        if len(self._columns) * len(column) < limits.GRAM_CELLS:  # a picture's grid can be larger
            self._columns[centre] = column
        return column

    def sums(self, coefficients: Floats) -> Sums:
        start, changed = self._nearest(coefficients)
        if not changed.size:
            return start
        values, sizes = start.values.copy(), start.sizes.copy()
        for centre in changed.tolist():
            term = (coefficients[centre] - start.coefficients[centre]) * self.column(centre)
            values += term
            sizes += np.abs(term)
        self._recent.append(found := Sums(coefficients, values, sizes))
        return found

    def _nearest(self, coefficients: Floats) -> tuple[Sums, Indices]:
        """Known sums to go on from. None is ever taken apart, as that would leave its rounding."""
        best, fewest = self._zero, np.flatnonzero(coefficients)
        for known in reversed(self._recent.copy()):  # another thread may be adding to it
            changed = np.flatnonzero(coefficients != known.coefficients)
            has_grown = np.abs(coefficients[changed]) > np.abs(known.coefficients[changed])
            if len(changed) <= len(fewest) and has_grown.all():
                best, fewest = known, changed
            if not fewest.size:
                break
        return best, fewest
