"""A plot's scales, ticks and names."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from matplotlib.ticker import MaxNLocator

from plaviz.draw.geometry import Box
from plaviz.draw.lettering import CENTRE, RIGHT, Lettering
from plaviz.draw.marks import Label, Layer, line
from plaviz.draw.theme import LABEL, SMALL
from plaviz.story.wording import Text

Range = tuple[float, float]
Ticks = list[tuple[float, str]]


@lru_cache(maxsize=256)
def ticks(span: Range, most: int, whole: bool = False) -> Ticks:
    """Round values in the range, each with just the digits that tell it from its neighbours."""
    locator = MaxNLocator(max(most, 1), steps=[1, 2, 5, 10], integer=whole, min_n_ticks=2)
    values = [float(value) for value in locator.tick_values(*span)]
    step, size = values[1] - values[0], max(map(abs, values))
    decimals = -math.floor(math.log10(step) + 1e-3)

    def text(value: float) -> str:
        if abs(value) < step / 2:
            return "0"
        if decimals > 5 or (size >= 1e7 and decimals < -3):
            mantissa, exponent = (
                f"{value:.{max(0, decimals + math.floor(math.log10(size)))}e}".split("e")
            )
            return f"{mantissa}e{int(exponent)}"
        return f"{value:.{max(decimals, 0)}f}"

    slack = step * 1e-6
    return [
        (v, text(v).replace("-", "−")) for v in values if span[0] - slack <= v <= span[1] + slack
    ]


@dataclass(frozen=True)
class Axes:
    box: Box
    x: Range
    y: Range

    @property
    def scale(self) -> complex:
        """Screen units to one data unit: real across, imaginary up."""
        return complex(
            self.box.width / (self.x[1] - self.x[0]), self.box.height / (self.y[1] - self.y[0])
        )

    def place(self, x: Any, y: Any) -> Any:
        """Where data lies on screen, for numbers or arrays."""
        scale = self.scale
        return (
            self.box.corners[0] + (x - self.x[0]) * scale.real + 1j * ((y - self.y[0]) * scale.imag)
        )

    def data_at(self, point: complex) -> tuple[float, float]:
        offset, scale = point - self.box.corners[0], self.scale
        return self.x[0] + offset.real / scale.real, self.y[0] + offset.imag / scale.imag

    def equalised(self) -> "Axes":
        """Widen one range, so that a data unit is as long across as it is up."""
        scale = min(self.scale.real, self.scale.imag)
        x, y = sum(self.x) / 2, sum(self.y) / 2
        across, up = self.box.width / scale / 2, self.box.height / scale / 2
        return Axes(self.box, (x - across, x + across), (y - up, y + up))

    def x_ticks(self, letters: Lettering, whole: bool = False, before: float = math.inf) -> Layer:
        longest = max((len(text) for _, text in ticks(self.x, 5, whole)), default=1)
        marks: list[Any] = []
        for value, text in ticks(self.x, int(self.box.width / (11 * longest + 48)), whole):
            foot = self.place(value, self.y[0])
            label = letters.label(text, foot - 16j, SMALL, "muted", CENTRE)
            if self.box.left - 16 <= label.box.left and label.box.right <= min(
                self.box.right + 26, before
            ):
                marks += [line((foot, foot - 5j), "ghost", 1.2), label]
        return tuple(marks)

    def y_ticks(self, letters: Lettering, whole: bool = False, unit: str = "") -> Layer:
        marks: list[Any] = []
        for value, text in ticks(self.y, y_tick_count(self.box.height), whole):
            foot = self.place(self.x[0], value)
            label = letters.label(text + unit, foot - 9, SMALL, "muted", RIGHT)
            marks += [line((foot, foot - 5), "ghost", 1.2), label]
        return tuple(marks)

    def named(
        self,
        around: Box,
        letters: Lettering,
        x_name: Text | str,
        y_name: Text | str,
        *,
        whole: bool = False,
    ) -> Layer:
        """Ticks on both axes, and their names along the edges of `around`."""
        box = self.box
        across, up = (
            complex(box.centre.real, around.bottom + 13),
            complex(around.left + 11, box.centre.imag),
        )
        return (
            *self.x_ticks(letters),
            *self.y_ticks(letters, whole),
            letters.label(x_name, across, LABEL, "muted", CENTRE, box.width),
            letters.label(y_name, up, LABEL, "muted", CENTRE, box.height, upright=False),
        )

    def spines(self) -> Layer:
        low, right, _, high = self.box.corners
        return (line((high, low, right), "ghost", 1.2),)

    def zero_lines(self) -> Layer:
        box, origin = self.box, self.place(0, 0)
        across = (complex(box.left, origin.imag), complex(box.right, origin.imag))
        up = (complex(origin.real, box.bottom), complex(origin.real, box.top))
        visible = ((across, self.y[0] < 0 < self.y[1]), (up, self.x[0] < 0 < self.x[1]))
        return tuple(line(ends, "grid", 1.4) for ends, shown in visible if shown)


def y_tick_count(height: float) -> int:
    return max(2, min(6, int(height / 48))) if height > 44 else 1


def y_tick_room(span: Range, height: float, letters: Lettering, whole: bool = False) -> float:
    """The width that the y ticks need, with a digit to spare for a range that is widened later."""
    labels: list[Label] = [
        letters.label(text, 0, SMALL) for _, text in ticks(span, y_tick_count(height), whole)
    ]
    return max((label.box.width for label in labels), default=0) + 12


def padded(low: float, high: float, share: float = 0.1) -> Range:
    """The range with room at both ends, even when it holds one value."""
    spread = high - low
    room = share * spread if spread > 1e-11 * max(abs(low), abs(high)) else abs(low) / 2 or 1.0
    return low - room, high + room
