"""What the picture shows, and how."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from plaviz import limits
from plaviz.errors import OptionError
from plaviz.learn.settings import Training
from plaviz.options import (
    PROSE,
    SWITCH,
    Kind,
    Options,
    choice,
    ensure,
    option,
    real,
    several,
    width_and_height,
)

# Each is a file in picture/panels/. The table is here, as scenes are checked against it.
PANELS = (
    *("data", "space", "angle", "neuron", "bars", "code", "table"),
    *("image", "scores", "alpha", "gram"),
    *("weights", "loss", "proof", "mistakes", "passes"),
)
GIVE_AWAY = {  # the panels that would show what --hide leaves out
    "w": ("angle", "neuron", "bars", "table", "weights", "image", "scores", "alpha", "gram"),
    "mistakes": ("mistakes", "passes"),
}
NOTATIONS = ("augmented", "bias-last", "w-b", "theta", "threshold")  # in story/notations.toml
ZERO_ONE = "zero-one"
PARTS = ("line", "w", "shading", "mistakes", "legend")  # of the data panel
BANDS = ("caption", "header")
NOTES = "notes"
ROOM = ("theme", "lang", "text_scale")  # these suit the audience, and so outlast a scene
THEMES = ("light", "dark")
LANGUAGES = ("en", "zh-Hans", "zh-Hant")
DEFAULT_SIZE = (1280, 720)  # pixels
TEXT_SCALES = (0.75, 1.5)
COMPARABLE = {each.name: each.metadata["kind"] for each in fields(Training)} | {
    "standardize": SWITCH
}


class Comparison(NamedTuple):
    """Runs that differ in one setting."""

    name: str
    texts: tuple[str, ...]  # the values, as typed

    def values(self) -> list[Any]:
        return [COMPARABLE[self.name].parse(self.name, text) for text in self.texts]

    def __str__(self) -> str:
        return f"{self.name}={_separator(self.name).join(self.texts)}"


def _separator(name: str) -> str:
    return "/" if name in ("w0", "picks") else ","  # their values hold commas


def _comparison(value: Any) -> Comparison | None:
    if str(value).lower() == "none":
        return None
    name, _, rest = str(value).partition("=")
    name = name.strip().lstrip("-").replace("-", "_")
    comparison = Comparison(name, tuple(map(str.strip, rest.split(_separator(name)))))
    ensure(name in COMPARABLE and 2 <= len(comparison.texts) <= 4)
    return comparison


def _notation(value: Any) -> tuple[str, ...]:
    names = several(choice(*NOTATIONS, ZERO_ONE), "", "", 1, 2).convert(value)
    bases = [name for name in names if name != ZERO_ONE] or [NOTATIONS[0]]
    ensure(len(bases) == 1)
    return (bases[0], ZERO_ONE) if ZERO_ONE in names else (bases[0],)


COMPARISON = Kind(
    _comparison,
    "a setting and 2 to 4 values, such as order=cycle,first; "
    f"the settings are {', '.join(COMPARABLE)}",
    "NAME=A,B",
)
NOTATION = Kind(
    _notation, f"one of {', '.join(NOTATIONS)}, and optionally {ZERO_ONE} after a comma", "A,B"
)
PANEL_LIST = several(choice(*PANELS), f"some of {', '.join(PANELS)}", "A,B", 1)
HIDEABLE = ", ".join((*PARTS, *BANDS, NOTES))
PART_LIST = several(choice(*PARTS, *BANDS, NOTES, "none"), f"some of {HIDEABLE}, or none", "A,B")
CORNERS = several(
    real(-2 * limits.MAGNITUDE, 2 * limits.MAGNITUDE), "left,right,bottom,top", "L,R,B,T", 4, 4
)
IMAGE = width_and_height(1, limits.FEATURES)
CAMERA = several(real(-360, 360), "azimuth,elevation in degrees", "AZ,EL", 2, 2)


@dataclass(frozen=True)
class Look(Options):
    """The picture"""

    title: str | None = option(None, PROSE, 'the title, or "" for none')
    about: str = option("", PROSE, "one line on what the scene teaches")
    panels: tuple[str, ...] | None = option(None, PANEL_LIST, f"some of {', '.join(PANELS)}")
    image: tuple[int, int] | None = option(None, IMAGE, "the features are pixels, row by row")
    scan: bool = option(False, SWITCH, "stop at every point that is visited, not only at mistakes")
    notation: tuple[str, ...] = option(
        NOTATIONS[:1], NOTATION, f"one of {', '.join(NOTATIONS)}; and optionally {ZERO_ONE}"
    )
    unit_ball: bool = option(False, SWITCH, "tell the proof with every length divided by R")
    bare: bool = option(False, SWITCH, "only the panels, in larger type, cropped to fit")
    hide: tuple[str, ...] = option((), PART_LIST, f"leave out some of {HIDEABLE}")
    compare: Comparison | None = option(None, COMPARISON, "play 2 to 4 runs side by side")
    svm: bool = option(False, SWITCH, "draw the maximum-margin line and its corridor")
    show_target: bool = option(False, SWITCH, "draw the line that labelled generated points")
    grid: bool = option(False, SWITCH, "draw a grid, and snap edits to whole numbers")
    theme: str = option("light", choice(*THEMES), "the colours")
    lang: str = option("en", choice(*LANGUAGES), "the language of the captions")
    text_scale: float = option(1.0, real(*TEXT_SCALES), "larger or smaller type")
    pace: float | None = option(None, real(0.001, 600), "give every update this many seconds")
    view: tuple[float, ...] | None = option(None, CORNERS, "two features: the region to show")
    camera: tuple[float, ...] | None = option(None, CAMERA, "three features: where to look from")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.compare:
            self.compare.values()
        if self.view and not (self.view[0] < self.view[1] and self.view[2] < self.view[3]):
            raise OptionError("view", "needs left < right and bottom < top")

    @property
    def hidden(self) -> set[str]:
        return {*self.hide, *BANDS} if self.bare else set(self.hide)

    def unhidden(self, panels: Iterable[str]) -> tuple[str, ...]:
        telling = {panel for part in self.hide for panel in GIVE_AWAY.get(part, ())}
        return tuple(panel for panel in panels if panel not in telling)

    @property
    def is_bare(self) -> bool:
        return self.hidden >= set(BANDS)
