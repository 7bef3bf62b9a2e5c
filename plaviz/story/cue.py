"""What the author says at one stop."""

from typing import NamedTuple

from plaviz.scene.notes import Prose
from plaviz.story.prose import paragraphs_of, reading_seconds
from plaviz.story.text import Text, as_paragraphs
from plaviz.story.wording import Words

THINKING = 2.0  # seconds that a clip adds to a question


class Cue(NamedTuple):
    say: Prose | None = None  # in place of the caption
    also: tuple[Prose, ...] = ()  # under it
    ask: Prose | None = None
    answer: Prose | None = None  # over it
    hide: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        """Also the name of its phrase, under [beat]."""
        return "question" if self.ask else "answer" if self.answer else ""

    @property
    def wording(self) -> list[Prose]:
        return [each for each in (self.ask, self.answer, self.say, *self.also) if each]

    @property
    def alone(self) -> Cue:
        """The author's words, without the caption that they join."""
        return self._replace(say=self.say or SILENCE)

    def seconds(self, words: Words) -> float:
        reading = sum(reading_seconds(prose, words) for prose in self.wording)
        return reading + THINKING * bool(self.ask)

    def applied(self, caption: tuple[Text, Text], words: Words) -> tuple[Text, Text]:
        """The headline and the detail that it makes of the usual ones."""
        lead = paragraphs_of(self.ask or self.answer, words)
        # An answer takes the place of the detail, so that the caption grows no longer.
        body = paragraphs_of(self.say, words) if self.say else list(caption[: 1 if lead else 2])
        also = (text for prose in self.also for text in paragraphs_of(prose, words))
        headline, *details = [text for text in (*lead, *body, *also) if text] or [()]
        return headline, as_paragraphs(details)


NO_CUE = Cue()
SILENCE = Prose("")
