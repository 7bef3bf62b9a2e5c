"""The data panel's key."""

from collections.abc import Callable
from typing import NamedTuple

from plaviz.draw.geometry import Box
from plaviz.draw.lettering import Lettering
from plaviz.draw.marks import Layer, Mark, Shape, line
from plaviz.draw.panels.panel import flow
from plaviz.draw.shapes import class_dot, class_tone
from plaviz.draw.theme import SMALL
from plaviz.draw.views.view import Rival
from plaviz.story.wording import Text

LINE = 24.0
SIZE = SMALL + 1


class Entry(NamedTuple):
    text: Text
    tone: str
    swatch: Callable[[complex], Mark]  # draws itself around a point
    swatch_width: float = 18.0


def class_entry(name: Text, y: int) -> Entry:
    return Entry(name, class_tone(y), lambda at: class_dot(at, y, 7))


def side_entry(name: Text) -> Entry:
    return Entry(
        name,
        "muted",
        lambda at: Shape(
            (*(box := Box.around(at, 17 + 15j)).corners, box.corners[0]), "ghost", 1, "shade"
        ),
    )


def rival_entry(name: Text, rival: Rival) -> Entry:
    tone = "muted" if rival.tone == "ghost" else rival.tone
    return Entry(
        name, tone, lambda at: line((at - 13, at + 13), rival.tone, rival.width, rival.dashes), 30
    )


def legend(entries: list[Entry], box: Box, letters: Lettering) -> tuple[Layer, float]:
    """The key's marks from the top of the box down, and the height that they take."""
    room = min(box.width - 40, 230)
    widths = [
        entry.swatch_width + 5 + min(letters.width(entry.text, SIZE), room) for entry in entries
    ]
    places = flow(widths, box.width, 18)
    marks: list[Mark] = []
    for entry, (offset, row) in zip(entries, places, strict=True):
        start = complex(box.left + offset, box.top - LINE * (row + 0.5))
        marks.append(entry.swatch(start + entry.swatch_width / 2))
        marks.append(
            letters.label(entry.text, start + entry.swatch_width + 5, SIZE, entry.tone, room=room)
        )
    return tuple(marks), LINE * (places[-1][1] + 1)
