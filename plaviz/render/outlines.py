"""Glyphs for a page, from the same outlines that every other picture has."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.path import Path

from plaviz.render.fonts import outline
from plaviz.render.formulas import formula_extent, formula_path
from plaviz.story.text import FORMULA
from plaviz.web.glyphs import EM, Glyph

COMMANDS = {  # each of SVG's, and the points that it takes
    int(Path.MOVETO): ("M", 1),
    int(Path.LINETO): ("L", 1),
    int(Path.CURVE3): ("Q", 2),
    int(Path.CURVE4): ("C", 3),
    int(Path.CLOSEPOLY): ("Z", 0),
}


@cache
def glyph(piece: str, face: str, lang: str) -> Glyph:
    if face == FORMULA:
        path, (width, above, below) = formula_path(piece), formula_extent(piece)
        return Glyph(width, _as_svg(path.vertices, path.codes), "", above, below)
    vertices, codes, advance = outline(piece, face, lang)
    return Glyph(advance, _as_svg(vertices, codes))


def _as_svg(vertices: Any, codes: Any) -> str:
    points, kinds = np.round(np.multiply(vertices, EM)).astype(int).tolist(), np.ravel(codes)
    words, index = [], 0
    while index < len(points):
        command, count = COMMANDS[kinds[index]]
        words.append(command + " ".join(f"{x} {y}" for x, y in points[index : index + count]))
        index += max(count, 1)
    return "".join(words)
