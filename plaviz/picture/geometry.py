"""Plane geometry. A point on screen is a complex number, with y upward."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, centre: complex, size: complex) -> Box:
        low, high = centre - size / 2, centre + size / 2
        return cls(low.real, low.imag, high.real, high.imag)

    @classmethod
    def enclosing(cls, points: Sequence[complex] | Points) -> Box:
        x, y = np.real(points).tolist(), np.imag(points).tolist()
        return cls(min(x), min(y), max(x), max(y))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.bottom + self.top) / 2

    @property
    def corners(self) -> tuple[complex, ...]:
        left, bottom, right, top = self
        return (
            complex(left, bottom),
            complex(right, bottom),
            complex(right, top),
            complex(left, top),
        )

    def inset(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Shrink by these margins, which give way together in a box too small for them."""
        across = min(1.0, 0.8 * self.width / max(left + right, 1))
        up = min(1.0, 0.8 * self.height / max(bottom + top, 1))
        return Box(
            self.left + left * across,
            self.bottom + bottom * up,
            self.right - right * across,
            self.top - top * up,
        )

    def padded(self, margin: float) -> Box:
        return self.inset(-margin, -margin, -margin, -margin)

    def contains(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.bottom <= point.imag <= self.top

    def holds(self, points: Points) -> NDArray[np.bool_]:
        x, y = points.real, points.imag
        return (self.left <= x) & (x <= self.right) & (self.bottom <= y) & (y <= self.top)

    def nearest(self, point: complex, size: complex = 0) -> complex:
        """The closest centre at which something of that size is inside the box."""
        half = size / 2
        return complex(
            min(max(point.real, self.left + half.real), self.right - half.real),
            min(max(point.imag, self.bottom + half.imag), self.top - half.imag),
        )

    def clipped(self, polygon: list[complex]) -> list[complex]:
        """The part of a convex polygon that is inside."""
        for corner, inward in zip(self.corners, (1j, -1, -1j, 1), strict=True):
            polygon = HalfPlane(inward, corner, 0).within(polygon)[0]
        return polygon

    def overlap(self, other: Box) -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.top, other.top) - max(self.bottom, other.bottom)
        return max(width, 0) * max(height, 0)

    def columns(self, weights: Sequence[float]) -> list[Box]:
        edges = _divide(self.left, self.right, weights)
        return [self._replace(left=left, right=right) for left, right in edges]

    def rows(self, weights: Sequence[float]) -> list[Box]:
        """From the top down."""
        edges = _divide(self.top, self.bottom, weights)
        return [self._replace(top=top, bottom=bottom) for top, bottom in edges]

    def equal_columns(self, count: int) -> list[Box]:
        return self.columns([1] * count)

    def equal_rows(self, count: int) -> list[Box]:
        return self.rows([1] * count)

    def cut_top(self, height: float) -> list[Box]:
        """A band of that height, and what is below it."""
        return self.rows([height, self.height - height])

    def cut_bottom(self, height: float) -> list[Box]:
        """What is above a band of that height, and the band."""
        return self.rows([self.height - height, height])

    def reach(self, start: complex, direction: complex) -> float:
        """How far a ray from a point inside goes before it leaves."""
        spans = (
            (direction.real, self.left - start.real, self.right - start.real),
            (direction.imag, self.bottom - start.imag, self.top - start.imag),
        )
        return min(
            ((high if speed > 0 else low) / speed for speed, low, high in spans if speed), default=0
        )


def _divide(start: float, end: float, weights: Sequence[float]) -> list[tuple[float, float]]:
    shares = np.cumsum([0, *weights]) / sum(weights)
    edges = [start + (end - start) * share for share in shares[:-1].tolist()] + [end]
    return list(pairwise(edges))


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def convex_hull(points: Points) -> list[complex]:
    """Its corners, anticlockwise. Unlike SciPy's, it takes points that lie on one line."""

    def chain(ordered: list[complex]) -> list[complex]:
        kept: list[complex] = []
        for point in ordered:
            while len(kept) > 1 and dot(1j * (kept[-1] - kept[-2]), point - kept[-1]) <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = _outer(np.unique(points)).tolist()
    return chain(ordered) + chain(ordered[::-1]) or ordered


def _outer(points: Points) -> Points:
    """All but those that lie inside the farthest ones in 16 directions, and so are no corner."""
    if len(points) < 50:
        return points
    ways = np.exp(-2j * np.pi * np.arange(16) / 16)[:, None]
    ring = points[(ways * points).real.argmax(axis=1), None]
    edges = np.roll(ring, -1) - ring
    is_left = (edges.conjugate() * (points - ring)).imag > 0
    return points[~(is_left | (edges == 0)).all(axis=0)]


def cut[Vertex: (complex, NDArray[np.float64])](
    polygon: Sequence[Vertex], levels: Sequence[float]
) -> tuple[list[Vertex], list[Vertex]]:
    """Cut a convex polygon where a linear function, with these levels at its corners, is 0.

    Returns the positive part, and the ends of the cut.
    """
    kept, ends = [], []
    for index, (here, level) in enumerate(zip(polygon, levels, strict=True)):
        before, earlier = polygon[index - 1], levels[index - 1]
        if (earlier > 0) != (level > 0):
            ends.append(before + (here - before) * (earlier / (earlier - level)))
            kept.append(ends[-1])
        if level > 0:
            kept.append(here)
    return kept, ends


class HalfPlane(NamedTuple):
    """The points p with dot(normal, p - origin) + level > 0."""

    normal: complex
    origin: complex
    level: float

    def at(self, point: complex) -> float:
        return dot(self.normal, point - self.origin) + self.level

    def within(self, polygon: Sequence[complex]) -> tuple[list[complex], list[complex]]:
        """The part of a convex polygon that it covers, and its edge there."""
        return cut(polygon, [self.at(corner) for corner in polygon])

    def foot(self, point: complex) -> complex:
        """The point of the edge that is closest to `point`."""
        return point - unit(self.normal) * (self.at(point) / abs(self.normal))
