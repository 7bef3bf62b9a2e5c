"""A course's way to write the same run: its symbols, and where it puts the bias."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.scene.scene import Scene

TABLE = tomllib.loads((Path(__file__).parent / "notations.toml").read_text("utf-8"))


class Notation(NamedTuple):
    names: tuple[str, ...] = ()  # sections of notations.toml
    has_bias: bool = True

    @classmethod
    def of(cls, scene: Scene) -> Notation:
        look = scene.look
        return cls(
            (*look.notation, *(["unit-ball"] if look.unit_ball else [])), scene.training.bias
        )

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
        slots |= TABLE[name]
    if notation.has_bias:
        return slots
    parts = {"w": slots["normal"], "x": slots["point"], "score": slots["inner"]}
    return slots | parts | {"place": "none", "level": "0"}
