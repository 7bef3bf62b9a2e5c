"""Weight space: each point allows a half-plane, the solutions are a cone, and w walks into it."""

import cmath
import math

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, dot, unit
from plaviz.picture.graph import Graph, padded, y_tick_room
from plaviz.picture.lettering import CENTRE, Lettering, beyond, clear_spot
from plaviz.picture.marks import Label, Layer, Mark, Shape, area, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.shapes import along, arrow, circle, class_tone, frame_of
from plaviz.picture.theme import BODY, LABEL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.step import Step
from plaviz.story.story import Story
from plaviz.story.sums import push
from plaviz.story.text import Text, subscripted

MOST_EDGES = 40
TRAIL = 200  # updates


class WeightSpacePanel(Panel):
    least, enters = 460 + 380j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._arranged = arranged = letters.words.notation.arranged
        # A notation may swap the axes, or negate one. Each row is one component, as it is drawn.
        axes = np.array([arranged(axis) for axis in np.eye(2)])
        weights = run.weights @ axes
        across, up = (run.model.scores(axis) for axis in axes.T)
        self._normals = run.model.y * (across + 1j * up)
        low, high = np.minimum(weights.min(axis=0), 0), np.maximum(weights.max(axis=0), 0)
        room = 0.25 * float((high - low).max())
        x, y = (padded(low[i] - room, high[i] + room, 0) for i in (0, 1))
        frame = self.inner.inset(0, 52, 4, HEADING + 4)
        tall = Graph(frame, x, y).equalised().y
        self._graph = graph = Graph(
            frame.inset(y_tick_room(tall, frame.height, self.letters) + 34, 0, 0, 0), x, y
        ).equalised()
        self._plot, self._origin = graph.box, graph.place(0.0, 0.0)
        self._trail = graph.place(*weights.T)

        names = self._axis_names()
        self._backdrop = (
            *self.heading(self.say("weights.title")),
            *graph.named(self.inner, self.letters, *names),
        )
        self._cone, self._cone_label = self._solutions()
        some = range(0, len(self._normals), len(self._normals) // MOST_EDGES + 1)
        self._edges = tuple(
            Shape(tuple(self._allowed(i)[1]), class_tone(run.model.y[i]), 1.4, alpha=0.55)
            for i in some
        )

    def _axis_names(self) -> tuple[Text, Text]:
        notation = self.letters.words.notation
        first, second = (subscripted(notation.slots["normal"], number) for number in (1, 2))
        if notation.place == "none":
            return first, second
        bias = self.say("math.bias")
        return (bias, first) if notation.place == "first" else (first, bias)

    def _allowed(self, index: int) -> tuple[list[complex], list[complex]]:
        """Where w gets that point right, and the edge of that region."""
        return HalfPlane(complex(self._normals[index]), self._origin, 0).within(self._plot.corners)

    def _solutions(self) -> tuple[list[complex], Label]:
        plot, letters = self._plot, self.letters
        theory = self.run.theory
        if not len(self._normals) or not theory.separable:
            at = complex(plot.centre.real, plot.top - 18)
            return [], letters.label(
                self.say("weights.none") if theory.separable is False else (),
                at,
                LABEL,
                align=CENTRE,
                room=plot.width - 16,
            )
        # The two normals beside the widest gap between neighbours bound the cone.
        angles = np.sort(np.angle(self._normals))
        widest = int(np.diff(np.r_[angles, angles[0] + math.tau]).argmax())
        walls = [cmath.rect(1, angles[index % len(angles)]) for index in (widest, widest + 1)]
        cone = list(plot.corners)
        for wall in walls:
            cone = HalfPlane(wall, self._origin, 0).within(cone)[0]
        middle, text = unit(sum(walls)) or 1, self.say("weights.solutions")
        far = self._origin + middle * plot.reach(self._origin, middle)
        end = complex(self._trail[-1])
        at = clear_spot(
            [far],
            letters.extent(text, LABEL),
            4,
            plot.padded(-6),
            self._trail[-TRAIL:],
            [Box.around(end + 20 * unit(end - self._origin), 30 + 30j)],  # where w's name ends up
            prefer=-middle,
        )
        return cone, letters.label(text, at, LABEL, "best", CENTRE)

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        step = frame.step
        single = step if step and step.is_single else None
        regions = self.kept("regions", single and single.index, lambda: self._regions(single))
        walked = self._trail[max(frame.done - TRAIL, 0) : frame.done + 1].tolist()
        history = (
            line(walked, "ghost", 2.4),
            *(area(circle(point, 3.5), "ghost") for point in walked[-12:]),
        )
        w = self._graph.place(*self._arranged(frame.w).tolist())
        marks: list[Mark] = []
        names: list[tuple[Text, complex]] = [
            (
                self.say("math.w"),
                beyond(
                    w,
                    unit(w - self._origin) or -1 - 0j,
                    self.letters.extent(self.say("math.w"), BODY),
                    8,
                ),
            )
        ]
        if step and (slid := frame.shown(Beat.ADD)):
            old, new = self._trail[step.number - 1 : step.number + 1].tolist()
            marks.append(arrow(old, old + slid * (new - old), "push"))
            names.append(self.kept("push", step, lambda: self._push_label(step, old, new)))
        marks += [arrow(self._origin, w, "w", 3.5), area(circle(w, 5), "w")]
        labels = [self._cone_label]
        for text, at in names:
            label = self.letters.label(
                text, self._plot.nearest(at, self.letters.extent(text, BODY)), BODY, align=CENTRE
            )
            labels = [other for other in labels if not other.box.overlap(label.box)] + [label]
        return self._backdrop, regions, history, (*marks, *labels)

    def _regions(self, step: Step | None) -> Layer:
        if step is None:
            return (
                area(self._cone, "best_fill", role="solutions"),
                *self._edges,
                frame_of(self._plot),
            )
        # The side that this point rules out is tinted, as w is a mistake while it lies there.
        ruled_out, edge = HalfPlane(-complex(self._normals[step.index]), self._origin, 0).within(
            self._plot.corners
        )
        text, away = (
            self.say("weights.ruled_out", row=step.row),
            -unit(complex(self._normals[step.index])),
        )
        corner = max(self._plot.corners, key=lambda point: dot(point, away))
        at = self._plot.padded(-8).nearest(corner, self.letters.extent(text, LABEL))
        return (
            area(ruled_out, "mistake_fill"),
            area(self._cone, "best_fill", role="solutions"),
            *self._edges,
            line(edge, class_tone(step.y), 3.4),
            frame_of(self._plot),
            self.letters.label(text, at, LABEL, "mistake", CENTRE, self._plot.width - 12),
        )

    def _push_label(self, step: Step, old: complex, new: complex) -> tuple[Text, complex]:
        text = push(step, self.letters.words)
        strokes = np.concatenate(
            [
                along(*ends, spacing=4)
                for ends in ((old, new), (self._origin, old), (self._origin, new))
            ]
        )
        ends = [Box.around(end, 56 + 56j) for end in (old, new)]
        return text, clear_spot(
            [old + share * (new - old) for share in (0.5, 0.3, 0.7)],
            self.letters.extent(text, BODY),
            14,  # w's tip passes along the push
            self._plot,
            strokes,
            ends,
        )


PANEL = WeightSpacePanel
