"""The convergence proof: w is squeezed between a floor and a ceiling that must cross."""

import numpy as np

from plaviz import limits
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.graph import Graph, y_tick_room
from plaviz.picture.growth import grown_span
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import DASHED, DOTTED, Layer, Mark, Shape, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.parts.display import fraction, fraction_width
from plaviz.picture.shapes import circle, rounded
from plaviz.picture.theme import BODY, LABEL, LEAST, SMALL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import number, significant
from plaviz.story.proof import Proof, proof_of, why_no_proof
from plaviz.story.story import Story
from plaviz.story.text import verbatim

CHAIN_HEIGHT = 92.0
BEYOND = 1.12  # how far the chart goes past the crossing
STYLES = (("muted", 2.2, DASHED), ("best", 3.6, ()), ("w", 3.2, ()), ("muted", 2.2, ()))


class ProofPanel(Panel):
    least, enters = 500 + 440j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._proof = proof = proof_of(run, letters.words)
        if proof is None:
            reason = (why_no_proof(run, letters.words), BODY, "muted")
            text = letters.paragraphs([reason], self.inner.padded(-24), CENTRE)
            self._backdrop: Layer = (rounded(self.inner, "card", 12), *text)
            return
        self._times = sampled_times(len(run))
        self._values = proof.chain(run.weights[self._times], self._times.astype(float))
        self._widest = max(min(BEYOND * proof.bound, limits.MAGNITUDE), grown_span(len(run)))
        around = self.inner.inset(0, CHAIN_HEIGHT + 50, 8, HEADING + 4)
        left = y_tick_room(self._heights(proof, self._widest), around.height, letters)
        self._plot = around.inset(max(left, 40), 0, 0, 0)
        self._cells = self.inner.cut_bottom(CHAIN_HEIGHT)[1].columns([1.25, 1, 1, 1.25])
        under = complex(self._plot.right, self._plot.bottom - 38)
        self._backdrop = (
            *self.heading(self.say("proof.title")),
            letters.label(self.say("proof.updates"), under, LABEL, "muted", RIGHT),
            *self._chain_names(proof),
        )

    def _chain_names(self, proof: Proof) -> list[Mark]:
        start = "_from_w0" if self.run.model.w0.any() else ""
        keys = (f"floor{start}", "along", "length", f"ceiling{start}")
        roles = ("proof.floor", "", "", "proof.ceiling")
        marks: list[Mark] = []
        for key, role, cell, (tone, *style) in zip(keys, roles, self._cells, STYLES, strict=True):
            name, top = (
                self.say(f"math.{key}", eta=proof.eta_text, eta_squared=proof.eta_squared),
                complex(cell.centre.real, cell.top),
            )
            if role and self.letters.width(name, LEAST) > cell.width - 26:
                name = self.say(role)
            marks.append(self.letters.label(name, top - 44j, BODY, tone, CENTRE, cell.width - 26))
            title = self.letters.label(
                self.say(role) if role else (), top + 17 - 14j, SMALL, tone, CENTRE
            )
            swatch = title.at - 22 if role else top - 14j
            marks += [title, line((swatch - 14, swatch + 14), tone, *style)]  # type: ignore[arg-type]
            if cell is not self._cells[-1]:
                marks.append(
                    self.letters.label("≤", complex(cell.right, cell.top - 44), BODY, align=CENTRE)
                )
        return marks

    def _heights(self, proof: Proof, span: float) -> tuple[float, float]:
        floor, ceiling = (each / proof.unit for each in self.run.theory.bounds(np.array([0, span])))
        return min(float(floor[0]), 0.0), 1.06 * max(float(ceiling[1]), float(floor[1]))

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        if (proof := self._proof) is None:
            return (self._backdrop,)
        # Only the verdict draws back, to where the two would cross.
        opened, span = frame.shown(Beat.VERDICT), grown_span(min(frame.clock, len(self.run)))
        span = min(span, self._widest) ** (1 - opened) * self._widest**opened
        graph = Graph(self._plot, (0, span), self._heights(proof, span))
        key = (frame.time, frame.done, frame.w.tobytes(), span)
        return (
            self._backdrop,
            self.kept(
                "bounds", (span, opened == 1), lambda: self._bounds(proof, graph, opened == 1)
            ),
            self.kept("live", key, lambda: self._live(proof, graph, frame)),
        )

    def _bounds(self, proof: Proof, graph: Graph, shows_crossing: bool) -> Layer:
        times = np.linspace(0, 1, 61) ** 2 * graph.x[1]
        times = np.union1d(times, [min(proof.bound, graph.x[1])])
        floor, ceiling = (
            graph.place(times, each / proof.unit).tolist() for each in self.run.theory.bounds(times)
        )
        allowed = int(times.searchsorted(proof.bound, "right"))
        marks: list[Mark] = [
            area(floor[:allowed] + ceiling[:allowed][::-1], "grid", 0.55),
            line(floor, *STYLES[0], role="floor"),
            line(ceiling, *STYLES[3], role="ceiling"),
            *graph.spines(),
            *graph.x_ticks(self.letters, whole=True),
            *graph.y_ticks(self.letters),
        ]
        if shows_crossing and proof.bound < graph.x[1]:
            marks += self._crossing(proof, floor[allowed - 1])
        return tuple(marks)

    def _crossing(self, proof: Proof, at: complex) -> list[Mark]:
        letters, plot = self.letters, self._plot
        marks: list[Mark] = [
            line((at, complex(at.real, plot.bottom)), "ink", 2.2, DOTTED),
            Shape(tuple(circle(at, 7)), "ink", 2.6, "paper", role="crossing"),
        ]
        corner = complex(max(at.real - 12, plot.centre.real), plot.bottom + 40)
        value = letters.label(verbatim(f" = {number(proof.bound)}"), corner, BODY, "ink", RIGHT)
        left = value.at
        if not self.run.model.w0.any():
            parts = self.say("math.bound_top"), self.say("math.bound_bottom")
            left -= fraction_width(letters, *parts, BODY)
            marks += fraction(letters, *parts, left, BODY, "ink")
        name = self.say("proof.crossing" if left == value.at else "proof.crossing_at")
        return [*marks, value, letters.label(name, left, BODY, "ink", RIGHT)]

    def _live(self, proof: Proof, graph: Graph, frame: Frame) -> Layer:
        reached = int(self._times.searchsorted(frame.done, "right"))
        now = [float(each[0]) for each in proof.chain(frame.w[None], np.array([frame.time]))]
        marks: list[Mark] = []
        for index in (2, 1):
            head = graph.place(frame.time, now[index])
            path = graph.place(self._times[:reached], self._values[index][:reached]).tolist()
            marks.append(line(path + ([] if frame.is_keepers else [head]), *STYLES[index]))
            marks.append(area(circle(head, 5), STYLES[index][0]))
        for value, cell, (tone, *_) in zip(now, self._cells, STYLES, strict=True):
            at, tone = (
                complex(cell.centre.real, cell.top - 74),
                "muted" if frame.is_turning else tone,
            )
            marks.append(
                self.letters.label(
                    significant(value), at, BODY, tone, CENTRE, cell.width, role="chain"
                )
            )
        return tuple(marks)


PANEL = ProofPanel
