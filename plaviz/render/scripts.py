"""An installed font for a script that matplotlib's own fonts lack, such as Thai or Devanagari."""

import os
import unicodedata
from functools import cache

from matplotlib import font_manager

from plaviz.errors import tell

OWN = ("STIXGeneral", "DejaVu Sans")
COVERED = "\u0530"  # Latin, Greek and Cyrillic come before this, and need no search


def families_for(text: str) -> list[str]:
    found = (_family(letter) for letter in text if letter >= COVERED and letter.isalpha())
    return list(dict.fromkeys(filter(None, found)))


@cache
def _family(letter: str) -> str | None:
    def has_it(path: str) -> bool:
        return os.path.exists(path) and bool(
            font_manager.get_font(path).get_char_index(ord(letter))
        )

    if any(has_it(font_manager.findfont(name)) for name in OWN):
        return None
    script = unicodedata.name(letter, "unknown").split()[0].title()
    upright = (font for font in font_manager.fontManager.ttflist if font.style == "normal")
    usable = (font for font in upright if "Last Resort" not in font.name)
    for font in sorted(
        usable, key=lambda font: (script not in font.name, len(font.name), font.name)
    ):
        if has_it(font.fname):
            return font.name
    _advise(script)
    return None


@cache
def _advise(script: str) -> None:
    tell(f"no installed font has {script} letters, so they are drawn as boxes; install Noto Sans")
