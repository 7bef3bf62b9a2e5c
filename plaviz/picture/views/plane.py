"""Two features: the data's own plane."""

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points
from plaviz.picture.graph import Graph, padded
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Layer
from plaviz.picture.shapes import along, arrow, class_tone
from plaviz.picture.ticks import Range
from plaviz.picture.views.flat import FlatView
from plaviz.scene.look import Look
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.step import Step

NOTE_HEIGHT = 52.0
MOST_STRETCH = 3.0  # how much wider equal axes may make a range than the data needs
LONGEST_W = 2.0  # the view makes room for a w up to this many times as long as the longest x


class PlaneView(FlatView):
    @classmethod
    def suits(cls, run: Run) -> bool:
        return run.model.data.features == 2

    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering) -> None:
        super().__init__(box, run, look, letters)
        x, y = (look.view[:2], look.view[2:]) if look.view else self._ranges(box.height - 54)
        self.graph = Graph(self.plot_area(box, (y[0], y[1])), (x[0], x[1]), (y[0], y[1]))
        self.is_equal = 1 / MOST_STRETCH <= (x[1] - x[0]) / (y[1] - y[0]) <= MOST_STRETCH
        self.is_equal |= 0.8 < self.graph.scale.real / self.graph.scale.imag < 1.25
        if self.is_equal:
            widened = self.graph.equalised().y
            self.graph = Graph(self.plot_area(box, widened), self.graph.x, self.graph.y).equalised()
        else:
            self.note_unequal_axes()
        self.guides = self.graph.zero_lines()
        self.axis_names = self.data.names
        self.backdrop = self.graph.named(box, letters, *self.axis_names)
        self.origin: complex = self.graph.place(0.0, 0.0)
        self.through_origin = not self.model.bias and self.plot.contains(self.origin)
        self._to_scale = (
            self.through_origin
            and self.is_equal
            and bool(self.plot.holds(self.graph.place(*run.weights.T)).all())
        )

    def _ranges(self, height: float) -> tuple[Range, Range]:
        if not len(self.data):
            return (-5.0, 5.0), (-4.0, 4.0)
        shown = [self.data.X.min(axis=0), self.data.X.max(axis=0)]
        if not self.model.bias:
            shown.append(np.zeros(2))
            fits = np.hypot(*self.run.weights.T).max() <= LONGEST_W * self.model.lengths.max()
            if fits and not self.look.compare:  # compared runs share their axes
                shown += [self.run.weights.min(axis=0), self.run.weights.max(axis=0)]
        low, high = np.min(shown, axis=0).tolist(), np.max(shown, axis=0).tolist()
        share = 0.08 if len(self.data) > 4 else 0.5
        bottom, top = padded(low[1], high[1], share)
        # Notes appear along the top, and must not hide a point.
        note = min(NOTE_HEIGHT / height, 0.16)
        top = max(top, (high[1] - note * bottom) / (1 - note))
        return padded(low[0], high[0], share), (bottom, top)

    def positions(self, w: Floats, indices: Indices) -> Points:
        return np.asarray(self.graph.place(*self.data.X[indices].T))

    def positive_side(self, w: Floats) -> HalfPlane:
        (w1, w2), graph = self.split(w)[1].tolist(), self.graph
        # A normal stretches inversely to the axes, which keeps it perpendicular on screen.
        normal = complex(w1 / graph.scale.real, w2 / graph.scale.imag)
        middle = np.array([sum(graph.x), sum(graph.y)]) / 2
        return HalfPlane(normal, self.plot.centre, float(self.model.scores_at(w, middle)))

    def strokes(self, step: Step) -> list[Points]:
        edges = (self.edge(w) for w in (step.w_old, step.w_new))
        strokes = [along(*edge, spacing=24) for edge in edges if edge]
        if self.through_origin:
            strokes.append(along(self.origin, self.graph.place(*self.data.X[step.index].tolist())))
        return strokes

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return self.origin if self.through_origin else super().foothold(w, edge)

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        if self._to_scale and w.any():
            return self.origin, self.graph.place(*w.tolist())
        return super().arrow(w)

    def vectors(self, frame: Frame) -> Layer:
        # With a bias or unequal axes, the angle on this screen would not be the true one.
        if not (frame.step and self.through_origin and self.is_equal and frame.step.x.any()):
            return ()
        x = self.graph.place(*frame.step.x.tolist()) - self.origin
        length = max(abs(x) - 19, 0) * frame.shown(Beat.MISTAKE)
        return (
            arrow(
                self.origin,
                self.origin + x / abs(x) * length,
                class_tone(frame.step.y),
                3.5,
                "picked vector",
            ),
        )
