"""A TrueType copy of the Chinese characters that a PDF uses.

Most Chinese fonts hold PostScript outlines. matplotlib would embed those as if they were TrueType,
which makes a damaged file.
"""

import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.path import Path as Outline
lazy from fontTools.fontBuilder import FontBuilder
lazy from fontTools.pens.cu2quPen import Cu2QuPen
lazy from fontTools.pens.ttGlyphPen import TTGlyphPen

from plaviz.picture import faces
from plaviz.render import fonts

UNITS = 2048  # to the em
COMMANDS = {Outline.MOVETO: "moveTo", Outline.LINETO: "lineTo", Outline.CURVE3: "qCurveTo"}


@contextmanager
def truetype_chinese(texts: Iterable[str], lang: str) -> Iterator[str | None]:
    """Yield a family, known to matplotlib for now, if any of the texts needs a Chinese font."""
    needy = "".join({text for text in texts if fonts.fallback(text, lang)})
    if not needy:
        yield None
        return
    family = f"Chinese-{secrets.token_hex(4)}"  # matplotlib remembers a family's files for good
    # Windows cannot remove a font that matplotlib still has open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        entries = []
        for face, weight in (("sans", 400), ("sans bold", 700)):
            path = Path(folder, f"{face}.ttf")
            _write_font(path, needy, face, lang)
            entries.append(FontEntry(str(path), name=family, weight=weight, size="scalable"))
        fontManager.ttflist += entries
        try:
            yield family
        finally:
            fontManager.ttflist = [each for each in fontManager.ttflist if each not in entries]


def _write_font(path: Path, text: str, face: str, lang: str) -> None:
    names = {ord(each): f"u{ord(each):04X}" for each in sorted(set(text)) if not each.isascii()}
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (UNITS, 0)}
    for code, name in names.items():
        outline, pen = fonts.outline(chr(code), face, lang, within=text), TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=1)
        segments = Outline(UNITS * outline.vertices, outline.codes).iter_segments(simplify=False)
        for points, kind in segments if len(outline.codes) else ():
            if kind == Outline.CLOSEPOLY:
                curves.closePath()
            else:
                getattr(curves, COMMANDS.get(kind, "curveTo"))(*map(tuple, points.reshape(-1, 2)))
        glyphs[name] = glyph = pen.glyph()
        widths[name] = round(UNITS * outline.advance), glyph.coordinates.calcIntBounds()[0]
    font = FontBuilder(UNITS)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(widths)
    font.setupHorizontalHeader(ascent=round(0.88 * UNITS), descent=round(-0.12 * UNITS))
    style = faces.FACES[face].weight
    font.setupNameTable({"familyName": "Chinese", "styleName": style, "psName": f"Chinese-{style}"})
    font.setupOS2()
    font.setupPost()
    font.save(path)
