"""The run's loss against y·f, with the points on it, beside the classic losses."""

import math

import numpy as np

from plaviz import limits
from plaviz.learn.rules import rule_named
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, unit
from plaviz.picture.graph import Graph, y_tick_room
from plaviz.picture.lettering import CENTRE, LEFT, RIGHT, Lettering
from plaviz.picture.marks import DASHED, DOTTED, Layer, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts import legend
from plaviz.picture.shapes import arrow, circle, scatter, spotlight
from plaviz.picture.theme import LABEL, SMALL
from plaviz.picture.views.view import drawn_points
from plaviz.story.classes import tone_of
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.story import Story

CLASSICS = {"perceptron": DOTTED, "hinge": DASHED, "log": (14.0, 7.0, 0.1, 7.0)}
MOST_ON_CURVE = 150
EARLY = 1_000  # the updates that set the range


class LossPanel(Panel):
    enters = Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        sample = drawn_points(len(run.model))
        self._shown = sample[:: len(sample) // MOST_ON_CURVE + 1]
        self._reach = reach = _reach(run)
        own = "perceptron" if run.rule.takes_all else run.settings.rule
        self._others = [rule_named(name) for name in CLASSICS if name != own]

        styles = {name: ("muted", 2.2, dashes) for name, dashes in CLASSICS.items()}
        styles[own] = ("w", 3.4, ())
        entries = [
            legend.line_entry(self.say(f"rule.{name}.curve"), *style)
            for name, style in styles.items()
        ]
        key, height = legend.legend(entries, self.inner.inset(0, 0, 0, HEADING), letters)
        top = max(reach + 1, run.rule.loss(-reach))
        y, around = (-0.1 * top, top), self.inner.inset(0, 52, 4, HEADING + height + 6)
        plot = around.inset(y_tick_room(y, around.height, letters), 0, 0, 0)
        self._graph = graph = Graph(plot, (-reach, reach), y)

        xs = np.union1d(np.linspace(-reach, reach, 81), [0, 1])
        curves = (
            line(graph.place(xs, np.array([rule.loss(x) for x in xs])).tolist(), *styles[rule.name])
            for rule in (*self._others, rule_named(own))
        )
        under, half = 1j * (self.inner.bottom + 13), plot.width / 2 - 30
        self._backdrop = (
            *self.heading(self.say("loss.title")),
            *(mark for marks in key for mark in marks),
            *graph.zero_lines(),
            *graph.spines(),
            *graph.x_ticks(letters),
            *graph.y_ticks(letters),
            *curves,
            letters.label(
                self.say("math.margin"), plot.centre.real + under, LABEL, "muted", CENTRE
            ),
            letters.label(self.say("loss.wrong"), plot.left + under, SMALL, "mistake", room=half),
            letters.label(
                self.say("loss.correct"), plot.right + under, SMALL, "muted", RIGHT, half
            ),
        )

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        crowd = self.kept("crowd", frame.w.tobytes(), lambda: self._crowd(frame))
        return self._backdrop, crowd, self._picked(frame)

    def _crowd(self, frame: Frame) -> Layer:
        model = self.run.model
        margins = model.y[self._shown] * model.scores(frame.w, self._shown)
        fits = np.abs(margins) <= self._reach
        inside, margins = self._shown[fits], margins[fits]
        losses = np.array([self.run.rule.loss(margin) for margin in margins.tolist()])
        places = self._graph.place(margins, losses)
        return scatter(places, model.data, inside, frame.mistakes, 5)

    def _picked(self, frame: Frame) -> Layer:
        index, graph, rule = frame.index, self._graph, self.run.rule
        if index is None or frame.tempo == Tempo.RACING:
            return ()
        y = float(self.run.model.y[index])
        margin, tone = y * frame.score, "mistake" if frame.is_wrong else "muted"
        readout = (
            self.say("math.margin_equals", value=number(margin)),
            self.say("loss.value", value=number(rule.loss(margin))),
            self.say("loss.push", value=number(rule.push(margin))),
        )
        # It stands in the top right corner, unless the curve rises there too.
        is_free = rule.loss(self._reach) < 0.4 * graph.y[1]
        across, align = (graph.box.right, RIGHT) if is_free else (graph.box.centre.real + 10, LEFT)
        corner, room = complex(across, graph.box.top - 14), graph.box.width / 2 - 20
        return (
            *self._on_curves(margin, tone_of(self.run.model.data, index), tone),
            *(
                self.letters.label(text, corner - 26j * n, LABEL, align=align, room=room)
                for n, text in enumerate(readout[: int(graph.box.height // 26)])
            ),
        )

    def _on_curves(self, margin: float, own: str, tone: str) -> Layer:
        graph, rule = self._graph, self.run.rule
        if abs(margin) > self._reach:  # a dot at the edge would be a wrong value
            edge = math.copysign(self._reach, margin)
            inner, tip = (graph.place(at, rule.loss(at)) for at in (0.9 * edge, edge))
            return (arrow(tip - 46 * unit(tip - inner), tip, tone, 7, "off the chart"),)
        point, *others = (graph.place(margin, each.loss(margin)) for each in (rule, *self._others))
        stem = graph.place(margin, graph.y[0]), max(point, *others, key=lambda at: at.imag)
        return (
            line(stem, "muted", 1.4),
            *(area(circle(at, 5), "muted") for at in others),
            *spotlight(point, own, 14, tone),
        )


def _reach(run: Run) -> float:
    """How far the axis goes each way: nearly as far as a push has to bring a point back from."""
    model, early = run.model, enumerate(run.picks[:EARLY].tolist(), 1)
    margins = [model.y[index] * model.score(run.before(update), index) for update, index in early]
    depths = [margin if run.rule.push(margin) < 0 else -margin for margin in margins]
    return min(max(3.0, 1.1 * float(np.quantile(depths or [0], 0.95))), limits.MAGNITUDE)


PANEL = LossPanel
