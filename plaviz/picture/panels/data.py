"""The data panel: the points, the boundary, w and the mistakes."""

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, SMALLEST, Lettering
from plaviz.picture.marks import Layer, line
from plaviz.picture.panel import HEADING, Panel, Place
from plaviz.picture.parts import legend
from plaviz.picture.parts.normal import Normal
from plaviz.picture.parts.picked import Picked
from plaviz.picture.parts.rivals import Rivals
from plaviz.picture.shapes import circle
from plaviz.picture.theme import BODY, LABEL, SMALL
from plaviz.picture.views import view_for
from plaviz.picture.views.view import MOST_DRAWN, SAMPLE
from plaviz.story.captions import boundary
from plaviz.story.frame import Frame
from plaviz.story.numerals import signed, vector
from plaviz.story.story import Story
from plaviz.story.wording import Text, joined, verbatim

NARROW = 360.0  # below this width, the count of mistakes takes a line of its own


class DataPanel(Panel):
    place, least = Place.MAIN, 500 + 460j

    @classmethod
    def prepare(cls, run: Run) -> None:
        view_for(run).prepare(run)

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        kind = view_for(run)
        self._is_narrow = self.inner.width < NARROW
        self._rivals = Rivals(story, run) if kind.draws_rivals else None
        self.entries = [entry for entry in self._entries() if entry.role not in self.hidden]

        below = self.inner.inset(0, 0, 0, self._readout_height())
        key, height = legend.legend([] if "legend" in self.hidden else self.entries, below, letters)
        self.view = kind(below.inset(0, 0, 0, height + 6), run, self.look, letters)
        if footnote := self._footnote():
            self.view = kind(below.inset(0, 22, 0, height + 6), run, self.look, letters)
            corner = complex(below.right, below.bottom + 10)
            key += (
                letters.label(
                    footnote, corner, SMALL, "muted", RIGHT, below.width, role="footnote"
                ),
            )
        self._backdrop = key + self.view.backdrop
        self._w = Normal(self.view, letters)
        self._picked = Picked(self.view, self._w, is_brief=self._is_narrow)

    def _readout_height(self) -> float:
        if self.hidden >= {"w value", "count"}:
            return 6.0
        return HEADING + 26 if self._is_narrow else HEADING

    def _entries(self) -> list[legend.Entry]:
        entries = []
        for y, name in zip((1, -1), self.run.model.data.classes[::-1], strict=True):
            is_bare = name.replace("−", "-").removesuffix(".0") in (str(y), f"{y:+}")
            text = signed(y) if is_bare else f"{name} ({signed(y)})"
            entries.append(legend.class_entry(verbatim(text), y))
        entries.append(legend.shading_entry(self.say("math.positive_side")))
        if self._rivals:
            entries += self._rivals.entries(is_brief=self._is_narrow or len(self.story.runs) > 1)
        return entries

    def _footnote(self) -> Text:
        notes = [self.view.footnote] if self.view.footnote else []
        if len(self.run.model) > MOST_DRAWN:
            notes.append(self.say("data.sample", shown=SAMPLE, total=len(self.run.model)))
        return joined(notes, "  ·  ")

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        w = self.kept(
            "w", (frame.w.tobytes(), frame.step, frame.tempo), lambda: self._w.marks(frame)
        )
        key = (frame.w.tobytes(), frame.is_verdict, Rivals.state(frame))
        field = self.kept("field", key, lambda: self._field(frame, in_view=bool(w)))
        return self._backdrop, field, self._picked.marks(frame, w)

    def _field(self, frame: Frame, in_view: bool) -> Layer:
        marks = self._readout(frame)
        marks += self.view.field(frame, self._rivals.at(frame) if self._rivals else [])
        if frame.shows_keeping and (keeper := self.run.keeper):
            return marks + self._note(self.say(f"keeper.{keeper.name}.takes_badge"), keeper.name)
        if not in_view and len(self.run.model):
            return marks + self._note(self._absence(frame), "ink")
        return marks

    def _readout(self, frame: Frame) -> Layer:
        box, letters = self.inner, self.letters
        w = self.say("math.w_equals", value=vector(frame.w))
        if frame.is_keepers and (keeper := self.run.keeper):
            w = self.say(f"keeper.{keeper.name}.w", w=w)
        count = self.say("noun.mistakes", n=frame.errors)
        size, tone = (
            BODY if box.width > 1.3 * NARROW else LABEL,
            "mistake" if frame.errors else "muted",
        )
        left, room = complex(box.left, box.top - HEADING / 2), box.width
        if self._is_narrow:
            tally = letters.label(count, left + 24 - 29j, LABEL, tone, room=room - 24, role="count")
        else:
            tally = letters.label(count, left + box.width, size, tone, RIGHT, role="count")
            room -= letters.width(self.say("noun.mistakes", n=len(self.run.model) + 2), size) + 32
        ring = line(circle(tally.at - 15, 8), tone, 2.2, role="count")
        return letters.label(w, left, size, room=room, role="w value"), ring, tally

    def _note(self, text: Text, tone: str) -> Layer:
        plot = self.view.plot
        lines = self.letters.wrapped(text, SMALLEST * LABEL, plot.width - 24)
        size = LABEL if len(lines) == 1 else SMALLEST * LABEL
        at = complex(plot.centre.real, plot.top - 8 - 0.6 * size * len(lines))
        return self.letters.badge(lines, at, size, tone, plot.width - 24, "card", "note")

    def _absence(self, frame: Frame) -> Text:
        """Why no boundary is drawn."""
        bias, weights = self.view.split(frame.w)
        noun = boundary(self.run, self.story.words)
        if weights.any():
            side = self.say(f"data.{self.view.whereabouts(frame.w)}")
            return self.say("data.outside", line=noun, side=side)
        case = "zero" if bias == 0 else "bias_positive" if bias > 0 else "bias_negative"
        return self.say(f"data.{case}", line=noun)


PANEL = DataPanel
