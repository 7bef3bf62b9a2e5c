"""A table with rules, to read from or to write in."""

from collections.abc import Sequence

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Mark, area, line
from plaviz.story.trace_table import Cells

TYPE = 14.0  # on paper, type can be smaller than on a wall
WIDTHS = {"update": 1.25, "x": 2.7, "score": 2.0, "w": 3.5}  # where the other columns are 1


def ruled(
    heads: Cells, rows: Sequence[Cells], box: Box, pitch: float, letters: Lettering
) -> list[Mark]:
    """From the top of the box down. A cell is never cut short, however small that makes it."""
    box = box.cut_top(pitch * (len(rows) + 1))[0]
    columns = box.columns([WIDTHS.get(name, 1.0) for name in heads])
    bands = box.equal_rows(len(rows) + 1)
    marks: list[Mark] = [area(bands[0].corners, "card")]
    marks += (line((*each.corners, each.corners[0]), "ghost", 0.8) for each in (*columns, *bands))
    for cells, band in zip([heads, *rows], bands, strict=True):
        for name, column in zip(heads, columns, strict=True):
            if text := cells.get(name):
                size = min(TYPE, (column.width - 4) / (letters.width(text, 1) or 1))
                at = complex(column.centre.real, band.centre.imag)
                marks.append(letters.label(text, at, size, align=CENTRE, role="cell"))
    return marks
