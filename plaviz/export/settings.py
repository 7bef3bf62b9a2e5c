"""What to export."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plaviz import limits
from plaviz.errors import OptionError, PlavizError
from plaviz.options import SWITCH, Kind, Options, choice, ensure, option, real, whole
from plaviz.story.moment import UPDATE_BEATS

FORMATS = (".gif", ".mp4", ".png", ".svg", ".pdf", ".html", ".pptx")
CLIP_FORMATS = (".gif", ".mp4", ".html")
LOG_FORMATS = (".csv", ".tsv")
VIDEO_FPS = 30
FASTEST_GIF = 50  # frames a second; browsers stretch a delay under two centiseconds to ten
CHART_FORMATS = (".png", ".svg", ".pdf")
BEAT_NAMES = tuple(beat.name.lower() for beat in UPDATE_BEATS)
UPDATE = whole(0, limits.UPDATES)


def _size(value: Any) -> tuple[int, int]:
    width, height = re.split("[xX×*,]", value) if isinstance(value, str) else value
    side = whole(*limits.FRAME_SIDES).convert
    return side(width), side(height)


def _span(value: Any) -> tuple[int, int | None]:
    parts = (
        re.split("[:-]", value)
        if isinstance(value, str)
        else value
        if isinstance(value, tuple | list)
        else [value]
    )
    start, end = parts if len(parts) > 1 else (parts[0], parts[0])
    first, last = UPDATE.convert(start or 1), None if end in ("", None) else UPDATE.convert(end)
    ensure(1 <= first <= (limits.UPDATES if last is None else last))
    return first, last


SIZE = Kind(_size, "WIDTHxHEIGHT in pixels, each from {} to {}".format(*limits.FRAME_SIDES), "WxH")
SPAN = Kind(_span, "FIRST:LAST, counted from 1, such as 3:5, 3: or :5", "A:B")


@dataclass(frozen=True)
class Output(Options):
    """Output"""

    size: tuple[int, int] | None = option(None, SIZE, "the size in pixels (default: 1280x720)")
    fps: float | None = option(None, real(1, 120), "frames a second (default: 30, and 25 for GIF)")
    updates: tuple[int, int | None] | None = option(None, SPAN, "export only these updates")
    step: int | None = option(None, UPDATE, "export only update N; 0 is the opening")
    beat: str | None = option(None, choice(*BEAT_NAMES), "the beat that a still of --step shows")
    transparent: bool = option(False, SWITCH, "no background, in a still or on pages")

    def require_effect(self, ending: str) -> None:
        if self.transparent and ending in CLIP_FORMATS:
            raise OptionError(
                "transparent", f"applies only to stills and pages, and {ending} is a clip"
            )
        if self.fps and ending not in CLIP_FORMATS:
            raise OptionError("fps", f"applies only to {', '.join(CLIP_FORMATS)}")
        if self.beat and ending in CLIP_FORMATS:
            raise OptionError("beat", f"applies only to stills and pages, and {ending} is a clip")
        if ending == ".gif" and self.fps and self.fps > FASTEST_GIF:
            raise OptionError("fps", f"cannot be over {FASTEST_GIF} in a GIF; use .mp4")


def require_format(path: Path, formats: tuple[str, ...]) -> str:
    ending = path.suffix.lower()
    if ending not in formats:
        raise PlavizError(f"cannot write {path}: its name must end in one of {', '.join(formats)}")
    return ending
