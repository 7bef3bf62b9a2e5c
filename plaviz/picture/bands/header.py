"""The title, the settings in force, and the place in the story."""

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import Layer, Mark, line
from plaviz.picture.panel import Panel
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import BODY, SMALL, TITLE
from plaviz.story.captions import beat_name
from plaviz.story.conditions import distinction, story_conditions
from plaviz.story.frame import Frame
from plaviz.story.moment import UPDATE_BEATS, Beat, Tempo
from plaviz.story.story import Story
from plaviz.story.wording import Text


class Header(Panel):
    """It follows the longest run."""

    least = 84j

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        inner = self.inner
        self._top, self._second = 1j * (inner.top - 24), 1j * (inner.top - 57)
        self._beats = [beat_name(beat, run, story.words) for beat in UPDATE_BEATS]
        self._widths = [letters.width(name, SMALL) + 18 for name in self._beats]
        widest = self.say("header.update", update=story.updates, total=story.updates)
        title = story.words.title(self.look.title)
        settings = story_conditions(story)
        self._backdrop = (
            letters.label(
                title,
                inner.left + self._top,
                TITLE,
                face="bold",
                role="title",
                room=inner.width - letters.width(widest, BODY + 1) - 24,
            ),
            letters.label(
                settings,
                inner.left + self._second,
                SMALL,
                "muted",
                room=inner.width - self._beat_room(settings),
                role="settings",
            ),
        )

    def _beat_room(self, settings: Text) -> float:
        """The names of the beats give way to the settings, if both cannot fit."""
        room = sum(self._widths) + 16
        if 0.85 * self.letters.width(settings, SMALL) > self.inner.width - room:
            self._beats = []
            return 0.0
        return room

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        update = frame.step.number if frame.step else frame.done
        beat = frame.beat if frame.tempo < Tempo.HURRIED else None
        started = frame.beat != Beat.OPENING
        return (
            self._backdrop,
            self.kept("beats", beat, lambda: self._beat_marks(beat)),
            self.kept("counter", (update, started), lambda: self._counter(update, started)),
        )

    def _counter(self, update: int, started: bool) -> Layer:
        text = self.say(
            "header.update" if started else "header.start", update=update, total=self.story.updates
        )
        return (self.letters.label(text, self.inner.right + self._top, BODY + 1, align=RIGHT),)

    def _beat_marks(self, current: Beat | None) -> Layer:
        marks: list[Mark] = []
        left = self.inner.right - sum(self._widths)
        for beat, name, width in zip(UPDATE_BEATS, self._beats, self._widths, strict=False):
            centre = left + width / 2 + self._second
            if beat == current:
                marks.append(rounded(Box.around(centre, width + 26j), "ink", 13))
            marks.append(
                self.letters.label(
                    name, centre, SMALL, "paper" if beat == current else "muted", CENTRE
                )
            )
            left += width
        return tuple(marks)


class ColumnHeader(Panel):
    """Which of the compared runs a column shows."""

    least = 36j

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        return (self.kept("name", None, self._marks),)

    def _marks(self) -> Layer:
        assert self.look.compare
        inner, variants = self.inner, self.story.variants
        name = distinction(
            variants[self.run], list(variants.values()), self.look.compare.name, self.story.words
        )
        return (
            self.letters.label(
                name,
                complex(inner.left, inner.centre.imag + 2),
                BODY,
                face="bold",
                room=inner.width,
            ),
            line(inner.corners[:2], "ghost", 1.2),
        )
