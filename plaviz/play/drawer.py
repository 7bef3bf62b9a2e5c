"""The settings drawer, and what each of its rows changes."""

from collections.abc import Sequence
from typing import Any

from plaviz.draw.geometry import Box
from plaviz.draw.lettering import CENTRE, Lettering
from plaviz.draw.marks import Mark, Tile, area, line
from plaviz.draw.theme import SMALL
from plaviz.learn.rules import RULES
from plaviz.learn.settings import ORDERS, TIES
from plaviz.scene.look import LANGUAGES, PANELS, THEMES
from plaviz.scene.scene import Scene
from plaviz.story.numerals import number
from plaviz.story.wording import verbatim

WIDTH = 310.0
CHOICES: dict[str, Sequence[Any]] = {
    "order": ORDERS,
    "rule": RULES,
    "tie": TIES,
    "pocket": (False, True),
    "bias": (False, True),
    "svm": (False, True),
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
    *PANELS,
    "svm",
    "theme",
    "lang",
    "text_scale",
)


def value_of(scene: Scene, row: str) -> Any:
    if row in PANELS:
        return row in scene.panels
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
        panels = [name for name in PANELS if (name in scene.panels) != (name == row)]
        return scene.changed(panels=panels or [row])
    if row == "seed":
        value = max(value + way, 0)
    elif row in LADDERS:
        value = next((rung for rung in LADDERS[row][::way] if (rung - value) * way > 0), value)
    else:
        value = neighbour(CHOICES[row], value, way)
    return scene.changed(**{row: value})


class Drawer:
    def __init__(self, box: Box, scene: Scene, letters: Lettering) -> None:
        self._cells = dict(zip(ROWS, box.inset(14, 10, 8, 10).rows([1] * len(ROWS)), strict=True))
        marks: list[Mark] = [area(box.padded(2).corners, "card")]
        for row, cell in self._cells.items():
            name, choice = cell.columns([4, 5])
            value, size = value_of(scene, row), min(SMALL, 0.8 * cell.height)
            if isinstance(value, bool):
                text = letters.say("window.on" if value else "window.off")
            else:
                text = verbatim(value if isinstance(value, str) else number(value))
            marks += [
                letters.label(
                    letters.say(f"window.{row}"),
                    complex(name.left, name.centre.imag),
                    size,
                    "muted",
                    room=name.width,
                ),
                letters.label(
                    text,
                    choice.centre,
                    size,
                    "muted" if value is False else "ink",
                    CENTRE,
                    choice.width - 44,
                ),
            ]
            for way in (-1, 1):
                tip = choice.centre + way * (choice.width / 2 - 8)
                marks.append(line((tip - 5 * way + 6j, tip, tip - 5 * way - 6j), "positive", 2.2))
        self.tile = Tile(box, (tuple(marks),))

    def choice_at(self, point: complex) -> tuple[str, int] | None:
        """The row that was clicked, and the way to step it."""
        for row, cell in self._cells.items():
            if cell.contains(point):
                back = 0 <= point.real - cell.columns([4, 5])[1].left + 10 < 50
                return row, -1 if back else 1
        return None
