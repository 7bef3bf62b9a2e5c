"""Arrows, arcs and other figures, as marks."""

import cmath
import math

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices, Mask
from plaviz.picture.geometry import Box, Points, unit
from plaviz.picture.markers import MARKER_OF, OUTLINES
from plaviz.picture.marks import Dots, Layer, Shape, area, line
from plaviz.story.text import class_tones

_QUARTER = [cmath.rect(1, math.pi / 2 * step / 5) for step in range(6)]


def arrow(tail: complex, tip: complex, tone: str, width: float = 4.5, role: str = "") -> Shape:
    """One polygon. Its first vertex is exactly the tip, and its middle one exactly the tail."""
    length, along = abs(tip - tail), unit(tip - tail)
    head = min(3.2 * width + 6, 0.7 * length)
    barb, shaft = 0.42j * head * along, 0.5j * min(width, 0.5 * head) * along
    back, neck = tip - head * along, tip - 0.85 * head * along
    side = (back + barb, neck + shaft, tail + shaft)
    other = (tail - shaft, neck - shaft, back - barb)
    return area((tip, *side, tail, *other), tone, role=role)


def arc(centre: complex, start: complex, sweep: float, radius: float) -> list[complex]:
    """From the direction `start`, through `sweep` radians anticlockwise."""
    steps, first = max(2, int(abs(sweep) / 0.09)), unit(start) * radius
    return [centre + first * cmath.rect(1, sweep * step / steps) for step in range(steps + 1)]


UNIT_CIRCLE = arc(0, 1, 2 * math.pi, 1)


def circle(centre: complex, radius: float) -> list[complex]:
    return [centre + radius * point for point in UNIT_CIRCLE]


def right_angle(
    corner: complex, one: complex, other: complex, tone: str, size: float = 12, role: str = ""
) -> Shape:
    return line(
        (corner + size * one, corner + size * (one + other), corner + size * other),
        tone,
        1.6,
        role=role,
    )


def rounded(box: Box, tone: str, radius: float = 8, alpha: float = 1.0, role: str = "") -> Shape:
    radius = min(radius, box.width / 2, box.height / 2)
    centres = Box(
        box.left + radius, box.bottom + radius, box.right - radius, box.top - radius
    ).corners
    turns = (-1, -1j, 1, 1j)
    points = (
        c + radius * turn * step
        for c, turn in zip(centres, turns, strict=True)
        for step in _QUARTER
    )
    return area(points, tone, alpha, role)


def frame_of(box: Box, tone: str = "grid", width: float = 1.2) -> Shape:
    return line((*box.corners, box.corners[0]), tone, width, role="frame")


def class_tone(y: float) -> str:
    return "positive" if y > 0 else "negative"


def scatter(
    points: Points, data: Dataset, indices: Indices, mistakes: Mask, radius: float | Floats
) -> Layer:
    """Classes differ in shape as well as colour, and each mistake has a ring.

    `points` are the places of those at `indices`, and `mistakes` is for all of the data.
    """
    if isinstance(radius, np.ndarray):  # the large ones first, so that they hide no other
        groups = [(radius == each, each) for each in np.unique(radius)[::-1].tolist()]
        layers = [scatter(points[at], data, indices[at], mistakes, r) for at, r in groups]
        return tuple(mark for layer in layers for mark in layer) or scatter(
            points, data, indices, mistakes, 1.0
        )
    labels, wrong = data.labels[indices], points[mistakes[indices]]
    return (
        Dots(wrong, "ring", 1.5 * radius + 1.5, "mistake", min(0.28 * radius, 2.7), "mistakes"),
        *(
            Dots(points[labels == label], MARKER_OF[tone], radius, tone, role="points")
            for label, tone in enumerate(class_tones(len(data.classes)))
        ),
    )


def class_dot(point: complex, tone: str, radius: float) -> Shape:
    """One point, as a mark that compares by value."""
    if outline := OUTLINES.get(MARKER_OF[tone]):
        return area((point + radius * corner for corner in outline), tone)
    return area(circle(point, radius), tone)


def spotlight(point: complex, own: str, radius: float, tone: str) -> tuple[Shape, ...]:
    """The picked point in its `own` tone, lifted above its neighbours, which still show through."""
    ring = circle(point, radius)
    return area(ring, "paper", 0.6), line(ring, tone, 4.0), class_dot(point, own, 0.56 * radius)


def leader(point: complex, radius: float, name: Box) -> Shape:
    """From a ring round the point to its name."""
    edge = name.nearest(point)
    return line((point + radius * unit(edge - point), edge), "ink", 1.6)


def along(start: complex, end: complex, *, spacing: float = 9.0) -> Points:
    """Points along a segment, for labels to keep clear of."""
    return np.asarray(
        start + (end - start) * np.linspace(0, 1, int(abs(end - start) / spacing) + 2)
    )


def diamond(at: complex) -> Shape:
    """A threshold."""
    corners = tuple(at + 9 * way for way in (1, 1j, -1, -1j, 1))
    return Shape(corners, "ink", 2.4, "paper", role="threshold")
