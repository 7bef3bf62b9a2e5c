"""Numbers as a lecturer would write them on the board."""

import math
from collections.abc import Sequence

from plaviz.data.dataset import Floats

MOST_COMPONENTS = 5


def number(value: float) -> str:
    """Exact if that takes few digits, so that sums add up on screen; otherwise rounded."""
    size = abs(value)
    if size == 0:
        return "0"
    if not 1e-4 <= size < 1e7:
        mantissa, _, exponent = f"{value:.2e}".partition("e")
        text = f"{float(mantissa):g}e{int(exponent)}" if exponent else mantissa
    elif abs(round(value, 3 if size < 100 else 1) - value) < 1e-9 * size:
        text = f"{value:.3f}".rstrip("0").rstrip(".")
    else:
        text = f"{value:.{max(0, 2 - math.floor(math.log10(size)))}f}"
    return text.replace("-", "−")


def signed(value: float) -> str:
    return "+" * (value > 0) + number(value)


def count(value: float) -> str:
    """A whole number of things, rounded down."""
    return f"{math.floor(value * (1 + 1e-9)):,}" if value < 1e9 else number(value)


def vector(values: Floats | Sequence[float], most: int = MOST_COMPONENTS) -> str:
    shown = [number(float(value)) for value in values[: most + 1]]
    return "(" + ", ".join(shown if len(shown) <= most else [*shown[: most - 2], "…"]) + ")"


def degrees(angle: float) -> str:
    """An angle, with as many decimals as it takes not to pass for a right angle."""
    if angle in (0, 90, 180):
        return f"{angle:.0f}°"
    for decimals in (1, 2, 3, 4):
        if round(angle, decimals) != 90:
            return f"{angle:.{decimals}f}°"
    return "> 90°" if angle > 90 else "< 90°"


def percent(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0") + "%"
