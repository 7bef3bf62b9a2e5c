"""A plot's scales, ticks and names."""

import math
from dataclasses import dataclass
from typing import Any

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import Label, Layer, Shape, in_role, line
from plaviz.picture.theme import LABEL, SMALL
from plaviz.picture.ticks import Range, multiples, round_step, ticks
from plaviz.story.text import Text

LEAST_CELL = 14.0  # of a grid


@dataclass(frozen=True)
class Graph:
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

    def data_at(self, point: Any) -> tuple[Any, Any]:
        offset, scale = point - self.box.corners[0], self.scale
        return self.x[0] + offset.real / scale.real, self.y[0] + offset.imag / scale.imag

    def equalised(self) -> Graph:
        """Widen one range, so that a data unit is as long across as it is up."""
        scale = min(self.scale.real, self.scale.imag)
        x, y = sum(self.x) / 2, sum(self.y) / 2
        across, up = self.box.width / scale / 2, self.box.height / scale / 2
        return Graph(self.box, (x - across, x + across), (y - up, y + up))

    def x_ticks(self, letters: Lettering, whole: bool = False, after: float = -math.inf) -> Layer:
        longest = max((len(text) for _, text in ticks(self.x, 5, whole)), default=1)
        marks: list[Shape | Label] = []
        for value, text in ticks(self.x, int(self.box.width / (10 * longest + 48)), whole):
            foot = self.place(value, self.y[0])
            label = letters.label(text, foot - 16j, SMALL, "faint", CENTRE)
            if (
                max(self.box.left - 16, after) <= label.box.left
                and label.box.right <= self.box.right + 14
            ):
                marks += [line((foot, foot - 5j), "ghost", 1.2), label]
        return in_role("axis", marks)

    def y_ticks(self, letters: Lettering, whole: bool = False, unit: str = "") -> Layer:
        marks: list[Shape | Label] = []
        for value, text in ticks(self.y, y_tick_count(self.box.height), whole):
            foot = self.place(self.x[0], value)
            label = letters.label(text + unit, foot - 9, SMALL, "faint", RIGHT)
            marks += [line((foot, foot - 5), "ghost", 1.2), label]
        return in_role("axis", marks)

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
            complex(box.right, around.bottom + 13),
            complex(around.left + 11, box.centre.imag),
        )
        ups = self.y_ticks(letters, whole)
        is_cornered = any(mark.box.bottom < box.bottom - 6 for mark in ups)
        return (
            *self.x_ticks(letters, after=box.left - (8 if is_cornered else 16)),
            *ups,
            letters.label(x_name, across, LABEL, "muted", RIGHT, box.width, role="axis"),
            letters.label(
                y_name, up, LABEL, "muted", CENTRE, box.height, upright=False, role="axis"
            ),
        )

    def spines(self) -> Layer:
        low, right, _, high = self.box.corners
        return (line((high, low, right), "ghost", 1.2),)

    def grid_steps(self) -> tuple[float, float]:
        """Across and up: 1 or, where that would be too fine to aim at, 2, 5, 10 and so on."""
        across, up = (
            round_step(LEAST_CELL / scale) for scale in (self.scale.real, self.scale.imag)
        )
        return max(across, 1.0), max(up, 1.0)

    def grid(self) -> Layer:
        across, up = map(multiples, (self.x, self.y), self.grid_steps(), strict=True)
        lines = [(self.place(x, self.y[0]), self.place(x, self.y[1])) for x in across]
        lines += [(self.place(self.x[0], y), self.place(self.x[1], y)) for y in up]
        return *(line(ends, "grid", 1.0, role="grid") for ends in lines), *self.zero_lines("ghost")

    def zero_lines(self, tone: str = "grid") -> Layer:
        box, origin = self.box, self.place(0, 0)
        across = (complex(box.left, origin.imag), complex(box.right, origin.imag))
        up = (complex(origin.real, box.bottom), complex(origin.real, box.top))
        visible = ((across, self.y[0] < 0 < self.y[1]), (up, self.x[0] < 0 < self.x[1]))
        return tuple(line(ends, tone, 1.4, role="guide") for ends, shown in visible if shown)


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
