"""A course's way to write the same run: its symbols, and where it puts the bias."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.scene.look import NOTATIONS
from plaviz.scene.scene import Scene

TABLE = tomllib.loads((Path(__file__).parent / "notations.toml").read_text("utf-8"))
ABOUT_X = ("x", "point", "score", "inner")  # the slots in which a lift puts φ(x)


class Notation(NamedTuple):
    names: tuple[str, ...] = ()  # sections of notations.toml
    has_bias: bool = True

    classes: tuple[str, ...] = ()  # with a w for each class: their subscripts

    @classmethod
    def of(cls, scene: Scene) -> Notation:
        training, classes = scene.training, scene.data.classes
        extras = {
            "unit-ball": scene.look.unit_ball,
            "lifted": training.is_curved,
            "dual": training.is_dual,
            "multiclass": training.multiclass,
            "batch": training.chosen_rule.takes_all,
        }
        names = (*scene.look.notation, *(name for name, holds in extras.items() if holds))
        if not all(len(name) <= 2 and name.isascii() and name.isalnum() for name in classes):
            classes = tuple(str(number + 1) for number in range(len(classes)))
        return cls(names, training.bias, classes if training.multiclass else ())

    @property
    def focused(self) -> Notation:
        """For the two vectors of an update's angle, which may not be w and x themselves."""
        more = (f"{name}-focus" for name in self.names if f"{name}-focus" in TABLE)
        return self._replace(names=(*self.names, *more))

    @property
    def slots(self) -> dict[str, str]:
        return _slots(self)

    @property
    def place(self) -> str:
        """Where the bias is written: first, last, apart or none."""
        return self.slots["place"]

    @property
    def has_threshold(self) -> bool:
        """Whether minus the bias is written, on the other side of the comparison."""
        return self.slots["level"] != "0"

    @property
    def in_unit_ball(self) -> bool:
        return "unit-ball" in self.names

    def label(self, y: float) -> str:
        return self.slots["plus" if y > 0 else "minus"]

    def arranged(self, vector: Floats) -> Floats:
        """The components of a w or an x, in the order and with the signs that people read."""
        if self.place in ("first", "none"):
            return vector
        return np.append(vector[1:], 0.0 - vector[0] if self.has_threshold else vector[0])

    def compared(self, score: float, w: Floats) -> tuple[float, float]:
        """The two sides of the test for the positive class."""
        return (score - float(w[0]), 0.0 - float(w[0])) if self.has_threshold else (score, 0.0)


@cache
def _slots(notation: Notation) -> dict[str, str]:
    slots: dict[str, str] = dict(TABLE["common"])
    for name in notation.names:
        slots |= {key: value.format_map(slots) for key, value in TABLE[name].items()}
        if name == "lifted":
            slots |= {key: re.sub(r"\bx\b", "φ(x)", slots[key]) for key in ABOUT_X}
        if not notation.has_bias and name in NOTATIONS:
            slots |= {"w": slots["normal"], "x": slots["point"], "score": slots["inner"]}
    return slots if notation.has_bias else slots | {"place": "none", "level": "0"}
