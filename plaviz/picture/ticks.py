"""Round numbers along an axis."""

import math
from functools import lru_cache

Range = tuple[float, float]
Ticks = list[tuple[float, str]]
SLACK = 1e-6  # of a step: a value this near the end of a range counts as inside


@lru_cache(maxsize=256)
def ticks(span: Range, most: int, whole: bool = False) -> Ticks:
    """Round values in the range, each with just the digits that tell it from its neighbours."""
    step = _step(span, max(most, 1), whole)
    outermost = step * math.ceil(max(map(abs, span)) / step - SLACK)
    return [(n * step, _text(n * step, step, outermost)) for n in _multiples(span, step)]


def multiples(span: Range, step: float) -> list[float]:
    return [n * step for n in _multiples(span, step)]


def round_step(least: float) -> float:
    """The first of ..., 1, 2, 5, 10, ... that is at least that."""
    power = 10.0 ** math.floor(math.log10(least))
    return min(power * multiple for multiple in (1, 2, 5, 10) if power * multiple >= least)


def _multiples(span: Range, step: float) -> range:
    return range(math.ceil(span[0] / step - SLACK), math.floor(span[1] / step + SLACK) + 1)


def _step(span: Range, most: int, whole: bool) -> float:
    """1, 2 or 5 times a power of ten: at most that many steps, unless that leaves one tick."""
    least = (span[1] - span[0]) / most
    power = 10.0 ** math.floor(math.log10(least))
    ladder = [power * multiple for multiple in (10, 5, 2, 1, 0.5, 0.2, 0.1)]
    first = min(step for step in ladder if step >= least)
    step = next(step for step in ladder if step <= first and len(_multiples(span, step)) >= 2)
    return max(step, 1.0) if whole and _multiples(span, 1)[1:] else step


def _text(value: float, step: float, outermost: float) -> str:
    decimals = -math.floor(math.log10(step) + 1e-3)
    if not value:
        return "0"
    if decimals > 5 or (outermost >= 1e7 and decimals < -3):
        digits = max(0, decimals + math.floor(math.log10(outermost)))
        mantissa, exponent = f"{value:.{digits}e}".split("e")
        return f"{mantissa}e{int(exponent)}".replace("-", "−")
    return f"{value:.{max(decimals, 0)}f}".replace("-", "−")
