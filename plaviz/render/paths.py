"""Marks in matplotlib's terms."""

from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.path import Path

from plaviz.data.dataset import Floats
from plaviz.picture.marks import Image, Shape
from plaviz.picture.shapes import TRIANGLE
from plaviz.picture.theme import THEMES


def pairs(points: Any) -> Floats:
    """Complex numbers as rows of x and y."""
    return np.ascontiguousarray(points, complex).view(float).reshape(-1, 2)


MARKERS = {
    "disc": Path.unit_circle(),
    "ring": Path.unit_circle(),
    "triangle": Path(pairs([*TRIANGLE, 0]), closed=True),
}


def path_of(shape: Shape) -> Path:
    if not shape.holes:
        return Path(pairs(shape.points))
    rings = (Path(pairs([*ring, 0]), closed=True) for ring in (shape.points, *shape.holes))
    return Path.make_compound_path(*rings)


def colours_of(image: Image, theme: str) -> Floats:
    low, high = image.tones
    colours = [THEMES[theme][tone] for tone in (low, "paper", high)]
    return np.asarray(LinearSegmentedColormap.from_list("", colours, 255)((image.values + 1) / 2))
