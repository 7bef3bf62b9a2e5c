"""Small copies of the text fonts. Embedding a whole one would cost a short PDF half its time."""

import string
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import matplotlib
from matplotlib.font_manager import FontProperties, findfont, get_font
lazy from fontTools import subset

from plaviz.errors import PlavizError
from plaviz.files import staged
from plaviz.picture.faces import FACES, Face
from plaviz.render import fonts

CHARACTERS = string.printable + "°±·×–’…‖−≈≠≤≥←→√∑ŷαγηθρφΣ"


@lru_cache(maxsize=1024)
def lightest(text: str, face: str, lang: str, size: float, chinese: str | None) -> FontProperties:
    path = _copy_of(FACES[face]._replace(scale=1, rise=0))
    if path and all(map(get_font(path).get_char_index, map(ord, text))):
        return FontProperties(fname=path, size=size * FACES[face].scale)
    return fonts.font_for(text, face, lang, size, chinese)


@cache
def _copy_of(face: Face) -> Path | None:
    """Made once, beside matplotlib's own list of fonts. Without it, a PDF is only slower."""
    if face.family != FACES["regular"].family:
        return None
    edition = f"{zlib.crc32(CHARACTERS.encode()):x}-{matplotlib.__version__}"
    path = Path(matplotlib.get_cachedir(), f"plaviz-{face.weight}-{face.style}-{edition}.ttf")
    if not path.exists():
        # Without the tables for other scripts, which are the slow ones. Kerning stays.
        options = subset.Options(legacy_kern=True, glyph_names=True)
        options.drop_tables += ["GPOS", "GSUB", "GDEF", "MATH", "FFTM"]
        whole = FontProperties(family=[face.family], style=face.style, weight=face.weight)  # type: ignore[arg-type]
        font = subset.load_font(findfont(whole), options)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(font)
        with suppress(PlavizError), staged(path) as draft, font:
            font.save(draft)
    return path if path.exists() else None
