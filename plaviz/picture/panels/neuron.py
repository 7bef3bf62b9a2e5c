"""The perceptron as a neuron: a point's values flow through the weights into a sum."""

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, unit
from plaviz.picture.growth import Record
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import Layer, Mark, Shape, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.parts.display import summation
from plaviz.picture.parts.step_function import StepFunction
from plaviz.picture.shapes import arrow, circle, class_tone
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import inner_sum, number, signed
from plaviz.story.story import Story
from plaviz.story.text import Text, subscripted

INPUT, NODE = 26.0, 40.0  # radii
NARROW = 120.0  # on a shorter wire, a weight has the least type
ROW, FOOT = 58.0, 34.0  # the least height of an input, and that of a line of sums


class NeuronPanel(Panel):
    least, enters = 560 + 380j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._notation = letters.words.notation
        body = self.inner.inset(0, 2 * FOOT + 4, 0, HEADING)
        names, room = self._inputs(), max(int(body.height / ROW), 2)
        self._is_whole = len(names) <= room
        self._drawn = list(names)[: room if self._is_whole else room - 1]
        name_room = min(
            max(letters.width(names[each], LABEL) for each in self._drawn), 0.24 * body.width
        )
        body = body.inset(name_room + 8 + INPUT, 0, 0, 0)
        count = len(self._drawn) + (not self._is_whole)
        column = Box.around(body.centre, complex(body.width, min(body.height, 220 * count)))
        self._starts = [complex(body.left, row.centre.imag) for row in column.equal_rows(count)]
        self._node = complex(body.left + 0.52 * body.width, body.centre.imag)
        gate = body._replace(left=self._node.real + NODE + 26)
        self._gate = StepFunction(gate, letters)
        times = sampled_times(len(run))
        self._record = Record(times, np.abs(run.weights[times]).max(axis=1))

        marks: list[Mark] = [*self.heading(self.say("neuron.title"), reserved=110)]
        for index, start in zip(self._drawn, self._starts, strict=False):
            at = start - INPUT - 8
            marks.append(letters.label(names[index], at, LABEL, align=RIGHT, room=name_room))
        if not self._is_whole:
            more = self.say("neuron.more", n=len(names) - len(self._drawn))
            marks.append(letters.label(more, self._starts[-1], LABEL, "muted", CENTRE))
        first = int(self._notation.place != "first")
        limits = first, len(run.model.w0) - run.model.bias
        term = self.say(
            "math.summand_apart" if first and 0 in names and run.model.bias else "math.summand"
        )
        formula = summation(letters, limits, term, self._node + 14 + 1j * (NODE + 56), BODY)
        if body.height > 280 and formula[-1].box.right < gate.left:  # clear of the output
            marks += formula
        marks.append(
            arrow(self._node + NODE, complex(gate.left - 4, self._node.imag), "muted", 2.4)
        )
        self._backdrop = (*marks, *self._gate.backdrop)

    def _inputs(self) -> dict[int, Text]:
        """Their names, by their places in w. A threshold is not drawn as an input."""
        model, notation = self.run.model, self._notation
        names = dict(enumerate(formulas.lifted_names(model, self.letters.words), model.bias))
        if not model.bias or notation.has_threshold:
            return names
        bias = {0: self.say("bars.bias")}
        return bias | names if notation.place == "first" else names | bias

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        flowed = 1.0
        if frame.tempo == Tempo.TOLD and frame.beat in (Beat.CHECK, Beat.MISTAKE):
            flowed = frame.progress
        is_pushing = bool(frame.step) and frame.beat == Beat.ADD
        key = (frame.w.tobytes(), frame.index, flowed, is_pushing, frame.is_turning)
        return self._backdrop, self.kept("live", key, lambda: self._live(frame, flowed, is_pushing))

    def _live(self, frame: Frame, flowed: float, is_pushing: bool) -> Layer:
        letters, index = self.letters, frame.index
        x, y = (None, 0.0) if index is None else self.run.model.example(index)
        tone = "ghost" if x is None else class_tone(y)
        ink = "muted" if frame.is_turning else "ink"
        largest = max(self._record.at(frame.time), np.abs(frame.w).max()) or 1.0
        marks: list[Mark] = [
            *self.heading((), self.say("bars.changing") if frame.is_turning else ())
        ]
        weights: list[Mark] = []
        if not self._is_whole:
            marks.append(line((self._starts[-1] + 44, self._node), "grid", 2))
        for place, start in zip(self._drawn, self._starts, strict=False):
            way, weight = unit(self._node - start), float(frame.w[place])
            tail, tip = start + INPUT * way, self._node - NODE * way
            vote = class_tone(weight) if weight else "ghost"
            marks.append(Shape((tail, tip), vote, 1.4 + 7 * abs(weight) / largest, alpha=0.45))
            marks.append(Shape(tuple(circle(start, INPUT)), tone, 2.6, "paper"))
            if x is not None:
                marks.append(self._inside(number(x[place]), start, INPUT, tone, "input"))
                if flowed < 1:
                    marks.append(area(circle(tail + flowed * (tip - tail), 8), tone))
            text = self.say("neuron.weight", name=self._symbol(place), value=number(weight))
            change = (
                self.say("neuron.change", value=signed(frame.update.change[place]))
                if is_pushing
                else ()
            )
            is_roomy = abs(self._starts[0] - self._starts[-1]) > 130 * (len(self._starts) - 1)
            room = (tip - tail).real
            is_narrow = room < NARROW
            lines = [text, change] if change and (is_roomy or is_narrow) else [text + change]
            at, size = (
                tail + (0.5 if is_narrow else 0.4) * (tip - tail),
                LEAST if is_narrow else BODY,
            )
            weights += letters.badge(lines, at, size, ink, max(room, NARROW), "card", "weight")
        marks += [*weights, Shape(tuple(circle(self._node, NODE)), "ink", 2.6, "paper")]
        has_sum = x is not None and flowed == 1
        if has_sum:
            total = self._notation.compared(frame.score, frame.w)[0]
            marks.append(self._inside(number(total), self._node, NODE, ink, "sum"))
        return (
            *marks,
            *self._gate.marks(frame, has_sum, is_pushing),
            *self._sums(frame, has_sum, ink),
        )

    def _symbol(self, place: int) -> Text:
        bias = self.run.model.bias
        if bias and not place:
            return self.say("math.bias")
        return subscripted(self._notation.slots["normal"], place + 1 - bias)

    def _inside(self, text: str, centre: complex, radius: float, tone: str, role: str) -> Mark:
        """A long number runs over its circle, and is never cut."""
        width = self.letters.label(text, 0, BODY).width
        size = max(min(BODY, BODY * (2 * radius - 8) / width), LEAST)
        return self.letters.label(text, centre, size, tone, CENTRE, role=role)

    def _sums(self, frame: Frame, has_sum: bool, ink: str) -> Layer:
        """This point's sum, and the boundary's equation, written out."""
        words, box, model = self.letters.words, self.inner, self.run.model
        lines: list[Text] = [()]
        if has_sum and self._is_whole and frame.index is not None:
            w, x = frame.w[self._drawn], model.example(frame.index)[0][self._drawn]
            total = self._notation.compared(frame.score, frame.w)[0]
            text = self.say("neuron.sum", sum=inner_sum(w, x, total))
            lines = [text if self.letters.width(text, LEAST) <= box.width else ()]
        noun = formulas.boundary(self.run, words)
        key = "neuron.equation" if frame.has_boundary else "neuron.no_equation"
        lines.append(self.say(key, line=noun, equation=formulas.equation(frame.w, model, words)))
        rows = box.cut_bottom(2 * FOOT)[1].equal_rows(2)
        return tuple(
            self.letters.label(text, row.centre, BODY - 2, ink, CENTRE, box.width, role="equation")
            for text, row in zip(lines, rows, strict=True)
        )


PANEL = NeuronPanel
