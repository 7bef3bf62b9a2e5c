"""A panel's key."""

from collections.abc import Callable
from typing import NamedTuple

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Layer, Shape, in_role, line
from plaviz.picture.shapes import class_dot
from plaviz.picture.theme import SMALL
from plaviz.story.text import Text

LINE, GAP = 24.0, 18.0
SIZE, WIDEST = SMALL + 1, 230.0


class Entry(NamedTuple):
    text: Text
    tone: str
    swatch: Callable[[complex], Shape]  # draws itself around a point
    role: str = ""  # of the marks that it explains
    swatch_width: float = 18.0


def class_entry(name: Text, tone: str) -> Entry:
    return Entry(name, tone, lambda at: class_dot(at, tone, 7), "points")


def shading_entry(name: Text) -> Entry:
    def swatch(at: complex) -> Shape:
        corners = Box.around(at, 17 + 15j).corners
        return Shape((*corners, corners[0]), "ghost", 1, "shade")

    return Entry(name, "muted", swatch, "shading")


def line_entry(
    name: Text, tone: str, width: float, dashes: tuple[float, ...], role: str = ""
) -> Entry:
    def swatch(at: complex) -> Shape:
        return line((at - 13, at + 13), tone, width, dashes)

    return Entry(name, "muted" if tone == "ghost" else tone, swatch, role, 30)


def _widths(entries: list[Entry], room: float, letters: Lettering) -> list[float]:
    return [each.swatch_width + 5 + min(letters.width(each.text, SIZE), room) for each in entries]


def fits(entries: list[Entry], width: float, letters: Lettering) -> bool:
    """Whether they all fit on one line."""
    return sum(_widths(entries, WIDEST, letters)) + GAP * (len(entries) - 1) <= width


def legend(entries: list[Entry], box: Box, letters: Lettering) -> tuple[list[Layer], float]:
    """Each entry's marks, from the top of the box down, and the height that they take."""
    if not entries:
        return [], 0.0
    room = min(box.width - 40, WIDEST)
    places = _flow(_widths(entries, room, letters), box.width)
    marks: list[Layer] = []
    for entry, (offset, row) in zip(entries, places, strict=True):
        start = complex(box.left + offset, box.top - LINE * (row + 0.5))
        name = letters.label(
            entry.text, start + entry.swatch_width + 5, SIZE, entry.tone, room=room
        )
        marks.append(in_role("legend", (entry.swatch(start + entry.swatch_width / 2), name)))
    return marks, LINE * (places[-1][1] + 1)


def _flow(widths: list[float], room: float) -> list[tuple[float, int]]:
    """Lay items out in lines: each item's offset from the left, and its line."""
    places, offset, row = [], 0.0, 0
    for width in widths:
        if offset and offset + width > room:
            offset, row = 0.0, row + 1
        places.append((offset, row))
        offset += width + GAP
    return places
