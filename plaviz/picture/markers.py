"""The marker of each class. All have about the area of a disc of radius 1."""

import cmath
import math

from plaviz.story.text import class_tones

Outline = tuple[complex, ...]


def _regular(corners: int, radius: float, first: float = 90) -> Outline:
    return tuple(
        cmath.rect(radius, math.radians(first + 360 * n / corners)) for n in range(corners)
    )


_ARM = (1.2 - 0.42j, 1.2 + 0.42j, 0.42 + 0.42j)
_PLUS = tuple(turn * corner for turn in (1, 1j, -1, -1j) for corner in _ARM)

OUTLINES: dict[str, Outline] = {
    "triangle": _regular(3, 1.3),
    "square": _regular(4, 1.22, 45),
    "diamond": _regular(4, 1.28),
    "wedge": _regular(3, 1.3, -90),
    "plus": _PLUS,
    "star": tuple((1, 0.5)[n % 2] * corner for n, corner in enumerate(_regular(10, 1.3))),
    "cross": tuple(corner * cmath.rect(1, math.pi / 4) for corner in _PLUS),
    "hourglass": (-0.9 + 0.9j, -0.25 + 0j, -0.9 - 0.9j, 0.9 - 0.9j, 0.25 + 0j, 0.9 + 0.9j),
    "dome": tuple(corner - 0.5j for corner in _regular(16, 1.2, 0)[:9]),
}
MARKER_OF = {"positive": "disc", "negative": "triangle"} | dict(
    zip(class_tones(1 + len(OUTLINES)), ("disc", *OUTLINES), strict=True)
)
