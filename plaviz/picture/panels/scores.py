"""Each class's w, and the score that it gives the point in hand."""

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Layer, Mark, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.shapes import class_dot, rounded
from plaviz.picture.theme import LABEL, LEAST
from plaviz.story import formulas
from plaviz.story.classes import own_symbol
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.story import Story
from plaviz.story.text import class_tones, toned

ROW, TALLEST_ROW = 22.0, 44.0
TAG, VALUE, LEAST_TRACK = 50.0, 66.0, 50.0  # widths


class ScoresPanel(Panel):
    enters = Beat.OPENING

    @classmethod
    def least_size(cls, story: Story) -> complex:
        return complex(480, HEADING + 20 + (ROW + 5) * len(story.scene.data.classes))

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._tones = class_tones(count := len(run.model.data.classes))
        body = self.inner.inset(0, 2, 0, HEADING)
        self._rows = body.cut_top(min(body.height, TALLEST_ROW * count))[0].equal_rows(count)
        self._size = max(min(LABEL, self._rows[0].height / 1.25), 0.6 * LEAST)
        some = run.spread(6) / 3  # as wide as in mid-turn
        widest = max(
            letters.width(formulas.class_weights(w, label, letters.words), self._size)
            for w in some
            for label in range(count)
        )
        room = body.width - 30 - TAG - VALUE - LEAST_TRACK
        self._has_weights = widest * min(LEAST / self._size, 1) <= room  # as a label may shrink
        self._room = min(1.1 * widest, room) if self._has_weights else 50.0

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        index = None if frame.tempo == Tempo.RACING else frame.index
        key = (frame.w.tobytes(), index, frame.step, frame.is_turning)
        return (self.kept("rows", key, lambda: self._marks(frame, index)),)

    def _marks(self, frame: Frame, index: int | None) -> Layer:
        letters, data, words = self.letters, self.run.model.data, self.letters.words
        about = () if index is None else self.say("scores.of_row", row=int(data.rows[index]))
        marks: list[Mark] = [*self.heading(self.say("scores.title"), about, reserved=190)]
        if index is not None:
            marks += self._bars(frame, index)
        for label, (row, tone) in enumerate(zip(self._rows, self._tones, strict=True)):
            start = complex(row.left + 14, row.centre.imag)
            text = own_symbol("math.normal", label, words)
            written = formulas.class_weights(frame.w, label, words)
            if self._has_weights and letters.width(written, min(self._size, LEAST)) <= self._room:
                text = written
            if frame.is_turning:
                text = toned(formulas.approximately(text), "muted")
            marks.append(class_dot(start, tone, min(7, 0.3 * row.height)))
            marks.append(
                letters.label(text, start + 16, self._size, room=self._room, role="weight")
            )
        return tuple(marks)

    def _bars(self, frame: Frame, index: int) -> list[Mark]:
        model, letters, step = self.run.model, self.letters, frame.step
        ws = (frame.w, step.w_old, step.w_new) if step else (frame.w,)
        scores = np.array([model.class_scores(w, np.array([index]))[0] for w in ws])
        low, high = min(scores.min(), 0), max(scores.max(), 0)
        left = self.inner.left + 34 + self._room + TAG
        track = self.inner._replace(left=left, right=max(self.inner.right - VALUE - 6, left + 1))
        scale = track.width / ((high - low) or 1)
        zero = track.left - low * scale
        tags = {int(model.data.labels[index]): "scores.own", frame.focus.rival: "scores.rival"}
        marks: list[Mark] = []
        for label, (row, score) in enumerate(zip(self._rows, scores[0].tolist(), strict=True)):
            middle, half = 1j * row.centre.imag, 0.28j * row.height
            if label in tags:
                at = track.left - 6 + middle
                marks.append(rounded(row.inset(0, 1, 0, 1), "card", 7))
                marks.append(
                    letters.label(self.say(tags[label]), at, min(self._size, LEAST), "muted", RIGHT)
                )
            ends = zero + middle - half, zero + scale * score + middle + half
            marks.append(area(Box.enclosing(ends).corners, self._tones[label], 0.6, "bar"))
            ink = "muted" if frame.is_turning else "ink"
            at = row.right - 6 + middle
            marks.append(letters.label(number(score), at, self._size, ink, RIGHT, role="score"))
        axis = complex(zero, self._rows[0].top), complex(zero, self._rows[-1].bottom)
        return [*marks, line(axis, "muted", 1.4)]


PANEL = ScoresPanel
