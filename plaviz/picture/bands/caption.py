"""The caption, under the panels or beside them."""

import math
from dataclasses import replace

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import LEADING, Lettering
from plaviz.picture.marks import Layer, Tile
from plaviz.picture.panel import MARGIN, Panel
from plaviz.picture.parts import card
from plaviz.picture.theme import BODY, HEADLINE, SMALL
from plaviz.picture.typeset import ROUGH
from plaviz.story.frame import Frame, frame_at
from plaviz.story.moment import Tempo
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.text import paragraphs_in
from plaviz.story.transcript import utterances

COLUMN = 560.0  # a box that is narrower than this, and tall, is a column of its own
BRIEF, TALL, TALLEST = 72.0, 150.0, 200.0
PHONE_HEADLINE = 20.0


class Caption(Panel):
    @staticmethod
    def height(story: Story, width: float) -> float:
        """The same at every stop, so the author's longest words set it."""
        usual = BRIEF if len(story.runs) > 1 else 86 if width > 800 else 130
        needed = 0.0
        for cue in story.script.cues.values():
            texts = (text for each in cue.wording for text in paragraphs_of(each, story.words))
            room = width - 2 * MARGIN - card.TAG * bool(cue.kind)
            lines = (line for text in texts for line in ROUGH.wrapped(text, BODY, room))
            ems = sum(LEADING + sum(ROUGH.overhang(line)) for line in lines)
            joined = BRIEF if len(story.runs) > 1 else LEADING * BODY * (1 if cue.answer else 2)
            needed = max(needed, BODY * ems + 18 + (0 if cue.say else joined))
        return min(max(usual, needed), TALLEST)

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        key: object = (frame.moment.at(1), frame.tempo)
        if frame.tempo != Tempo.TOLD:  # one caption covers a whole update, or many
            key = (frame.step if frame.tempo == Tempo.BRISK else bool(frame.step), frame.tempo)
        return (self.kept("caption", (key, frame.cue), lambda: self.marks(frame)),)

    def marks(self, frame: Frame) -> Layer:
        headline, detail = self.story.narrations[self.run].caption(frame)
        is_column = self.box.height >= TALL and self.box.width < COLUMN
        sizes = (HEADLINE + 2, BODY + 1) if is_column else (HEADLINE, BODY)
        texts = [(headline, sizes[0], "ink")]
        texts += [(text, sizes[1], "ink") for text in paragraphs_in(detail) if text]
        if kind := frame.cue.kind:
            box = self.inner.inset(0, 8, 0, 14) if is_column else self.inner
            return card.card(
                kind, [each for each in texts if each[0]], box, self.letters, is_column
            )
        if len(self.story.runs) > 1 and not frame.cue.wording:  # there is room for no more
            return self.letters.paragraphs([(headline, BODY, "ink")], self.inner)
        if is_column:
            return self.letters.paragraphs(texts, self.inner.inset(0, 8, 0, 14), level=1.0, gap=20)
        return self.letters.paragraphs(texts, self.inner)


class SharedCaption(Caption):
    """Under runs that stand side by side: a caption for each, and the author's across them all."""

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        top, rest = box.cut_top(BRIEF)
        self._joining = Caption(rest, story, run, letters)
        self._columns = [
            Caption(cell, story, each, letters.speaking(story.narrations[each].words))
            for each, cell in zip(story.runs, top.equal_columns(len(story.runs)), strict=True)
        ]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        if frame.cue.say:
            return super().layers(frame)
        parts = [(each, frame_at(each.run, frame.moment)) for each in self._columns]
        if frame.cue.wording:
            parts.append((self._joining, replace(frame, cue=frame.cue.alone)))
        return (tuple(mark for each, own in parts for mark in each.layers(own)[0]),)


class PhoneCaption(Caption):
    """At the foot of a phone's screen. It never shrinks: its tile is as tall as its words."""

    def marks(self, frame: Frame) -> Layer:
        said = utterances(self.story, frame.moment)
        texts = [
            (each.headline, PHONE_HEADLINE if len(said) == 1 else SMALL, "ink") for each in said
        ]
        for each in said:
            if not each.speaker:  # with those of compared runs, it would fill the screen
                texts += [(text, SMALL + 1, "ink") for text in paragraphs_in(each.caption.detail)]
        texts, box = [each for each in texts if each[0]], self.inner.inset(0, 0, 0, 4)
        if kind := frame.cue.kind:
            return card.card(kind, texts, box, self.letters, is_column=True)
        return self.letters.paragraphs(texts, box, level=1.0, gap=4)

    def tile(self, frame: Frame) -> Tile:
        tile = super().tile(frame)
        lowest = min((mark.box.bottom for mark in tile.marks), default=self.box.top)
        return tile._replace(box=self.box._replace(bottom=math.floor(lowest) - 10))
