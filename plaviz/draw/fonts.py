"""Fonts and their glyph outlines. Text goes to FreeType as it is, so nothing in it is markup."""

import re
import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from plaviz.errors import tell

CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
SIMPLIFIED = (
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "Hiragino Sans GB",
)
TRADITIONAL = (
    "Noto Sans CJK TC",
    "Noto Sans TC",
    "Source Han Sans TC",
    "PingFang TC",
    "Microsoft JhengHei",
    "Heiti TC",
)
EITHER = (
    "Noto Sans CJK JP",
    "WenQuanYi Zen Hei",
    "WenQuanYi Micro Hei",
    "Arial Unicode MS",
    "SimHei",
    "Droid Sans Fallback",
    "Noto Serif CJK SC",
    "AR PL UMing CN",
)
FONT_ADVICE = (
    "no font with Chinese characters is installed, so they are drawn as boxes; install Noto Sans "
    "CJK (on Debian or Ubuntu: apt install fonts-noto-cjk)"
)
HAIRLINE = 250  # font weights up to this cannot be read from the back row
EM = text_to_path.FONT_SCALE


class Face(NamedTuple):
    family: str  # all ship with matplotlib, so a picture looks the same on every machine
    weight: str = "normal"
    style: str = "normal"
    scale: float = 1.0  # STIX is small for its size


FACES = {
    "regular": Face("DejaVu Sans"),
    "bold": Face("DejaVu Sans", "bold"),
    "symbol": Face("STIXGeneral", "normal", "italic", 1.2),
    "vector": Face("STIXGeneral", "bold", "italic", 1.24),
}


class Outline(NamedTuple):
    """In ems."""

    vertices: Any
    codes: Any
    advance: float


@cache
def cjk_family(lang: str) -> str | None:
    wanted = (*TRADITIONAL, *SIMPLIFIED) if lang == "zh-Hant" else (*SIMPLIFIED, *TRADITIONAL)
    manager = font_manager.fontManager

    def best() -> str | None:
        names = (*wanted, *EITHER)
        present = [f for f in manager.ttflist if f.name in names and Path(f.fname).exists()]
        # matplotlib draws a variable font, such as Windows' Noto Sans SC, at its thinnest.
        readable = [f for f in present if not isinstance(f.weight, int) or f.weight > HAIRLINE]
        return min((font.name for font in readable or present), key=names.index, default=None)

    if best() is None:  # matplotlib's list is as old as its first run
        manager.ttflist[:] = font_manager.FontManager().ttflist
    if best() is None:
        _advise()
    return best()


@cache
def _advise() -> None:
    tell(FONT_ADVICE)


def font_for(text: str, face: str, lang: str, size: float = EM) -> FontProperties:
    family, weight, style, scale = FACES[face]
    fallback = cjk_family(lang) if CJK.search(text) else None
    return FontProperties(
        family=[family, fallback or "STIXGeneral"],
        style=style,  # type: ignore[arg-type]
        variant="normal",
        stretch="normal",
        weight=weight,
        size=size * scale,
    )


@lru_cache(maxsize=8192)
def advance(text: str, face: str, lang: str) -> float:
    """How far `text` moves the pen, in ems."""
    font = font_for(text, face, lang)
    with quiet_glyphs():
        # The library measures ink, so two bars stand in for the pen's positions.
        framed, bars = (
            text_to_path.get_text_width_height_descent(each, font, False)[0]
            for each in (f"|{text}|", "||")
        )
    return float(framed - bars) / EM


@lru_cache(maxsize=8192)
def outline(text: str, face: str, lang: str) -> Outline:
    with quiet_glyphs():
        vertices, codes = text_to_path.get_text_path(font_for(text, face, lang), text)
    scaled = np.reshape(vertices, (-1, 2)) * (FACES[face].scale / EM)
    return Outline(scaled, np.array(codes, np.uint8), advance(text, face, lang))


def quiet_glyphs() -> "warnings.catch_warnings[None]":
    """A missing font gets one message from `cjk_family`, not a warning for each character."""
    return warnings.catch_warnings(action="ignore", category=UserWarning)
