"""The three losses against y·f, with the points on them."""

import numpy as np

from plaviz.draw.axes import Axes, y_tick_room
from plaviz.draw.geometry import Box
from plaviz.draw.lettering import CENTRE, RIGHT
from plaviz.draw.marks import DASHED, DOTTED, Layer, Mark, area, line
from plaviz.draw.panels import legend
from plaviz.draw.panels.panel import HEADING, Panel
from plaviz.draw.shapes import circle, scatter, spotlight
from plaviz.draw.theme import LABEL, SMALL
from plaviz.draw.views.view import Rival, drawn_points
from plaviz.learn.rules import rule_named
from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo
from plaviz.story.numerals import number
from plaviz.story.step import Step
from plaviz.story.story import Story

OTHER_STYLES = {"perceptron": DOTTED, "hinge": DASHED, "log": (14.0, 7.0, 0.1, 7.0)}
MOST_ON_CURVE = 150


class LossPanel(Panel):
    def __init__(self, box: Box, story: Story, run: Run) -> None:
        super().__init__(box, story, run)
        model, rule, inner, letters = run.model, run.settings.rule, self.inner, self.letters
        self._loss = run.rule
        sample = drawn_points(len(model))
        self._shown = sample[:: len(sample) // MOST_ON_CURVE + 1]
        early = (Step(run, number) for number in range(1, min(len(run), 1000) + 1))
        margins = np.array([step.y * step.score_old for step in early])
        self._reach = reach = max(
            3.0, 1.1 * float(np.quantile(-margins, 0.95)) if len(margins) else 0
        )

        styles = {
            name: ("w", 3.4, ()) if name == rule else ("muted", 2.2, dashes)
            for name, dashes in OTHER_STYLES.items()
        }
        entries = [
            legend.rival_entry(self.say(f"rule.{name}.curve"), Rival(model.w0, *style))
            for name, style in styles.items()
        ]
        key, height = legend.legend(entries, inner.inset(0, 0, 0, HEADING), letters)
        y = (-0.1 * (reach + 1), reach + 1)
        frame = inner.inset(0, 52, 4, HEADING + height + 6)
        self._axes = axes = Axes(
            frame.inset(y_tick_room(y, frame.height, letters), 0, 0, 0), (-reach, reach), y
        )
        plot, xs = axes.box, np.union1d(np.linspace(-reach, reach, 81), [0, 1])
        marks: list[Mark] = [
            *self.heading(self.say("loss.title")),
            *key,
            *axes.zero_lines(),
            *axes.spines(),
        ]
        marks += [*axes.x_ticks(letters), *axes.y_ticks(letters)]
        for name in sorted(styles, key=lambda name: name == rule):
            marks.append(
                line(
                    axes.place(xs, np.array(list(map(rule_named(name).loss, xs)))).tolist(),
                    *styles[name],
                )
            )
        under = 1j * (inner.bottom + 13)
        third = plot.width / 2 - 30
        self._backdrop = (
            *marks,
            letters.label(
                self.say("math.margin"), plot.centre.real + under, LABEL, "muted", CENTRE
            ),
            letters.label(self.say("loss.wrong"), plot.left + under, SMALL, "mistake", room=third),
            letters.label(
                self.say("loss.correct"), plot.right + under, SMALL, "muted", RIGHT, third
            ),
        )

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        crowd = self.kept("crowd", frame.w.tobytes(), lambda: self._crowd(frame))
        step, axes = frame.step, self._axes
        if step is None or frame.tempo == Tempo.RACING:
            return self._backdrop, crowd, ()
        margin = step.y * frame.score
        held = min(max(margin, -self._reach), self._reach)  # the readout keeps the true value
        on_curves = {name: axes.place(held, rule_named(name).loss(held)) for name in OTHER_STYLES}
        point = on_curves.pop(self.run.settings.rule)
        stem = (
            axes.place(held, axes.y[0]),
            max(point, *on_curves.values(), key=lambda at: at.imag),
        )
        tone = "mistake" if frame.mistakes[step.index] else "muted"
        readout = [
            self.say("math.margin_equals", value=number(margin)),
            self.say("loss.value", value=number(self._loss.loss(margin))),
            self.say("loss.push", value=number(self._loss.push(margin))),
        ]
        corner = complex(axes.box.right, axes.box.top - 14)
        room = axes.box.width / 2 - 20
        return (
            self._backdrop,
            crowd,
            (
                line(stem, "muted", 1.4),
                *(area(circle(at, 5), "muted") for at in on_curves.values()),
                *spotlight(point, step.y, 14, tone),
                *(
                    self.letters.label(text, corner - 26j * n, LABEL, align=RIGHT, room=room)
                    for n, text in enumerate(readout)
                ),
            ),
        )

    def _crowd(self, frame: Frame) -> Layer:
        model = self.run.model
        margins = model.y[self._shown] * model.scores(frame.w, self._shown)
        inside = self._shown[np.abs(margins) <= self._reach]
        margins = margins[np.abs(margins) <= self._reach]
        places = self._axes.place(margins, np.array(list(map(self._loss.loss, margins.tolist()))))
        return scatter(places, model.y[inside], frame.mistakes[inside], 5)
