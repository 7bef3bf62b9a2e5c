"""The list to jump from: a lecture's parts, or the built-in scenes."""

import math

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Mark, Tile
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import BODY, TITLE
from plaviz.story.text import Text

ROWS, COLUMNS = 13, 2  # of one page
MOVES = {"next_beat": 1, "next_update": 1, "previous_beat": -1, "previous_update": -1}
MOVES |= {"next_scene": 1, "previous_scene": -1, "first": -(10**6), "last": 10**6}


class Contents:
    def __init__(self, heading: Text, titles: list[str], cursor: int) -> None:
        self._heading, self.titles, self.cursor = heading, titles, cursor

    def move(self, action: str) -> None:
        self.cursor = min(max(self.cursor + MOVES[action], 0), len(self.titles) - 1)

    def _cells(self, box: Box) -> dict[int, Box]:
        """Those of the page that the cursor is on."""
        first = self.cursor - self.cursor % (ROWS * COLUMNS)
        shown = range(first, min(first + ROWS * COLUMNS, len(self.titles)))
        table = box.inset(44, 32, 44, 96)
        count = math.ceil(len(shown) / ROWS)
        rows = max(math.ceil(len(shown) / count), 8)
        cells = (cell for each in table.equal_columns(count) for cell in each.equal_rows(rows))
        return dict(zip(shown, cells, strict=False))

    def entry_at(self, box: Box, point: complex) -> int | None:
        return next((n for n, cell in self._cells(box).items() if cell.contains(point)), None)

    def tile(self, box: Box, letters: Lettering) -> Tile:
        at = complex(box.left + 56, box.top - 58)
        marks: list[Mark] = [
            rounded(box.padded(-16), "card", 16),
            letters.label(self._heading, at, TITLE, room=box.width - 112, face="bold"),
        ]
        for index, cell in self._cells(box).items():
            gutter, size = complex(cell.left + 48, cell.centre.imag), min(BODY, 0.7 * cell.height)
            if index == self.cursor:
                marks.append(rounded(cell.inset(0, 2, 8, 2), "shade", role="cursor"))
            marks += [
                letters.label(str(index + 1), gutter, size, "positive", RIGHT, face="bold"),
                letters.label(self.titles[index], gutter + 16, size, room=cell.width - 80),
            ]
        return Tile(box, (tuple(marks),))
