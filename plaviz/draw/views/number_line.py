"""One feature: a number line with its threshold."""

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.draw.axes import Axes, padded
from plaviz.draw.geometry import Box, HalfPlane, Points
from plaviz.draw.lettering import CENTRE, Lettering
from plaviz.draw.marks import Layer, line
from plaviz.draw.theme import LABEL
from plaviz.draw.views.flat import FlatView
from plaviz.draw.views.view import Rival
from plaviz.learn.run import Run
from plaviz.scene.look import Look
from plaviz.story.frame import Frame
from plaviz.story.numerals import number

TALLEST = 300.0


class NumberLineView(FlatView):
    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering) -> None:
        super().__init__(box, run, look, letters)
        values = self.data.X[:, 0]
        ends = [values.min(), values.max()] if len(values) else [0.0]
        ends += [0.0] * (not self.model.bias)
        spare = max(box.height - 54 - TALLEST, 0)
        self.plot = plot = box.inset(4, 52 + 0.6 * spare, 4, 2 + 0.4 * spare)
        self.axes = Axes(plot, padded(float(min(ends)), float(max(ends)), 0.15), (-1, 1))
        self.guides = (
            line(
                (complex(plot.left, plot.centre.imag), complex(plot.right, plot.centre.imag)),
                "muted",
                2,
            ),
        )
        name = letters.label(
            self.data.names[0],
            complex(plot.centre.real, plot.bottom - 39),
            LABEL,
            "muted",
            CENTRE,
            plot.width,
        )
        self.backdrop = (*self.axes.x_ticks(letters), name)

    def positions(self, w: Floats, indices: Indices) -> Points:
        # The classes sit on either side of the line, so that neither hides the other.
        lift = 1j * self.data.y[indices] * (self.radius + 6)
        return np.asarray(self.axes.place(self.data.X[indices, 0], 0.0) + lift)

    def positive_side(self, w: Floats) -> HalfPlane:
        bias, (weight,) = self.split(w)
        level = bias + weight * sum(self.axes.x) / 2
        return HalfPlane(complex(weight / self.axes.scale.real), self.plot.centre, float(level))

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
        return *marks, *self.letters.badge([text], at, LABEL)
