"""Each point's α as a bar: how much it has pushed."""

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.growth import Record
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Layer, Mark, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story import formulas
from plaviz.story.classes import tone_of
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.story import Story
from plaviz.story.text import verbatim

WIDEST, FOOT = 110.0, 28.0


class AlphaPanel(Panel):
    least, enters = 480 + 170j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        model, times = run.model, sampled_times(len(run))
        self._first = int(model.bias)
        self._record = Record(times, run.weights[times, self._first :].max(axis=1, initial=0))
        last = int(model.data.rows.max(initial=1))
        texts = formulas.alpha(last), verbatim(number(self._record.at(len(run)) + model.eta))
        least = max(letters.width(text, LEAST) for text in texts) + 6
        self._room = max(int(self.inner.width / least), 1)
        count = max(min(len(model), self._room), 1)
        self._plot = self.inner.inset(0, FOOT, 0, HEADING + 26)
        width = min(self._plot.width, WIDEST * count)
        self._cells = Box.around(
            self._plot.centre, complex(width, self._plot.height)
        ).equal_columns(count)
        self._size = min(max(LEAST * self._cells[0].width / least, LEAST), BODY)
        # With too many points, each gets a place when it first pushes.
        points, firsts = np.unique(run.picks, return_index=True)
        self._arrivals, self._firsts = points[firsts.argsort()], np.sort(firsts)

    def _chosen(self, frame: Frame) -> Indices:
        if len(self.run.model) <= self._room:
            return np.arange(len(self.run.model))
        step = frame.step
        arrived = self._arrivals[: self._firsts.searchsorted(step.number if step else frame.done)]
        sizes = (step.w_old if step else frame.w)[self._first + arrived]
        sizes = np.where(arrived == frame.index, np.inf, sizes)
        return arrived[np.sort(np.argsort(-sizes, kind="stable")[: self._room])]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        pushed = frame.shown(Beat.ADD) if frame.step and frame.tempo < Tempo.HURRIED else 0.0
        key = (frame.w.tobytes(), pushed, frame.step, frame.is_turning)
        return (self.kept("bars", key, lambda: self._marks(frame, pushed)),)

    def _marks(self, frame: Frame, pushed: float) -> Layer:
        model, letters, step = self.run.model, self.letters, frame.step
        chosen = self._chosen(frame)
        is_all = len(chosen) >= np.count_nonzero(frame.w[self._first :])
        bias = number(float(letters.words.notation.arranged(frame.w)[-1])) if model.bias else ""
        side = self.say("math.bias_is", bias=bias) if bias else ()
        side = self.say("bars.changing") if frame.is_turning else side
        title = self.say("dual.bars" if is_all else "dual.largest", n=len(chosen))
        marks: list[Mark] = [*self.heading(title, side, reserved=110)]
        time = step.number - 1 + max(pushed, frame.turned) if step else frame.done
        reach = max(self._record.at(time), frame.w[self._first :].max(initial=0), 2 * model.eta)
        for index, cell in zip(chosen.tolist(), self._cells, strict=False):
            marks += self._bar(frame, index, cell, reach, pushed if index == frame.index else 0.0)
        return *marks, line(self._plot.corners[:2], "ghost", 1.2)

    def _bar(self, frame: Frame, index: int, cell: Box, reach: float, pushed: float) -> list[Mark]:
        """A push is stacked on the old α."""
        model, letters, size = self.run.model, self.letters, min(self._size, LABEL)
        tone, value = tone_of(model.data, index), float(frame.w[self._first + index])
        old = float(frame.update.w_old[self._first + index]) if pushed else value
        top, bar = old + pushed * model.eta, cell.inset(0.18 * cell.width, 0, 0.18 * cell.width, 0)
        name, middle = formulas.alpha(model.data.rows[index]), cell.centre.real
        marks: list[Mark] = [
            area(_slice(bar, 0, old / reach), tone, 0.6, "bar"),
            letters.label(name, complex(middle, cell.bottom - 13), self._size, tone, CENTRE),
        ]
        text = verbatim(number(value, 2 if frame.is_turning else 3))
        if pushed:
            marks.append(area(_slice(bar, old / reach, top / reach), "push", 0.75, "push"))
        if pushed and not frame.turned:
            text = (text if old else ()) + verbatim(f"+{number(model.eta)}", "push")
        if letters.width(text, size) < cell.width:
            over = complex(middle, cell.bottom + cell.height * min(top / reach, 1) + 13)
            ink = "muted" if frame.is_turning else "ink"
            marks.append(letters.label(text, over, size, ink, CENTRE, role="weight"))
        return marks


def _slice(bar: Box, low: float, high: float) -> tuple[complex, ...]:
    bottom, top = (bar.bottom + bar.height * min(share, 1) for share in (low, high))
    return bar._replace(bottom=bottom, top=top).corners


PANEL = AlphaPanel
