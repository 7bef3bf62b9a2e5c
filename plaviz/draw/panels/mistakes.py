"""The strip that plots mistakes against updates."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.draw.axes import Axes, y_tick_room
from plaviz.draw.geometry import Box
from plaviz.draw.lettering import RIGHT
from plaviz.draw.marks import DOTTED, Layer, Mark, area, line
from plaviz.draw.panels.panel import Panel
from plaviz.draw.shapes import circle
from plaviz.draw.theme import LABEL, SMALL
from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.numerals import percent
from plaviz.story.story import Story
from plaviz.story.wording import joined

MOST_SAMPLES = 400


class Curve(NamedTuple):
    name: str
    tone: str
    dashes: tuple[float, ...]
    values: Floats


def sampled_times(updates: int) -> Indices:
    return np.unique(np.linspace(0, updates, MOST_SAMPLES + 1).round().astype(np.intp))


@lru_cache(maxsize=4)
def _curves(run: Run) -> list[Curve]:
    """Counts of mistakes or, to sit beside a test set's, percentages."""
    times, test = sampled_times(len(run)), run.test
    unit = 1.0 if test is None else 100 / max(len(run.problem), 1)
    curves = [Curve("current", "mistake", (), unit * run.problem.error_counts(run.weights[times]))]
    if run.settings.pocket:
        curves.append(Curve("pocket", "pocket", (), unit * run.errors[run.pocket[times]]))
    if test is not None:
        curves.append(
            Curve("test", "muted", DOTTED, 100 / len(test) * test.error_counts(run.weights[times]))
        )
        if run.settings.pocket:
            kept = run.weights[run.pocket[times]]
            curves.append(
                Curve("pocket_test", "pocket", DOTTED, 100 / len(test) * test.error_counts(kept))
            )
    return curves


class MistakesPanel(Panel):
    def __init__(self, box: Box, story: Story, run: Run) -> None:
        super().__init__(box, story, run)
        self._times, self._curves = sampled_times(len(run)), _curves(run)
        # Compared runs share their scales.
        highest = max(curve.values.max() for each in story.runs for curve in _curves(each))
        y, inner, letters = (0.0, max(1.08 * highest, 1.0)), self.inner, self.letters
        is_rate = run.test is not None
        left = y_tick_room(y, inner.height - 59, letters, True) + 17 * is_rate
        self._axes = axes = Axes(inner.inset(left, 27, 10, 32), (0, max(story.updates, 1)), y)
        title = self.say("strip.rate" if is_rate else "strip.title")
        if len(self._times) <= len(run):
            title = self.say("strip.sampled", title=title)
        heading = letters.label(title, complex(inner.left, inner.top - 13), LABEL, room=inner.width)
        self._room = inner.right - heading.box.right - 16
        self._backdrop = (
            heading,
            *axes.spines(),
            *axes.x_ticks(letters, whole=True),
            *axes.y_ticks(letters, True, "%" * is_rate),
        )
        self._paths = [axes.place(self._times, curve.values).tolist() for curve in self._curves]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        reached = int(self._times.searchsorted(frame.done, "right"))
        history = self.kept("history", reached, lambda: self._history(reached))
        return self._backdrop, history, self._head(frame, reached)

    def _history(self, reached: int) -> Layer:
        marks: list[Mark] = [*self._cycle(int(self._times[reached - 1]))]
        for curve, path in zip(self._curves, self._paths, strict=True):
            points = path[:reached]
            if curve.tone == "pocket":  # it changes by jumps
                points = [
                    p
                    for a, b in zip(points, points[1:], strict=False)
                    for p in (a, complex(b.real, a.imag), b)
                ]
            thin = len(path) > 80 and curve.tone != "pocket" and not curve.dashes
            marks.append(line(points, curve.tone, 1.5 if thin else 2.8, curve.dashes))
        return tuple(marks)

    def _cycle(self, done: int) -> Layer:
        cycle, axes = self.run.cycle, self._axes
        if cycle is None or done < cycle.start + cycle.period:
            return ()
        laps = min((done - cycle.start) // cycle.period, 40)
        edges = [axes.place(cycle.start + lap * cycle.period, 0).real for lap in range(laps + 1)]
        bands = [
            axes.box._replace(left=edges[lap], right=edges[lap + 1]) for lap in range(0, laps, 2)
        ]
        return tuple(area(band.inset(1, 1, 0, 0).corners, "grid") for band in bands)

    def _head(self, frame: Frame, reached: int) -> Layer:
        values = self._values(frame)
        unit = 1 if self.run.test is None else 100
        head = self._axes.place(frame.time, unit * values[0])
        marks: list[Mark] = [
            line(
                (self._paths[0][reached - 1], head),
                "mistake",
                1.5 if len(self._times) > 80 else 2.8,
            ),
            area(circle(head, 4.5), "mistake"),
        ]
        texts = []
        if len(self._curves) > 1:
            for curve, value in zip(self._curves, values, strict=True):
                text = self.say(
                    f"strip.{curve.name}", value=int(value) if unit == 1 else percent(value)
                )
                texts.append(tuple(span._replace(tone=curve.tone) for span in text))
        cycle = self.run.cycle
        if cycle and frame.done >= cycle.start + cycle.period:
            texts.append(self.say("strip.cycle", n=cycle.period))
        corner = complex(self.inner.right, self.inner.top - 13)
        return *marks, self.letters.label(
            joined(texts, "   "), corner, SMALL + 1, "muted", RIGHT, self._room
        )

    def _values(self, frame: Frame) -> list[float]:
        """Each curve's value for the w on screen: a count, or a share if there is a test set."""
        run, test = self.run, self.run.test
        values: list[float] = [frame.errors] + (
            [] if frame.pocket is None else [int(run.errors[frame.pocket])]
        )
        if test is None:
            return values
        weights = [frame.w] + ([] if frame.pocket is None else [run.weights[frame.pocket]])
        return [value / max(len(run.problem), 1) for value in values] + [
            test.errors(w) / len(test) for w in weights
        ]
