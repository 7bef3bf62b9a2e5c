"""The help overlay: the few keys that most people need, then the rest in groups."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Label, Mark, Tile, line
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import LABEL, SMALL, TITLE
from plaviz.play.keys import GROUPS, Binding

COLUMNS = (("moving",), ("settings",), ("editing", "window"))
LINES = 12  # in each
KEY_SHARE = 0.39  # of a column's width


def help_tile(box: Box, letters: Lettering) -> Tile:
    card, zoom = box.padded(-12), min(box.width / 1280, 1)  # all must fit, whatever the text scale
    small = zoom * SMALL
    title, main, _, rest, pointer = card.inset(24, 8, 24, 8).rows([1, 1.7, 0.35, 7.6, 2])
    heading = letters.say("window.keys")
    marks: list[Mark] = [
        rounded(card, "card", 16),
        letters.label(heading, complex(title.left, title.centre.imag), zoom * TITLE, face="bold"),
        *(line(each.corners[2:], "grid", 1.5) for each in (rest.padded(5), pointer)),
    ]
    cells = [cell for row in main.equal_rows(2) for cell in row.equal_columns(len(COLUMNS))]
    for binding, cell in zip(GROUPS["main"], cells, strict=True):
        marks += _entry(binding, cell, zoom * LABEL, letters)
    for names, column in zip(COLUMNS, rest.equal_columns(len(COLUMNS)), strict=True):
        lines = iter(column.equal_rows(LINES))
        for name in names:
            marks.append(_text(f"key_groups.{name}", next(lines), small, letters, "bold"))
            for binding in GROUPS[name]:
                marks += _entry(binding, next(lines), small, letters)
    tips = [(letters.say(f"pointer.{name}"), small, "muted") for name in ("pick", "edit", "start")]
    return Tile(box, ((*marks, *letters.paragraphs(tips, pointer.inset(0, 0, 0, 4))),))


def _entry(binding: Binding, cell: Box, size: float, letters: Lettering) -> list[Label]:
    room, size = KEY_SHARE * cell.width, min(size, 0.8 * cell.height)
    gutter = complex(cell.left + room, cell.centre.imag)
    return [
        letters.label(binding.shown, gutter, size, "positive", RIGHT, room, "bold"),
        _text(f"keys.{binding.action}", cell, size, letters),
    ]


def _text(phrase: str, cell: Box, size: float, letters: Lettering, face: str = "regular") -> Label:
    left, size = cell.left + KEY_SHARE * cell.width + 12, min(size, 0.8 * cell.height)
    at = complex(left, cell.centre.imag)
    return letters.label(letters.say(phrase), at, size, room=cell.right - left, face=face)
