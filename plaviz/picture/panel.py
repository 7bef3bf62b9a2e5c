"""What every panel declares, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Any, TypeVar

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.hiding import hidden_roles, without
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Layer, Tile
from plaviz.picture.theme import BODY, LABEL
from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame
from plaviz.story.story import Story
from plaviz.story.wording import Text

Kept = TypeVar("Kept")
HEADING = 34.0  # the height of a panel's first line


class Place(Enum):
    MAIN = auto()  # it takes the full height
    SIDE = auto()  # it shares what is left
    STRIP = auto()  # it lies along the bottom, at its least height


class Panel(ABC):
    place = Place.SIDE
    least = 440 + 320j  # width and height
    subject = ""  # if --hide names this, the panel is not shown unless it is asked for

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        self.box, self.inner = box, box.inset(16, 4, 16, 4)
        self.story, self.run, self.look = story, run, story.scene.look
        self.letters, self.say = letters, letters.say
        self.hidden = hidden_roles(self.look)
        self._kept: dict[str, tuple[Hashable, Any]] = {}

    @classmethod
    def least_size(cls, story: Story) -> complex:
        return cls.least

    @classmethod
    def obstacle(cls, scene: Scene) -> str:
        """Why it cannot show that scene, or nothing if it can."""
        return ""

    @classmethod  # noqa: B027, as most panels have none
    def prepare(cls, run: Run) -> None:
        """Do ahead of time, and keep, any sums that are slow on large data."""

    def tile(self, frame: Frame) -> Tile:
        return Tile(self.box, without(self.hidden, self.layers(frame)))

    @abstractmethod
    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        """The marks for this frame, from the steadiest layer to the most changeable."""

    def kept(self, name: str, key: Hashable, make: Callable[[], Kept]) -> Kept:
        """Reuse the last result while `key`, which must cover all its inputs, is the same."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, make()
        result: Kept = self._kept[name][1]
        return result

    def heading(
        self, left: Text, right: Text = (), reserved: float = 0.0, size: float = LABEL
    ) -> Layer:
        """The first line. `reserved` keeps room on the right, so that the left text stays still."""
        box, letters = self.inner, self.letters
        height = 1j * (box.top - HEADING / 2)
        reserved = max(reserved, letters.width(right, BODY) + 12 if right else 0)
        return (
            letters.label(left, box.left + height, size, room=box.width - reserved),
            letters.label(right, box.right + height, BODY, align=RIGHT, room=box.width),
        )
