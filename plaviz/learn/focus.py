"""What one update is about: an x, and the vector whose angle with it decides the score.

Every model and rule comes down to this, and so one picture of the angle serves them all.
"""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Callable

from plaviz.data.dataset import Floats, Indices


class Focus(ABC):
    x: Floats  # as people read it
    y: float
    length: float  # ‖x‖, in the space where it meets w
    rival: int | None = None  # among many classes, the one that is pushed away
    group: Indices | None = None  # the points that x is the sum of, if it is no single one

    @abstractmethod
    def score(self, w: Floats) -> float:
        """w·x, and exactly 0 for a tie."""

    @abstractmethod
    def gain(self, change: Floats) -> float:
        """What that change of w adds to the score."""

    @abstractmethod
    def in_plane(self, w: Floats) -> complex:
        """w in the plane that it spans with x: its length along x, and (imaginary) across."""

    def vector(self, w: Floats) -> Floats:
        """The part of the stored weights that meets x."""
        return w

    def angle(self, w: Floats) -> float | None:
        """Between w and x, in degrees; None if either is 0."""
        flat = self.in_plane(w)
        return math.degrees(cmath.phase(flat)) if flat and self.length else None


class VectorFocus(Focus):
    """Where x and w are written out."""

    def __init__(self, x: Floats, y: float, score: Callable[[Floats], float]) -> None:
        self.x, self.y, self.length, self._score = x, y, math.hypot(*x), score

    def score(self, w: Floats) -> float:
        return self._score(w)

    def gain(self, change: Floats) -> float:
        return float(self.vector(change) @ self.x)

    def in_plane(self, w: Floats) -> complex:
        if not self.length:
            return complex(math.hypot(*self.vector(w)))
        along = self.score(w) / self.length
        across = math.hypot(*(self.vector(w) - along / self.length * self.x))
        return complex(along, across if across > 1e-12 * abs(along) else 0.0)
