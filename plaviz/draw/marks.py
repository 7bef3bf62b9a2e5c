"""The few kinds of mark that every picture is made of.

Marks are plain values in the picture's own units. They compare by value, which is how a frame
finds out what it need not draw again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from plaviz.draw import typeset
from plaviz.draw.geometry import Box, Points
from plaviz.story.wording import Text

DASHED, DOTTED = (7.0, 6.0), (0.1, 6.0)


class Shape(NamedTuple):
    """A polygon if it has a fill, otherwise an open line."""

    points: tuple[complex, ...]
    stroke: str = ""
    width: float = 0.0
    fill: str = ""
    dashes: tuple[float, ...] = ()
    alpha: float = 1.0


@dataclass(frozen=True, eq=False)
class Dots:
    """One marker at many places. Compared by identity, so a panel keeps those that stay."""

    points: Points
    marker: str  # disc, triangle or ring
    radius: float
    tone: str
    width: float = 0.0  # of a ring's line


class Label(NamedTuple):
    text: Text
    at: complex  # the left end of the text, half way up its capitals
    size: float
    lang: str
    tone: str = "ink"
    face: str = "regular"
    upright: bool = True  # or turned to read upward

    @property
    def box(self) -> Box:
        width, half = typeset.width(self.text, self.size, self.lang, self.face), 0.56 * self.size
        x, y = self.at.real, self.at.imag
        return (
            Box(x, y - half, x + width, y + half)
            if self.upright
            else Box(x - half, y, x + half, y + width)
        )


Mark = Shape | Dots | Label
Layer = tuple[Mark, ...]


class Tile(NamedTuple):
    """A rectangle of the picture. Its layers go from the steadiest to the most changeable."""

    box: Box
    layers: tuple[Layer, ...]


def line(
    points: Iterable[complex], tone: str, width: float, dashes: tuple[float, ...] = ()
) -> Shape:
    return Shape(tuple(points), tone, width, dashes=dashes)


def area(points: Iterable[complex], tone: str, alpha: float = 1.0) -> Shape:
    return Shape(tuple(points), fill=tone, alpha=alpha)
