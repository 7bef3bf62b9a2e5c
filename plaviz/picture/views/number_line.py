"""One feature: a number line with its threshold."""

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points
from plaviz.picture.graph import Graph, padded
from plaviz.picture.lettering import CENTRE
from plaviz.picture.marks import Layer, line
from plaviz.picture.theme import LABEL
from plaviz.picture.views.flat import FlatView
from plaviz.picture.views.view import Rival
from plaviz.story.frame import Frame
from plaviz.story.numerals import number

TALLEST = 300.0


class NumberLineView(FlatView):
    @classmethod
    def suits(cls, run: Run) -> bool:
        return run.model.data.features == 1

    def lay_out(self, box: Box) -> None:
        letters = self.letters
        values = self.data.X[:, 0]
        ends = [float(values.min()), float(values.max())] if len(values) else [0.0]
        if not self.model.bias:
            ends.append(0.0)
        spare = max(box.height - 54 - TALLEST, 0)
        plot = box.inset(4, 52 + 0.6 * spare, 4, 2 + 0.4 * spare)
        self.graph = Graph(plot, padded(float(min(ends)), float(max(ends)), 0.15), (-1, 1))
        self.guides = (
            line(
                (complex(plot.left, plot.centre.imag), complex(plot.right, plot.centre.imag)),
                "muted",
                2,
                role="guide",
            ),
        )
        name = letters.label(
            self.names[0],
            complex(plot.centre.real, plot.bottom - 39),
            LABEL,
            "muted",
            CENTRE,
            plot.width,
            role="axis",
        )
        self.axis_names = tuple(map(self.letters.words.name, self.data.names))
        self.backdrop = (*self.graph.x_ticks(letters), name)

    def positions(self, w: Floats, indices: Indices) -> Points:
        # The classes sit on either side of the line, so that neither hides the other.
        count = len(self.data.classes)
        rungs = 2 * self.data.labels[indices] - (count - 1)
        lift = 1j * rungs * min(self.radius + 6, 0.4 * self.plot.height / count)
        return np.asarray(self.graph.place(self.data.X[indices, 0], 0.0) + lift)

    def positive_side(self, w: Floats) -> HalfPlane:
        bias, (weight,) = self.split(w)
        level = bias + float(weight) * sum(self.graph.x) / 2
        return HalfPlane(complex(weight / self.graph.scale.real), self.plot.centre, level)

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return complex(edge[0].real, self.plot.bottom + 0.22 * self.plot.height)

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        marks = super().field(frame, rivals)
        if not (edge := self.edge(frame.w)):
            return marks
        bias, (weight,) = self.split(frame.w)
        text = self.letters.say("data.threshold", value=number(-bias / weight))
        at = self.plot.padded(-4).nearest(
            complex(edge[0].real, self.plot.top), self.letters.extent(text, LABEL) + 4 + 8j
        )
        return *marks, *self.letters.badge([text], at, LABEL, role="threshold")
