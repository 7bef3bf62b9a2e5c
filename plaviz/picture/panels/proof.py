"""The convergence proof: w·u rises faster than ‖w‖ can, and a cosine cannot pass 1."""

import math
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.graph import Graph, padded, y_tick_room
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import DASHED, Layer, Mark, area, line
from plaviz.picture.panel import Panel
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.shapes import circle, rounded
from plaviz.picture.theme import BODY, LABEL, SMALL
from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame
from plaviz.story.numerals import count, number, significant
from plaviz.story.story import Story
from plaviz.story.verdict import unknown
from plaviz.story.wording import Text

TALLY_HEIGHT = 82.0


class Chart(NamedTuple):
    name: str
    side: str  # floor or ceiling
    graph: Graph
    heading: Box
    path: list[complex]  # NaN while w = 0 leaves the cosine undefined


class ProofPanel(Panel):
    least = 520 + 500j

    @classmethod
    def obstacle(cls, scene: Scene) -> str:
        is_covered = scene.training.chosen_rule.has_guarantee
        return "" if is_covered else "the proof holds only for --rule perceptron"

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._charts: list[Chart] = []
        theory = run.theory
        if reason := self._exception():
            text = self.letters.paragraphs(
                [(reason, BODY, "muted")], self.inner.padded(-24), CENTRE
            )
            self._backdrop: Layer = (rounded(self.inner, "card", 12), *text)
            return
        assert theory.u is not None and theory.margin is not None
        self._u, self._times = theory.u, sampled_times(len(run))
        smooth = np.linspace(0, 1, 61) ** 2 * max(len(run), 1)
        values, bounds = self._measures(run.weights[self._times]), self._bounds(smooth)
        spans = [
            padded(
                min(np.nanmin(a, initial=0), np.nanmin(b, initial=0)),
                max(np.nanmax(a, initial=0), np.nanmax(b, initial=0)),
                0.04,
            )
            for a, b in zip(values, bounds, strict=True)
        ]
        spans[2] = (spans[2][0], 1.04)
        rows = self.inner.inset(0, TALLY_HEIGHT + 24, 0, 0).equal_rows(3)
        left = max(y_tick_room(span, rows[0].height - 40, self.letters) for span in spans)
        marks: list[Mark] = []
        kinds = (("progress", "floor"), ("length", "ceiling"), ("cosine", "floor"))
        for (name, side), row, span, value, bound in zip(
            kinds, rows, spans, values, bounds, strict=True
        ):
            graph = Graph(row.inset(left, 8, 10, 36), (0, max(len(run), 1)), span)
            known = ~np.isnan(bound)
            limit = graph.place(smooth[known], bound[known]).tolist()
            wall = graph.box.bottom if side == "floor" else graph.box.top
            forbidden = [*limit, *(complex(end.real, wall) for end in (limit[-1:] + limit[:1]))]
            marks += [
                area(forbidden, "best_fill"),
                line(limit, "best", 2.4, DASHED),
                *graph.spines(),
                *graph.y_ticks(self.letters),
            ]
            self._charts.append(
                Chart(
                    name,
                    side,
                    graph,
                    row._replace(bottom=row.top - 32),
                    graph.place(self._times, value).tolist(),
                )
            )
        self._bar = Box(
            self.inner.left, self.inner.bottom + 30, self.inner.right, self.inner.bottom + 44
        )
        facts = self.say("proof.facts", radius=number(theory.radius), margin=number(theory.margin))
        unit = self.letters.label(
            self.say("proof.updates"),
            complex(self.inner.right, graph.box.bottom - 16),
            SMALL,
            "muted",
            RIGHT,
        )
        self._backdrop = (
            *marks,
            unit,
            *graph.x_ticks(self.letters, whole=True, before=unit.box.left - 10),
            rounded(self._bar, "best_fill", 7),
            self.letters.label(
                facts,
                complex(self.inner.left, self.inner.bottom + 13),
                SMALL,
                "muted",
                room=self.inner.width,
            ),
        )

    def _exception(self) -> Text:
        """Why the proof does not apply, if it does not."""
        theory = self.run.theory
        if self.run.first_stray:
            return self.say("proof.stray", update=self.run.first_stray)
        if theory.separable is False or not len(self.run.model):
            return self.say("proof.inseparable")
        if theory.u is None:
            key = "proof.unreliable" if theory.separable else "verdict.unknown"
            return unknown(theory, self.story.words, key)
        return ()

    def _measures(self, weights: Floats) -> list[Floats]:
        along, length = weights @ self._u, np.linalg.norm(weights, axis=1)
        return [along, length, along / np.where(length > 0, length, np.nan)]

    def _bounds(self, times: Floats) -> list[Floats]:
        floor, ceiling = self.run.theory.bounds(times)
        # A negative floor over the ceiling would bound the cosine from the wrong side.
        return [floor, ceiling, floor / np.where((floor >= 0) & (ceiling > 0), ceiling, np.nan)]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        if not self._charts:
            return (self._backdrop,)
        return self._backdrop, self.kept(
            "live", (frame.time, frame.done, frame.w.tobytes()), lambda: self._live(frame)
        )

    def _live(self, frame: Frame) -> Layer:
        reached = int(self._times.searchsorted(frame.done, "right"))
        values, bounds = self._measures(frame.w[None]), self._bounds(np.array([frame.time]))
        marks: list[Mark] = []
        for chart, (value,), (bound,) in zip(self._charts, values, bounds, strict=True):
            head = chart.graph.place(frame.time, value)
            path = chart.path[:reached] + ([] if frame.is_keepers else [head])
            marks.append(line((point for point in path if not math.isnan(point.imag)), "w", 2.6))
            if not math.isnan(value):
                marks.append(area(circle(head, 4.5), "w"))
            text = self.say(
                f"math.{chart.name}", value="–" if math.isnan(value) else significant(value)
            )
            box, middle = chart.heading, 1j * chart.heading.centre.imag
            marks.append(
                self.letters.label(text, box.left + middle, LABEL + 1, room=0.4 * box.width)
            )
            if not math.isnan(bound):
                start = "_from_w0" if self.run.model.w0.any() else ""
                limit = self.say(f"math.{chart.name}_bound{start}", value=significant(bound))
                marks.append(
                    self.letters.label(
                        limit, box.right + middle, LABEL + 1, "best", RIGHT, 0.58 * box.width
                    )
                )
        bar, bound = self._bar, self.run.theory.bound or 0.0
        filled = bar._replace(
            right=bar.left + max(bar.width * min(frame.done / max(bound, 1), 1), 3)
        )
        tally = "tally_from_w0" if self.run.model.w0.any() else "tally"
        text = self.say(f"proof.{tally}", done=frame.done, bound=count(bound), ratio=number(bound))
        return (
            *marks,
            rounded(filled, "w", 7),
            self.letters.label(text, complex(bar.left, bar.top + 19), LABEL + 1, room=bar.width),
        )


PANEL = ProofPanel
