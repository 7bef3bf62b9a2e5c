"""Fonts and their glyph outlines. Text goes to FreeType as it is, so nothing in it is markup."""

import os
import warnings
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from plaviz.errors import tell
from plaviz.picture.faces import FACES, pieces
from plaviz.picture.typeset import ABOVE, BELOW, CJK
from plaviz.render.formulas import formula_extent, formula_path
from plaviz.render.scripts import families_for
from plaviz.story.text import FORMULA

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


class Outline(NamedTuple):
    """In ems."""

    vertices: Any
    codes: Any
    advance: float


def chinese_families(lang: str) -> tuple[str, ...]:
    return (*TRADITIONAL, *SIMPLIFIED) if lang == "zh-Hant" else (*SIMPLIFIED, *TRADITIONAL)


@cache
def cjk_family(lang: str) -> str | None:
    manager = font_manager.fontManager

    def best() -> str | None:
        names = (*chinese_families(lang), *EITHER)
        present = [f for f in manager.ttflist if f.name in names and os.path.exists(f.fname)]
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


def fallback(text: str, lang: str) -> list[str]:
    """The family that this text needs beside the usual one, if any."""
    family = cjk_family(lang) if CJK.search(text) else None
    return [family] if family else []


@lru_cache(maxsize=1024)
def font_for(
    text: str, face: str, lang: str, size: float = EM, chinese: str | None = None
) -> FontProperties:
    """`chinese` is a family to use in place of the installed one."""
    family, weight, style, scale, _ = FACES[face]
    others = fallback(text, lang)
    if others and chinese:
        others = [chinese]
    return FontProperties(
        family=[family, *others, "STIXGeneral", "DejaVu Sans", *families_for(CJK.sub("", text))],
        style=style,  # type: ignore[arg-type]
        variant="normal",
        stretch="normal",
        weight=weight,
        size=size * scale,
    )


@lru_cache(maxsize=8192)
def _advance(text: str, face: str, lang: str, within: str) -> float:
    """How far `text` moves the pen, in ems."""
    font = font_for(within or text, face, lang)
    with quiet_glyphs():
        # The library measures ink, so two bars stand in for the pen's positions.
        framed, bars = (
            text_to_path.get_text_width_height_descent(each, font, False)[0]
            for each in (f"|{text}|", "||")
        )
    return float(framed - bars) / EM


@lru_cache(maxsize=8192)
def outline(text: str, face: str, lang: str, within: str = "") -> Outline:
    """If it is part of a longer text, that decides which fonts are used."""
    with quiet_glyphs():
        vertices, codes = text_to_path.get_text_path(font_for(within or text, face, lang), text)
    scaled = np.reshape(vertices, (-1, 2)) * (FACES[face].scale / EM)
    return Outline(scaled, np.array(codes, np.uint8), _advance(text, face, lang, within))


@lru_cache(maxsize=4096)
def text_width(text: str, face: str, lang: str) -> float:
    """In ems. These are the metrics that a picture is given."""
    if face in (FORMULA, ABOVE, BELOW):
        return formula_extent(text)[(FORMULA, ABOVE, BELOW).index(face)]
    return sum(_advance(piece, face, lang, "") for piece in pieces(text, face))


@lru_cache(maxsize=256)
def path_of_text(text: str, face: str, lang: str) -> Path:
    if face == FORMULA:
        return formula_path(text)
    vertices, codes, pen = [np.empty((0, 2))], [np.empty(0, np.uint8)], 0.0
    for piece in pieces(text, face):
        shape = outline(piece, face, lang)
        vertices.append(shape.vertices + np.array([pen, 0.0]))
        codes.append(shape.codes)
        pen += shape.advance
    return Path(np.concatenate(vertices), np.concatenate(codes))


def quiet_glyphs() -> warnings.catch_warnings[None]:
    """A missing font gets one message from `cjk_family`, not a warning for each character."""
    return warnings.catch_warnings(action="ignore", category=UserWarning)
