"""Numbers as a lecturer would write them on the board."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from plaviz.data.dataset import Floats

MOST_COMPONENTS = 5
DIGITS, MOST_DIGITS = 3, 7


def number(value: float, digits: int = DIGITS) -> str:
    """Exact if that takes few digits, as it does on the board; otherwise rounded."""
    size = abs(value)
    if 1e-4 <= size < 1e7 and abs(round(value, 3 if size < 100 else 1) - value) < 1e-9 * size:
        return f"{value:.3f}".rstrip("0").rstrip(".").replace("-", "−")
    return significant(value, digits)


def significant(value: float, digits: int = DIGITS) -> str:
    """To that many significant digits. Unlike `number`, it keeps any two values in order."""
    size = abs(value)
    if size == 0:
        return "0"
    if not 1e-4 <= size < 1e7:
        mantissa, _, exponent = f"{value:.{digits - 1}e}".partition("e")
        text = f"{float(mantissa):.{digits}g}e{int(exponent)}" if exponent else mantissa
    else:
        text = f"{value:.{max(0, digits - 1 - math.floor(math.log10(size)))}f}"
    return text.replace("-", "−")


class Sum(NamedTuple):
    first: str
    second: str
    equals: str  # = if it adds up in the digits shown, and otherwise ≈
    total: str


def number_sum(first: float, second: float, total: float) -> Sum:
    """Where the terms nearly cancel, they get as many decimals as the total needs."""
    shown = number(total)
    last_place = int(_as_read(shown).as_tuple().exponent) if total else 0

    def term(value: float) -> str:
        digits = Decimal(value).adjusted() - last_place + 1 if total else DIGITS
        return number(value, min(max(digits, DIGITS), MOST_DIGITS))

    terms = term(first), term(second)
    adds_up = sum(Fraction(_as_read(each)) for each in terms) == _as_read(shown)
    return Sum(*terms, "=" if adds_up else "≈", shown)


def vector_sum(first: Floats, second: Floats, total: Floats) -> Sum:
    sums = [
        number_sum(float(first[index]), float(second[index]), float(total[index]))
        for index in range(_room(total, MOST_COMPONENTS))
    ]
    firsts, seconds, signs, totals = zip(*sums, strict=True)
    return Sum(
        _bracketed(firsts, len(total)),
        _bracketed(seconds, len(total)),
        "≈" if "≈" in signs else "=",
        _bracketed(totals, len(total)),
    )


def inner_sum(w: Floats, x: Floats, total: float, plus: float = 0.0) -> str:
    """Such as 2 × 3 − 1 × (−4) = 10, or with ≈ if it does not add up in the digits shown."""
    pairs, shown = [(number(a), number(b)) for a, b in zip(w, x, strict=True)], number(total)
    if not pairs:
        return shown
    found = sum(Fraction(_as_read(a)) * Fraction(_as_read(b)) for a, b in pairs)
    adds_up = found + Fraction(_as_read(number(plus))) == _as_read(shown)
    terms = [f"{a} × ({b})" if b.startswith("−") else f"{a} × {b}" for a, b in pairs]
    terms += [number(plus)] if plus else []
    return f"{' + '.join(terms).replace('+ −', '− ')} {'=' if adds_up else '≈'} {shown}"


def _as_read(text: str) -> Decimal:
    return Decimal(text.replace("−", "-"))


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def count(value: float) -> str:
    """A whole number of things, rounded down."""
    return f"{math.floor(value * (1 + 1e-9)):,}" if value < 1e9 else number(value)


def vector(values: Floats | Sequence[float], most: int = MOST_COMPONENTS) -> str:
    shown = [number(float(value)) for value in values[: _room(values, most)]]
    return _bracketed(shown, len(values))


def _room(values: Floats | Sequence[float], most: int) -> int:
    return len(values) if len(values) <= most else most - 2


def _bracketed(shown: Sequence[str], length: int) -> str:
    return "(" + ", ".join(shown) + (", …)" if len(shown) < length else ")")


def degrees(angle: float) -> str:
    """An angle, with as many decimals as it takes not to pass for a right angle."""
    if angle in (0, 90, 180):
        return f"{angle:.0f}°"
    for decimals in (1, 2, 3, 4):
        if round(angle, decimals) != 90:
            return f"{angle:.{decimals}f}°"
    return "> 90°" if angle > 90 else "< 90°"


def percent(share: float) -> str:
    """With as many decimals as it takes not to pass for none or all."""
    decimals = 1
    while 0 < share < 1 and round(100 * share, decimals) in (0, 100):
        decimals += 1
    return f"{100 * share:.{decimals}f}".removesuffix(".0") + "%"
