"""Small pictures of digits, each in a slightly different hand."""

import numpy as np
from numpy.typing import NDArray

from plaviz.data.dataset import Floats
from plaviz.data.settings import Reading
from plaviz.errors import OptionError

SIZE = (8, 12)  # pixels across and down
USUAL_PAIR = ("1", "0")
SHADES = 4  # besides the paper; quarters keep the sums exact
PEN_STEPS = 40

# One stroke each, through places on a grid of 0 to 4 across and 0 to 8 down.
STROKES = {
    "0": "20 01 04 07 28 47 44 41 20",
    "1": "12 20 28",
    "2": "01 20 41 43 08 48",
    "3": "01 20 41 43 24 45 47 28 07",
    "4": "45 05 30 38",
    "5": "40 00 03 33 45 47 28 07",
    "6": "30 11 04 07 28 47 45 24 05",
    "7": "00 40 18",
    "8": "24 02 20 42 24 06 28 46 24",
    "9": "43 24 03 01 20 41 44 37 18",
}


def chosen(reading: Reading) -> tuple[str, ...]:
    wanted = reading.classes or (tuple(STROKES) if reading.multiclass else USUAL_PAIR)
    if not set(wanted) <= set(STROKES):
        raise OptionError("classes", f"cannot be {','.join(wanted)!r}; name digits from 0 to 9")
    return wanted


def written(rng: np.random.Generator, digits: list[str]) -> Floats:
    """A row of pixels for each, from the top line down: 0 is paper, and 1 is ink."""
    width, height = SIZE
    pixels = np.ravel(np.arange(width) + 1j * np.arange(height)[:, None])
    paths = {digit: _path(stroke) for digit, stroke in STROKES.items()}
    images = np.empty((len(digits), len(pixels)))
    for image, digit in zip(images, digits, strict=True):
        size, slant, pen = rng.uniform((0.9, -0.2, 0.9), (1.15, 0.2, 1.3))
        path = size * (paths[digit] - slant * paths[digit].imag)
        path += pixels.mean() + complex(*rng.uniform(-0.8, 0.8, 2))
        image[:] = pen + 0.2 - np.abs(pixels[:, None] - path).min(axis=1)
    return np.round(SHADES * images.clip(0, 1)) / SHADES


def _path(stroke: str) -> NDArray[np.complex128]:
    """Points along it, from the middle of the grid."""
    corners = np.array([complex(int(x), int(y)) for x, y in map(tuple, stroke.split())]) - (2 + 4j)
    lengths = np.r_[0, np.abs(np.diff(corners)).cumsum()]
    return np.asarray(np.interp(np.linspace(0, lengths[-1], PEN_STEPS), lengths, corners))
