"""The help overlay."""

import math

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Mark, Tile
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import LABEL, SMALL, TITLE
from plaviz.play.keys import BINDINGS


def help_tile(box: Box, letters: Lettering) -> Tile:
    card = box.padded(-16)
    title, table, pointer = card.inset(28, 12, 28, 12).rows([1, 8.6, 1.9])
    marks: list[Mark] = [
        rounded(card, "card", 16),
        letters.label(
            letters.say("window.keys"), complex(title.left, title.centre.imag), TITLE, face="bold"
        ),
    ]
    height = math.ceil(len(BINDINGS) / 2)
    cells = [cell for column in table.equal_columns(2) for cell in column.equal_rows(height)]
    for binding, cell in zip(BINDINGS, cells, strict=False):
        size, gutter = (
            min(LABEL, 0.8 * cell.height),
            complex(cell.left + 0.3 * cell.width, cell.centre.imag),
        )
        marks += [
            letters.label(binding.shown, gutter, size, "positive", RIGHT, 0.3 * cell.width, "bold"),
            letters.label(
                letters.say(f"keys.{binding.action}"), gutter + 18, size, room=0.7 * cell.width - 24
            ),
        ]
    tips = [
        (letters.say(f"pointer.{name}"), SMALL + 1, "muted") for name in ("pick", "edit", "start")
    ]
    return Tile(box, ((*marks, *letters.paragraphs(tips, pointer)),))
