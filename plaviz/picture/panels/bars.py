"""Each weight as a named bar, for when there are too many to picture as an arrow."""

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.graph import Graph
from plaviz.picture.growth import Record
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import Layer, Mark, area, in_role, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.shapes import arrow, class_tone
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story import formulas
from plaviz.story.classes import class_name
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.story import Story

ROWS = (21.0, 90.0)  # the least and the most height
ROOMY = 340.0  # from this height, the rule is written out below


class BarsPanel(Panel):
    least, enters = 400 + 300j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._notation = notation = letters.words.notation
        self._names = formulas.lifted_names(run.model, self.letters.words)
        if run.model.bias:
            name = self.say("bars.threshold" if notation.has_threshold else "bars.bias")
            self._names.insert(0 if notation.place == "first" else len(self._names), name)
        body = self.inner.inset(0, 4, 0, HEADING + 4)
        self._foot: Box | None = None
        if len(self._names) - run.model.bias <= formulas.MOST_TERMS and body.height > ROOMY:
            body, self._foot = body.cut_bottom(max(0.3 * body.height, 110))
        count = min(len(self._names), max(int(body.height / ROWS[0]), 1))
        height = min(body.height / count, ROWS[1])
        self._rows = Box.around(body.centre, complex(body.width, count * height)).equal_rows(count)
        self._size = max(min(BODY, height / 1.3), LEAST)
        widest = max(letters.width(name, self._size) for name in self._names)
        self._name_room, self._value_room = min(widest, 0.42 * body.width), 3.9 * self._size
        self._track = body.inset(self._name_room + 12, 0, self._value_room, 0)
        times = sampled_times(len(run))
        self._record = Record(times, np.abs(run.weights[times]).max(axis=1))

    def _chosen(self, frame: Frame) -> Indices:
        """All the weights or, if they cannot fit, the largest that the update starts from."""
        step = frame.step
        w = frame.w if step is None else step.w_old if step.w_old.any() else step.w_new
        sizes = np.abs(self._notation.arranged(w))
        return np.sort(np.argsort(-sizes, kind="stable")[: len(self._rows)])

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        chosen = self._chosen(frame)
        pushed = frame.shown(Beat.ADD) if frame.step and frame.tempo < Tempo.HURRIED else 0.0
        key = (frame.w.tobytes(), pushed, frame.step, frame.is_turning)
        return (
            self.kept("names", chosen.tobytes(), lambda: self._backdrop(chosen)),
            self.kept("bars", key, lambda: self._bars(frame, chosen, pushed)),
        )

    def _backdrop(self, chosen: Indices) -> Layer:
        is_whole = len(chosen) == len(self._names)
        title = self.say(
            "bars.title" if is_whole else "bars.largest", shown=len(chosen), total=len(self._names)
        )
        marks: list[Mark] = [*self.heading(title, reserved=110)]
        for index, row in zip(chosen, self._rows, strict=True):
            at = complex(row.left + self._name_room, row.centre.imag)
            name = self._names[index]
            marks.append(self.letters.label(name, at, self._size, "ink", RIGHT, self._name_room))
        return tuple(marks)

    def _bars(self, frame: Frame, chosen: Indices, pushed: float) -> Layer:
        arranged, step = self._notation.arranged, frame.step
        w, reach = arranged(frame.w), self._record.at(frame.done)
        if step:  # the scale opens as the push appears
            opened = max(pushed, frame.turned)
            reach = self._record.at(step.number - 1 + opened)
            reach = max(reach, np.abs(step.w_old + opened * step.change).max())
        reach = max(reach, np.abs(w).max()) or 1.0
        graph = Graph(self._track, (-reach, reach), (0, 1))
        zero, scale = graph.box.centre.real, graph.scale.real
        tone = "muted" if frame.is_turning else "ink"
        marks: list[Mark] = [
            *self.heading((), self.say("bars.changing") if frame.is_turning else ())
        ]
        for index, row in zip(chosen, self._rows, strict=True):
            value, middle, half = float(w[index]), row.centre.imag, min(0.32 * row.height, 20)
            ends = complex(zero, middle - half), complex(zero + scale * value, middle + half)
            # Its colour is that of the class that it speaks for, and a threshold speaks against.
            is_threshold = self._notation.has_threshold and index == len(w) - 1
            vote = class_tone(-value if is_threshold else value)
            marks.append(area(Box.enclosing(ends).corners, vote, 0.45, "bar"))
            if step and pushed:
                old, change = (float(arranged(each)[index]) for each in (step.w_old, step.change))
                tail = complex(zero + scale * old, middle)
                marks.append(arrow(tail, tail + scale * change * pushed, "push", 3, "push"))
            at = complex(row.right, middle)
            marks.append(
                self.letters.label(
                    number(value), at, self._size, tone, RIGHT, self._value_room, role="weight"
                )
            )
        axis = complex(zero, self._rows[0].top), complex(zero, self._rows[-1].bottom)
        return *marks, line(axis, "muted", 1.4), *self._rule(frame, tone)

    def _rule(self, frame: Frame, tone: str) -> Layer:
        model = self.run.model
        if not (self._foot and frame.has_boundary):
            return ()
        rule = self.say(
            "bars.rule",
            name=class_name(model.data, 1, self.letters.words),
            sum=formulas.weighted_sum(frame.w, model, self.letters.words),
            threshold=number(-frame.w[0] if model.bias else 0),
        )
        has_minus = model.bias and not self._notation.has_threshold
        texts = [
            (rule, BODY, tone),
            (self.say("bars.minus_bias") if has_minus else (), LABEL, tone),
        ]
        return in_role("equation", self.letters.paragraphs(texts, self._foot, CENTRE, level=1.0))


PANEL = BarsPanel
