"""The letters that a page draws, without any font library."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from plaviz.picture.faces import FACES, pieces
from plaviz.picture.typeset import ABOVE, BELOW
from plaviz.story import tex
from plaviz.story.text import FORMULA

EM = 1000  # units


class Glyph(NamedTuple):
    """One piece of text. Its measures are in ems."""

    advance: float
    drawing: str  # an SVG path, in units; or, with a font, the text itself
    font: str = ""  # as in CSS
    above: float = 0.0  # how far a formula reaches from its baseline
    below: float = 0.0


Glyphs = Callable[[str, str, str], Glyph]  # of a piece, in a face and language


class StoredFont:
    """The outlines that came with the page. Any other text is left to the browser's fonts."""

    def __init__(
        self, stored: dict[str, dict[str, Glyph]], measure: Callable[[str, str], float]
    ) -> None:
        """`stored` is by face and then by piece. `measure` takes a text and a CSS font."""
        self._stored, self._measure = stored, measure
        self.width = lru_cache(maxsize=4096)(self._width)

    def glyph(self, piece: str, face: str, lang: str) -> Glyph:
        if stored := self._stored.get(face, {}).get(piece):
            return Glyph(*stored)
        if face == FORMULA:
            piece, face = tex.readable(piece), "symbol"
        family, weight, style, scale, _ = FACES[face]
        generic = "sans-serif" if face.startswith("sans") else "serif"
        font = f'{style} {weight} {EM * scale:g}px "{family}", {generic}'
        return Glyph(self._measure(piece, font) / EM, piece, font)

    def _width(self, text: str, face: str, lang: str) -> float:
        if face in (ABOVE, BELOW):
            formula = self.glyph(text, FORMULA, lang)
            return formula.above if face == ABOVE else formula.below
        return sum(self.glyph(piece, face, lang).advance for piece in pieces(text, face))
