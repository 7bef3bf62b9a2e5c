"""What to export."""

from dataclasses import dataclass
from pathlib import Path

from plaviz import limits
from plaviz.errors import OptionError, PlavizError
from plaviz.options import SWITCH, Options, choice, option, real, refuse, width_and_height
from plaviz.scene.selection import SELECTION, UPDATE, Selection
from plaviz.story.moment import UPDATE_BEATS
from plaviz.web.runtime import ADDRESS

FORMATS = (".gif", ".mp4", ".png", ".svg", ".pdf", ".html", ".pptx")
CLIP_FORMATS = (".gif", ".mp4", ".html")
POINT_FORMATS, SCENE_FORMAT = (".csv", ".tsv"), ".toml"
EXPORT_FORMATS = (*FORMATS, *POINT_FORMATS, SCENE_FORMAT)
LOG_FORMATS = (".csv", ".tsv", ".md", ".tex")
VIDEO_FPS = 30
FASTEST_GIF = 50  # frames a second; browsers stretch a delay under two centiseconds to ten
CHART_FORMATS = (".png", ".svg", ".pdf")
BEAT_NAMES = tuple(beat.name.lower() for beat in UPDATE_BEATS)


SIZE = width_and_height(*limits.FRAME_SIDES)


@dataclass(frozen=True)
class Output(Options):
    """Output"""

    size: tuple[int, int] | None = option(None, SIZE, "the size in pixels (default: 1280x720)")
    fps: float | None = option(None, real(1, 120), "frames a second (default: 30, and 25 for GIF)")
    updates: Selection | None = option(None, SELECTION, "export only these updates")
    step: int | None = option(None, UPDATE, "export only update N; 0 is the opening")
    beat: str | None = option(
        None, choice(*BEAT_NAMES), "only this beat: of --step, or of each update"
    )
    transparent: bool = option(False, SWITCH, "no background, in a still or on pages")
    live: bool = option(False, SWITCH, "an HTML page that can also be edited")
    runtime: str | None = option(
        None, ADDRESS, "where a live page fetches Pyodide (default: its public distribution)"
    )

    def require_effect(self, ending: str) -> None:
        if ending not in FORMATS:
            refuse(
                self.chosen(), self.option_names(), f"applies to pictures, and {ending} has none"
            )
        if ending != ".html":
            refuse(self.chosen(), ["live", "runtime"], "applies only to .html")
        if self.runtime and not self.live:
            raise OptionError("runtime", "applies only to a page that can be edited; add --live")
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
