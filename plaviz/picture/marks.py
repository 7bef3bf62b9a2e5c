"""The few kinds of mark that every picture is made of.

Marks are plain values in the picture's own units. They compare by value, which is how a frame
finds out what it need not draw again. A tone names a colour of the theme, and a role says what
the mark stands for, such as "line" or "points".
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.picture.geometry import Box, Points
from plaviz.story.text import Text

LEVELS = 127  # of an image's colour, on each side of 0
DASHED, DOTTED = (7.0, 6.0), (0.1, 6.0)


class Shape(NamedTuple):
    """A polygon if it has a fill, otherwise an open line."""

    points: tuple[complex, ...]
    stroke: str = ""
    width: float = 0.0
    fill: str = ""
    dashes: tuple[float, ...] = ()
    alpha: float = 1.0
    holes: tuple[tuple[complex, ...], ...] = ()  # each runs the other way round from `points`
    role: str = ""

    @property
    def box(self) -> Box:
        return Box.enclosing(self.points).padded(self.width / 2)


@dataclass(frozen=True, eq=False)
class Dots:
    """One marker at many places. Compared by identity, so a panel keeps those that stay."""

    points: Points
    marker: str  # disc, ring, or one in markers.py
    radius: float
    tone: str
    width: float = 0.0  # of a ring's line
    role: str = ""

    @property
    def box(self) -> Box:
        return Box.enclosing(self.points).padded(1.3 * self.radius)


@dataclass(frozen=True, eq=False)
class Image:
    """Cells that go from one tone at -1, through the paper at 0, to another at +1."""

    box: Box
    values: Floats  # the top row first
    tones: tuple[str, str] = ("negative", "positive")
    role: str = ""

    @property
    def levels(self) -> Indices:
        return np.round(LEVELS * self.values.clip(-1, 1)).astype(np.intp)


class Label(NamedTuple):
    text: Text
    at: complex  # the left end of the text, half way up its capitals
    width: float
    size: float
    lang: str
    tone: str = "ink"
    face: str = "regular"
    upright: bool = True  # or turned to read upward
    align: float = 0.0  # the share of its width that stays put if another font is used
    role: str = ""

    @property
    def box(self) -> Box:
        x, y, half = self.at.real, self.at.imag, 0.56 * self.size
        if self.upright:
            return Box(x, y - half, x + self.width, y + half)
        return Box(x - half, y, x + half, y + self.width)


Mark = Shape | Dots | Image | Label
Layer = tuple[Mark, ...]


class Tile(NamedTuple):
    """A rectangle of the picture. Its layers go from the steadiest to the most changeable."""

    box: Box
    layers: tuple[Layer, ...]

    @property
    def marks(self) -> list[Mark]:
        """Those that have something to draw, from the bottom up."""
        marks = (mark for layer in self.layers for mark in layer)
        return [mark for mark in marks if not isinstance(mark, Shape | Dots) or len(mark.points)]


def line(
    points: Iterable[complex],
    tone: str,
    width: float,
    dashes: tuple[float, ...] = (),
    role: str = "",
) -> Shape:
    return Shape(tuple(points), tone, width, dashes=dashes, role=role)


def area(points: Iterable[complex], tone: str, alpha: float = 1.0, role: str = "") -> Shape:
    return Shape(tuple(points), fill=tone, alpha=alpha, role=role)


def in_role(role: str, marks: Iterable[Shape | Label]) -> tuple[Shape | Label, ...]:
    return tuple(mark._replace(role=role) for mark in marks)
