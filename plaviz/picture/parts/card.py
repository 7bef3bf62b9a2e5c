"""A question or its answer, set off from all other words."""

from collections.abc import Sequence

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering, Paragraph
from plaviz.picture.marks import Layer, in_role
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import BODY

TAG = 164.0  # the width that the word "Question" takes from the rest, with the padding
TAG_ROW, PADDING = 40.0, 16.0
TONES = {"question": ("best_fill", "best"), "answer": ("card", "push")}


def card(
    kind: str, texts: Sequence[Paragraph], box: Box, letters: Lettering, is_column: bool = False
) -> Layer:
    """Its tag is on the left or, in a column, on top. There it is no taller than its words."""
    fill, tone = TONES[kind]
    name = letters.say(f"beat.{kind}")
    if is_column:
        row, rest = box.inset(PADDING, 8, PADDING, 6).cut_top(TAG_ROW)
        tag = letters.label(name, complex(row.left, row.centre.imag), BODY, tone, face="bold")
        words = letters.paragraphs(texts, rest, level=1.0, gap=12)
        box = box._replace(bottom=max(words[-1].box.bottom - PADDING, box.bottom))
    else:
        column, rest = box.inset(0, 2, PADDING, 2).columns([TAG - PADDING, box.width - TAG])
        tag = letters.label(name, column.centre, BODY, tone, CENTRE, column.width, "bold")
        words = letters.paragraphs(texts, rest)
    return in_role(kind, (rounded(box, fill, 12), tag, *words))
