"""What every panel declares, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import Any

from plaviz.learn.run import Run
from plaviz.picture.build_up import built_up
from plaviz.picture.geometry import Box
from plaviz.picture.hiding import hidden_roles, kept_back, without
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Label, Layer, Tile
from plaviz.picture.theme import LABEL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.story import Story
from plaviz.story.text import Text

MARGIN = 24.0  # at the left edge of the picture
HEADING = 34.0  # the height of a panel's first line


class Place(Enum):
    MAIN = auto()  # it takes the full height
    SIDE = auto()  # it shares what is left
    STRIP = auto()  # it lies along the bottom, at its least height


class Panel(ABC):
    place = Place.SIDE
    least = 440 + 320j  # width and height
    enters = Beat.POINTS  # until this beat, it is blank

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        self.story, self.run, self.look = story, run, story.scene.look
        is_at_edge = box.left == 0 and not self.look.is_bare
        self.box, self.inner = box, box.inset(MARGIN if is_at_edge else 14, 4, 16, 4)
        self.letters, self.say = letters, letters.say
        self.hidden = hidden_roles(self.look) if self.place == Place.MAIN else set()
        self.late: dict[str, Beat] = {}  # roles that enter at another beat than usual
        self._kept: dict[str, tuple[Hashable, Any]] = {}

    @property
    def name(self) -> str:
        """That of its file."""
        return type(self).__module__.rpartition(".")[2]

    @classmethod
    def suited(cls, run: Run) -> type[Panel]:
        """The form of this panel that shows that run."""
        return cls

    @classmethod
    def least_size(cls, story: Story) -> complex:
        return cls.least

    @classmethod  # noqa: B027, as most panels have none
    def prepare(cls, story: Story, run: Run) -> None:
        """Do ahead of time, and keep, any sums that are slow on large data."""

    def tile(self, frame: Frame) -> Tile:
        layers = self.layers(frame) if frame.beat >= self.enters else ((),)
        if frame.cue.hide:
            layers = kept_back(frame.cue.hide, self.name, layers)
        return Tile(self.box, built_up(without(self.hidden, layers), frame, self.late))

    @abstractmethod
    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        """The marks for this frame, from the steadiest layer to the most changeable."""

    def kept[Kept](self, name: str, key: Hashable, make: Callable[[], Kept]) -> Kept:
        """Reuse the last result while `key`, which must cover all its inputs, is the same."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, make()
        result: Kept = self._kept[name][1]
        return result

    def heading(self, left: Text, right: Text = (), reserved: float = 0.0) -> tuple[Label, ...]:
        """The first line. `reserved` keeps room on the right, so that the left text stays still."""
        box, letters = self.inner, self.letters
        height = 1j * (box.top - HEADING / 2)
        reserved = max(reserved, letters.width(right, LABEL) + 12 if right else 0)
        return (
            letters.label(left, box.left + height, LABEL, room=box.width - reserved),
            letters.label(right, box.right + height, LABEL, align=RIGHT, room=box.width),
        )
