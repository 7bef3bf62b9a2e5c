"""Small copies of the text fonts. Embedding a whole one would cost a short PDF half its time."""

import string
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import matplotlib
from matplotlib.font_manager import FontProperties, findfont
lazy from fontTools import subset

from plaviz.errors import PlavizError
from plaviz.files import staged
from plaviz.render import fonts

CHARACTERS = string.printable + "°±·×–’…‖−≈≠≤≥←→√∑"
LACKING = {"bold": {"‖"}}


@lru_cache(maxsize=1024)
def lightest(text: str, face: str, lang: str, size: float, chinese: str | None) -> FontProperties:
    font = fonts.font_for(text, face, lang, size, chinese)
    if face in ("regular", "bold") and set(text) <= set(CHARACTERS) - LACKING.get(face, set()):
        font = font.copy()
        font.set_file(_copy_of(face))
    return font


@cache
def _copy_of(face: str) -> Path | None:
    """Made once, beside matplotlib's own list of fonts. Without it, a PDF is only slower."""
    name = f"plaviz-serif-{face}-{zlib.crc32(CHARACTERS.encode()):x}-{matplotlib.__version__}.ttf"
    path = Path(matplotlib.get_cachedir(), name)
    if not path.exists():
        # Without the tables for other scripts, which are the slow ones. Kerning stays.
        options = subset.Options(legacy_kern=True, glyph_names=True)
        options.drop_tables += ["GPOS", "GSUB", "GDEF", "MATH", "FFTM"]
        font = subset.load_font(findfont(fonts.font_for("", face, "en")), options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(font)
        with suppress(PlavizError), staged(path) as draft, font:
            font.save(draft)
    return path if path.exists() else None
