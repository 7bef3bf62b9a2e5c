"""What every narrator provides. Each claim is chosen by the numbers, and none is assumed."""

from collections.abc import Callable
from typing import NamedTuple

from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame
from plaviz.story.text import Text
from plaviz.story.wording import Words


class Caption(NamedTuple):
    headline: Text
    detail: Text


Teller = Callable[[Frame, Words], Caption | None]  # None leaves it to the next narrator


class Narrator(NamedTuple):
    suits: Callable[[Scene, tuple[str, ...]], bool]  # given the panels that are shown
    tellers: dict[str, Teller]  # by the beat's name; `brisk` and `hurried` tell a whole update
    tells_the_angle: bool = False  # or that beat is called Why


def remark(detail: Text) -> Caption:
    """A detail, under the headline of a later narrator."""
    return Caption((), detail)


def fixed(key: str) -> Teller:
    """Tell a beat with the phrases `key` and `key_detail`."""
    return lambda _, words: Caption(words.say(key), words.say(f"{key}_detail"))
