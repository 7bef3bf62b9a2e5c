"""The strip that plots mistakes against updates."""

from itertools import pairwise

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.graph import Graph, y_tick_room
from plaviz.picture.growth import Record, grown_span
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Layer, Mark, area, line
from plaviz.picture.panel import Panel, Place
from plaviz.picture.parts.curves import curves_of, sampled_times
from plaviz.picture.shapes import circle
from plaviz.picture.theme import LABEL, SMALL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import percent
from plaviz.story.story import Story


class MistakesPanel(Panel):
    place, enters = Place.STRIP, Beat.OPENING

    @classmethod
    def least_size(cls, story: Story) -> complex:
        curves = max(len(curves_of(run)) for run in story.runs)
        key = 12 * curves if curves > 1 else 0
        return complex(320, key + (124 if len(story.runs) == 1 else 108))

    @classmethod
    def prepare(cls, story: Story, run: Run) -> None:
        curves_of(run)

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._times, self._curves = sampled_times(len(run)), curves_of(run)
        # Compared runs share their scales.
        self._records = [
            Record(sampled_times(len(each)), curve.values)
            for each in story.runs
            for curve in curves_of(each)
        ]
        highest = max(record.at(story.updates) for record in self._records)
        y, inner = (0.0, max(1.08 * highest, 1.0)), self.inner
        is_rate = run.model.test is not None
        key, key_height = self._key()
        left = y_tick_room(y, inner.height - 59, letters, True) + (17 if is_rate else 0)
        self._plot = inner.inset(left, 27, 12, 32 + key_height)
        self._title, self._swatches = self.say("strip.rate" if is_rate else "strip.title"), key

    def _key(self) -> tuple[Layer, float]:
        """A swatch for each of several curves, with a fixed place for its changing value."""
        self._slots: list[Box] = []
        if len(self._curves) == 1:
            return (), 0.0
        is_rate = self.run.model.test is not None
        order = [0, 2, 1, 3] if len(self._curves) == 4 else [0, 1]  # a line for each w
        lines = len(order) // 2
        block = self.inner._replace(
            top=self.inner.top - 28, bottom=self.inner.top - 28 - 24 * lines
        )
        cells = [
            cell
            for row in block.equal_rows(lines)
            for cell in row.columns([1.35 if is_rate else 1, 1])
        ]
        self._slots = [cells[place] for place in order]
        starts = (complex(slot.left + 2, slot.centre.imag) for slot in self._slots)
        pairs = zip(starts, self._curves, strict=True)
        return tuple(
            line((at, at + 18), curve.tone, 2.8, curve.dashes) for at, curve in pairs
        ), block.height

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        reached = int(self._times.searchsorted(frame.done, "right"))
        time = min(frame.clock, self.story.updates)
        top = max(1.08 * max(record.at(time) for record in self._records), 1.0)
        graph = Graph(self._plot, (0, grown_span(time)), (0, top))
        is_sampled = bool(self._times[reached - 1] >= reached)
        has_cycled = self._has_cycled(frame.done)
        return (
            self.kept(
                "title", (is_sampled, has_cycled), lambda: self._heading(is_sampled, has_cycled)
            ),
            self.kept("axes", graph, lambda: self._axes(graph)),
            self.kept("history", (graph, reached), lambda: self._history(graph, reached)),
            self._head(graph, frame, reached),
        )

    def _has_cycled(self, done: int) -> bool:
        cycle = self.run.cycle
        return cycle is not None and done >= cycle.start + cycle.period

    def _heading(self, is_sampled: bool, has_cycled: bool) -> Layer:
        inner, cycle = self.inner, self.run.cycle
        title = self.say("strip.sampled", title=self._title) if is_sampled else self._title
        remark = self.say("strip.cycle", n=cycle.period) if cycle and has_cycled else ()
        height = 1j * (inner.top - 13)
        right = self.letters.label(remark, inner.right + height, LABEL, "muted", RIGHT)
        left = self.letters.label(
            title, inner.left + height, LABEL, room=inner.width - right.width - 10
        )
        return left, right, *self._swatches

    def _axes(self, graph: Graph) -> Layer:
        unit = "" if self.run.model.test is None else "%"
        ticks = *graph.x_ticks(self.letters, whole=True), *graph.y_ticks(self.letters, True, unit)
        return *graph.spines(), *ticks

    def _history(self, graph: Graph, reached: int) -> Layer:
        marks: list[Mark] = [*self._cycle(graph, int(self._times[reached - 1]))]
        for curve in self._curves:
            points = graph.place(self._times[:reached], curve.values[:reached]).tolist()
            if curve.jumps:
                points = [p for a, b in pairwise(points) for p in (a, complex(b.real, a.imag), b)]
            thin = reached > 80 and curve is self._curves[0]
            marks.append(line(points, curve.tone, 1.5 if thin else 2.8, curve.dashes))
        return tuple(marks)

    def _cycle(self, graph: Graph, done: int) -> Layer:
        cycle = self.run.cycle
        if cycle is None or not self._has_cycled(done):
            return ()
        laps = min((done - cycle.start) // cycle.period, 40)
        edges = [graph.place(cycle.start + lap * cycle.period, 0).real for lap in range(laps + 1)]
        bands = [
            graph.box._replace(left=edges[lap], right=edges[lap + 1]) for lap in range(0, laps, 2)
        ]
        return tuple(area(band.inset(1, 1, 0, 0).corners, "grid") for band in bands)

    def _head(self, graph: Graph, frame: Frame, reached: int) -> Layer:
        values = self._values(frame)
        unit = 1 if self.run.model.test is None else 100
        marks: list[Mark]
        if frame.is_keepers:
            marks = [
                area(
                    circle(graph.place(frame.time, min(unit * values[1], graph.y[1])), 6.5),
                    self._curves[1].tone,
                )
            ]
        else:
            head = graph.place(frame.time, min(unit * values[0], graph.y[1]))
            width = 1.5 if reached > 80 else 2.8
            last = graph.place(self._times[reached - 1], self._curves[0].values[reached - 1])
            stroke = line((last, head), "mistake", width)
            marks = [stroke, area(circle(head, 4.5), "mistake")]
        for curve, value, slot in zip(self._curves, values, self._slots, strict=False):
            is_over = frame.is_keepers and curve is self._curves[0]
            text = self.say(
                "strip.last" if is_over else curve.phrase,
                value=int(value) if unit == 1 else percent(value),
            )
            at = complex(slot.left + 26, slot.centre.imag)
            marks.append(self.letters.label(text, at, SMALL + 1, curve.tone, room=slot.width - 28))
        return tuple(marks)

    def _values(self, frame: Frame) -> list[float]:
        """Each curve's latest value: a count, or a share if there is a test set."""
        run, test = self.run, self.run.model.test
        running = run.weights[-1] if frame.is_keepers else frame.w
        errors = run.model.errors(running) if frame.is_keepers else frame.errors
        values: list[float] = [errors]
        weights = [running]
        if run.keeper:
            settled = np.array([frame.settled])  # a w that only jumps has been counted already
            is_known = run.keeper.jumps
            values.append(
                run.keeper.errors(settled).item() if is_known else run.model.errors(frame.kept)
            )
            weights.append(frame.kept)
        if test is None:
            return values
        shares = [value / max(len(run.model), 1) for value in values]
        return shares + [test.errors(w) / len(test) for w in weights]


PANEL = MistakesPanel
