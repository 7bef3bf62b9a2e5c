"""The title, and the place in the story. It never tells how long the run will be."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import LEADING, RIGHT
from plaviz.picture.marks import Label, Layer, Mark, Shape, area, in_role, line
from plaviz.picture.panel import MARGIN, Panel
from plaviz.picture.shapes import circle
from plaviz.picture.theme import BODY, LABEL, SMALL, TITLE
from plaviz.picture.typeset import LONGEST, ROUGH
from plaviz.story.conditions import SEPARATOR, distinction
from plaviz.story.frame import Frame
from plaviz.story.moment import UPDATE_BEATS, Beat, Tempo
from plaviz.story.story import Story
from plaviz.story.text import Text, joined, plain, verbatim

PIP = 13.0  # the room for one beat's dot
BEATS_WIDTH = 5 * PIP + 86


class Header(Panel):
    """It follows the longest run."""

    least = 52j

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        place = self._place(frame)
        is_alone = frame.is_verdict or self._needs_the_row(place)
        beat = frame.beat if frame.tempo < Tempo.HURRIED and not is_alone else None
        return (
            self.kept("title", None, lambda: in_role("title", self._title())),
            self.kept("beats", beat, lambda: self._beats(beat)),
            self.kept("counter", (place, is_alone), lambda: self._counter(place, is_alone)),
        )

    @property
    def _text(self) -> Text:
        return verbatim(self.story.words.title(self.look.title)[:LONGEST])

    def _title(self) -> tuple[Shape | Label, ...]:
        inner, room = self.inner, BEATS_WIDTH + (270 if self.story.scene.scans else 170)
        box = inner._replace(right=inner.right - min(room, 0.52 * inner.width))
        return self.letters.paragraphs([(self._text, TITLE, "ink")], box, face="bold")

    @property
    def _row(self) -> Box:
        return self.inner

    def _needs_the_row(self, place: Text) -> bool:
        """Whether the beats must give way to the counter."""
        return self.letters.width(place, SMALL) + BEATS_WIDTH + 8 > self._row.width

    def _place(self, frame: Frame) -> Text:
        if frame.is_verdict:
            return self.say("header.done", n=frame.done) if len(self.run.model) else ()
        parts = [self.say("header.update", update=frame.step.number)] if frame.step else []
        if self.story.scene.scans:
            visit = self.run.visits.push(frame.step.number) if frame.step else frame.visit
            if visit and visit.lap:
                name = "pass" if self.run.settings.in_passes else "search"
                parts.insert(0, self.say(f"header.{name}", lap=visit.lap))
        return joined(parts, SEPARATOR)

    def _counter(self, place: Text, is_alone: bool) -> Layer:
        row = self._row
        at = complex(row.right - (0 if is_alone else BEATS_WIDTH + 14), row.centre.imag)
        return (self.letters.label(place, at, BODY, align=RIGHT, room=250, role="counter"),)

    def _beats(self, current: Beat | None) -> Layer:
        if current is None or not Beat.CHECK <= current <= Beat.RESULT:
            return ()
        start = complex(self._row.right - BEATS_WIDTH, self._row.centre.imag)
        marks: list[Mark] = []
        if current in UPDATE_BEATS:
            for nth, beat in enumerate(UPDATE_BEATS):
                tone = "ink" if beat == current else "grid"
                marks.append(area(circle(start + (nth + 0.5) * PIP, 4.2), tone))
            start += len(UPDATE_BEATS) * PIP + 8
        name = self.story.narrations[self.run].beat_name(current)
        return *marks, self.letters.label(name, start, LABEL, "muted", room=78)


class TallHeader(Header):
    """At the top of a column of words."""

    least = 150j

    def _title(self) -> tuple[Shape | Label, ...]:
        box, row = self.inner.inset(0, 48, 0, 12), self._row
        title = self.letters.paragraphs([(self._text, TITLE + 2, "ink")], box, level=1, face="bold")
        return *title, line(row.corners[:2], "grid", 1.4)

    @property
    def _row(self) -> Box:
        return self.inner.cut_bottom(40)[1]

    def _counter(self, place: Text, is_alone: bool) -> Layer:
        row = self._row
        at, room = (
            complex(row.left, row.centre.imag),
            row.width - (0 if is_alone else BEATS_WIDTH + 8),
        )
        return (self.letters.label(place, at, BODY, room=room, role="counter"),)


class PhoneHeader(TallHeader):
    """The same in less height, which the title's length sets."""

    @staticmethod
    def height(story: Story, width: float) -> float:
        title = verbatim(story.words.title(story.scene.look.title)[:LONGEST])
        lines = ROUGH.wrapped(title, BODY, width - 2 * MARGIN) if plain(title) else []
        return 52 + LEADING * BODY * len(lines)

    def _title(self) -> tuple[Shape | Label, ...]:
        box = self.inner.inset(0, 38, 0, 4)
        title = self.letters.paragraphs([(self._text, BODY, "ink")], box, face="bold")
        return *title, line(self._row.corners[:2], "grid", 1.4)


class ColumnHeader(Panel):
    """Which of the compared runs a column shows."""

    least = 36j

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        return (self.kept("name", None, self._marks),)

    def _marks(self) -> Layer:
        assert self.look.compare
        inner, variants = self.inner, self.story.variants
        name = distinction(variants[self.run], list(variants.values()), self.look.compare.name)
        at = complex(inner.left, inner.centre.imag + 2)
        return (
            self.letters.label(name, at, BODY, face="bold", room=inner.width),
            line(inner.corners[:2], "ghost", 1.2),
        )
