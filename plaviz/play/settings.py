"""The settings that can be stepped through live."""

from collections.abc import Sequence
from typing import Any

from plaviz.learn.rules import RULES
from plaviz.learn.settings import ORDERS, TIES
from plaviz.scene.look import LANGUAGES, NOTATIONS, PANELS, THEMES
from plaviz.scene.panels import require_panels, shown_panels
from plaviz.scene.scene import Scene

CHOICES: dict[str, Sequence[Any]] = {
    "order": ORDERS,
    "rule": RULES,
    "tie": TIES,
    "pocket": (False, True),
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
ROWS = (
    "scene",
    "order",
    "rule",
    "tie",
    "pocket",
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
    if row == "notation":
        value = (neighbour(NOTATIONS, value, way), *scene.look.notation[1:])
    elif row == "seed":
        value = max(value + way, 0)
    elif row in LADDERS:
        value = next((rung for rung in LADDERS[row][::way] if (rung - value) * way > 0), value)
    else:
        value = neighbour(CHOICES[row], value, way)
    return scene.changed(**{row: value})
