"""What every panel is given, and the pieces that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from plaviz.draw.geometry import Box
from plaviz.draw.lettering import RIGHT, Lettering
from plaviz.draw.marks import Layer
from plaviz.draw.theme import BODY, LABEL
from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.story import Story
from plaviz.story.wording import Text

Kept = TypeVar("Kept")
HEADING = 34.0  # the height of a panel's first line


class Panel(ABC):
    def __init__(self, box: Box, story: Story, run: Run) -> None:
        self.box, self.inner = box, box.inset(16, 4, 16, 4)
        self.story, self.run, self.look = story, run, story.scene.look
        self.letters = Lettering(story.words)
        self.say = story.words.say
        self._kept: dict[str, tuple[Hashable, Any]] = {}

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


def flow(widths: Sequence[float], room: float, gap: float = 20) -> list[tuple[float, int]]:
    """Lay items out in lines: each item's offset from the left, and its line."""
    places, offset, row = [], 0.0, 0
    for width in widths:
        if offset and offset + width > room:
            offset, row = 0.0, row + 1
        places.append((offset, row))
        offset += width + gap
    return places
