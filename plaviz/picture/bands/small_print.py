"""The settings in force."""

from plaviz.picture.lettering import LEADING
from plaviz.picture.marks import Layer, in_role
from plaviz.picture.panel import MARGIN, Panel
from plaviz.picture.theme import LEAST
from plaviz.picture.typeset import ROUGH, Typesetter
from plaviz.story.conditions import SEPARATOR, story_conditions
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.story import Story
from plaviz.story.text import Text, joined

MOST_LINES = 5


class SmallPrint(Panel):
    enters = Beat.OPENING

    @staticmethod
    def height(story: Story, width: float) -> float:
        return 10 + LEADING * LEAST * min(len(_lines(story, width - 2 * MARGIN, ROUGH)), MOST_LINES)

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        return (self.kept("settings", None, self._marks),)

    def _marks(self) -> Layer:
        lines = _lines(self.story, self.inner.width, self.letters)
        texts = [(text, LEAST, "faint") for text in lines]
        return in_role("settings", self.letters.paragraphs(texts, self.inner, level=0.0))


def _lines(story: Story, room: float, letters: Typesetter) -> list[Text]:
    """A line breaks only between two settings."""
    lines: list[Text] = []
    for setting in story_conditions(story):
        longer = joined([*lines[-1:], setting], SEPARATOR)
        if lines and letters.width(longer, LEAST) > room:
            lines.append(setting)
        else:
            lines[-1:] = [longer]
    return lines
