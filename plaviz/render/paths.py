"""Marks in matplotlib's terms."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.path import Path
from numpy.typing import NDArray

from plaviz.data.dataset import Floats
from plaviz.picture.markers import OUTLINES
from plaviz.picture.marks import LEVELS, Image, Shape
from plaviz.picture.theme import THEMES


def pairs(points: Any) -> Floats:
    """Complex numbers as rows of x and y."""
    return np.ascontiguousarray(points, complex).view(float).reshape(-1, 2)


MARKERS = {
    "disc": Path.unit_circle(),
    "ring": Path.unit_circle(),
    **{name: Path(pairs([*outline, 0]), closed=True) for name, outline in OUTLINES.items()},
}


def path_of(shape: Shape) -> Path:
    if not shape.holes:
        return Path(pairs(shape.points))
    rings = (Path(pairs([*ring, 0]), closed=True) for ring in (shape.points, *shape.holes))
    return Path.make_compound_path(*rings)


@cache
def ramp(tones: tuple[str, str], theme: str) -> NDArray[np.uint8]:
    """RGBA for the values from -1 to 1."""
    colours = [THEMES[theme][tone] for tone in (tones[0], "paper", tones[1])]
    blend = LinearSegmentedColormap.from_list("", colours, 2 * LEVELS + 1)
    return np.round(255 * blend(np.arange(2 * LEVELS + 1))).astype(np.uint8)


def colours_of(image: Image, theme: str) -> NDArray[np.uint8]:
    return np.asarray(ramp(image.tones, theme)[image.levels + LEVELS])
