"""The settings that can be stepped through live."""

from collections.abc import Sequence
from typing import Any

from plaviz.errors import OptionError
from plaviz.learn.maps import obstacle
from plaviz.learn.rules import RULES
from plaviz.learn.settings import KERNELS, MAPS, ORDERS, TIES
from plaviz.scene.look import LANGUAGES, NOTATIONS, PANELS, THEMES
from plaviz.scene.panels import can_show, require_panels, shown_panels
from plaviz.scene.scene import Scene
from plaviz.story.numerals import number
from plaviz.story.text import Text, verbatim
from plaviz.story.wording import Words

CHOICES: dict[str, Sequence[Any]] = {
    "order": ORDERS,
    "rule": RULES,
    "tie": TIES,
    "kernel": ("none", *KERNELS),
    "pocket": (False, True),
    "average": (False, True),
    "bias": (False, True),
    "scan": (False, True),
    "svm": (False, True),
    "grid": (False, True),
    "theme": THEMES,
    "lang": LANGUAGES,
}
LADDERS = {
    "eta": (0.001, 0.01, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0),
    "text_scale": (0.75, 0.9, 1.0, 1.15, 1.3, 1.5),
}
SPECIAL_PANELS = ("image", "scores", "alpha", "gram")
ROWS = (
    "scene",
    "order",
    "rule",
    "map",
    "kernel",
    "tie",
    "pocket",
    "average",
    "bias",
    "eta",
    "seed",
    "standardize",
    "scan",
    "notation",
    *PANELS,
    "svm",
    "grid",
    "theme",
    "lang",
    "text_scale",
)


def rows_for(scene: Scene) -> list[str]:
    """The panels of another kind of model would only crowd the drawer."""
    return [row for row in ROWS if row not in SPECIAL_PANELS or can_show(row, scene)]


def value_of(scene: Scene, row: str) -> Any:
    if row in PANELS:
        return row in shown_panels(scene)
    if row == "standardize":
        return scene.data.standardized
    if row == "notation":
        return scene.look.notation[0]
    return (
        scene.name
        if row == "scene"
        else getattr(scene.training if hasattr(scene.training, row) else scene.look, row)
    )


def worded(scene: Scene, row: str, words: Words) -> tuple[Text, Text]:
    """The row's name, and its value."""
    name, value = words.say(f"window.{row}"), value_of(scene, row)
    if isinstance(value, bool):
        return name, words.say("window.on" if value else "window.off")
    return name, verbatim(value if isinstance(value, str) else number(value))


def neighbour(choices: Sequence[Any], current: Any, way: int) -> Any:
    return (
        choices[(choices.index(current) + way) % len(choices)] if current in choices else choices[0]
    )


def stepped(scene: Scene, row: str, way: int) -> Scene:
    """The scene with that row's setting moved one step up (+1) or down (-1)."""
    value = value_of(scene, row)
    if row in PANELS:
        wanted = set(shown_panels(scene)) ^ {row}
        panels = tuple(name for name in PANELS if name in wanted) or (row,)
        require_panels(panels, scene)
        return scene.changed(panels=panels)
    if row == "standardize":
        return scene.standardized(not value)
    if row == "map":
        return _lifted(scene, way)
    if row == "notation":
        value = (neighbour(NOTATIONS, value, way), *scene.look.notation[1:])
    elif row == "seed":
        value = max(value + way, 0)
    elif row in LADDERS:
        value = next((rung for rung in LADDERS[row][::way] if (rung - value) * way > 0), value)
    else:
        value = neighbour(CHOICES[row], value, way)
    return _with_its_space(scene.changed(**{row: value}), scene)


def _lifted(scene: Scene, way: int) -> Scene:
    """By the next map that these points allow."""
    obstacles = {name: obstacle(name, scene.data) for name in ("none", *MAPS)}
    if len(possible := [name for name in obstacles if not obstacles[name]]) == 1:
        raise OptionError("map", f"cannot lift these points: {obstacles[MAPS[0]]}")
    return _with_its_space(scene.changed(map=neighbour(possible, scene.training.map, way)), scene)


def _with_its_space(scene: Scene, before: Scene) -> Scene:
    """The space panel comes with a map, and goes with it, or it would show the bias's lift."""
    panels = scene.look.panels
    if not panels or scene.look.compare or scene.training.map == before.training.map:
        return scene
    if not scene.training.is_mapped:
        return scene.changed(panels=[name for name in panels if name != "space"] or panels)
    if "space" in panels or not can_show("space", scene):
        return scene
    return scene.changed(panels=[*panels[:1], "space", *panels[1:]])
