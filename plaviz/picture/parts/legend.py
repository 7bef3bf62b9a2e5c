"""A panel's key."""

from collections.abc import Callable
from typing import NamedTuple

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Label, Layer, Shape, in_role, line
from plaviz.picture.shapes import class_dot, class_tone
from plaviz.picture.theme import SMALL
from plaviz.story.wording import Text

LINE, GAP = 24.0, 18.0
SIZE = SMALL + 1


class Entry(NamedTuple):
    text: Text
    tone: str
    swatch: Callable[[complex], Shape]  # draws itself around a point
    role: str = ""  # of the marks that it explains
    swatch_width: float = 18.0


def class_entry(name: Text, y: int) -> Entry:
    return Entry(name, class_tone(y), lambda at: class_dot(at, y, 7), "points")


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


def legend(entries: list[Entry], box: Box, letters: Lettering) -> tuple[Layer, float]:
    """The key's marks from the top of the box down, and the height that they take."""
    if not entries:
        return (), 0.0
    room = min(box.width - 40, 230)
    widths = [
        entry.swatch_width + 5 + min(letters.width(entry.text, SIZE), room) for entry in entries
    ]
    places = _flow(widths, box.width)
    marks: list[Shape | Label] = []
    for entry, (offset, row) in zip(entries, places, strict=True):
        start = complex(box.left + offset, box.top - LINE * (row + 0.5))
        marks.append(entry.swatch(start + entry.swatch_width / 2))
        marks.append(
            letters.label(entry.text, start + entry.swatch_width + 5, SIZE, entry.tone, room=room)
        )
    return in_role("legend", marks), LINE * (places[-1][1] + 1)


def _flow(widths: list[float], room: float) -> list[tuple[float, int]]:
    """Lay items out in lines: each item's offset from the left, and its line."""
    places, offset, row = [], 0.0, 0
    for width in widths:
        if offset and offset + width > room:
            offset, row = 0.0, row + 1
        places.append((offset, row))
        offset += width + GAP
    return places
