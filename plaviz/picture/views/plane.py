"""Two features: the data's own plane."""

import math

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points, unit
from plaviz.picture.graph import Graph, padded
from plaviz.picture.marks import Layer
from plaviz.picture.shapes import along, arrow
from plaviz.picture.ticks import Range
from plaviz.picture.views.flat import FlatView
from plaviz.picture.views.view import NOTE_HEIGHT
from plaviz.scene.panels import MOST_STRETCH
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.text import plain

TRUE_LENGTHS = (0.25, 2.0)  # w is drawn to scale if its longest is within these multiples of x's
LEAST_ARROW = 36.0
LARGEST_BALL = 2.0  # the view makes room for a ball up to this many times as wide as the data


class PlaneView(FlatView):
    @classmethod
    def suits(cls, run: Run) -> bool:
        return run.model.data.features == 2

    def lay_out(self, box: Box) -> None:
        view, self._zoom = self.look.view, self._steady_zoom() if self.needs.true_plane else 1.0
        x, y = (view[:2], view[2:]) if view else self._ranges(box.height - 54)
        self.graph = Graph(self.plot_area(box, (y[0], y[1])), (x[0], x[1]), (y[0], y[1]))
        self.is_equal = 1 / MOST_STRETCH <= (x[1] - x[0]) / (y[1] - y[0]) <= MOST_STRETCH
        self.is_equal |= 0.8 < self.graph.scale.real / self.graph.scale.imag < 1.25
        self.is_equal |= self.needs.true_plane
        if self.is_equal:
            widened = self.graph.equalised().y
            self.graph = Graph(self.plot_area(box, widened), self.graph.x, self.graph.y).equalised()
        else:
            self.note_unequal_axes()
        self.guides = self.graph.grid() if self.look.grid else self.graph.zero_lines()
        self.name_axes(*self.names)
        typed = map(self.letters.words.name, self.data.names)
        self.axis_names = tuple(typed if self.needs.names is None else map(plain, self.names))
        self.origin: complex = self.graph.place(0.0, 0.0)
        self.through_origin = not self.model.bias and self.plot.contains(self.origin)
        if self.needs.true_plane:
            self._zoom = min(self._zoom, self._fitting(self.run.weights))
            if self._zoom != 1 and "w" not in self.look.hidden:
                self.footnote = self.letters.say("data.scaled")

    def _steady_zoom(self) -> float:
        """What w is multiplied by before it is drawn."""
        w, x = np.linalg.norm(self.run.weights, axis=1).max(), self.model.lengths.max(initial=0)
        is_true = TRUE_LENGTHS[0] * x <= w <= TRUE_LENGTHS[1] * x
        return 1.0 if is_true or not (w and x) else float(x / w)

    def _fitting(self, weights: Floats) -> float:
        """The largest zoom at which all these are in view."""
        ranges = np.array([self.graph.x, self.graph.y])
        demand = max(
            (weights.min(axis=0) / ranges[:, 0]).max(), (weights.max(axis=0) / ranges[:, 1]).max()
        )
        return 0.99 / float(demand) if demand > 0 else math.inf

    def zoom_for(self, *weights: Floats) -> float:
        """The run's own, unless at that one these would be too short to see."""
        longest = max(math.hypot(*w) for w in weights) * self.graph.scale.real
        if self._zoom == 1 or not 0 < self._zoom * longest < LEAST_ARROW:
            return self._zoom
        return min(3 * LEAST_ARROW / longest, self._fitting(np.array(weights)))

    def _ranges(self, height: float) -> tuple[Range, Range]:
        if not len(self.data):
            return (-5.0, 5.0), (-4.0, 4.0)
        X, weights = self.data.X, self.run.weights
        shown = [X.min(axis=0), X.max(axis=0)]
        if not self.model.bias:
            shown.append(np.zeros(2))
        if self.needs.true_plane:
            shown += [self._zoom * weights.min(axis=0), self._zoom * weights.max(axis=0)]
        if self.needs.ball:
            radius = np.hypot(*X.T).max()
            if 2 * radius <= LARGEST_BALL * np.ptp(X, axis=0).min():
                shown += [np.full(2, -0.9 * radius), np.full(2, 0.9 * radius)]
        low, high = np.min(shown, axis=0).tolist(), np.max(shown, axis=0).tolist()
        share = 0.08 if len(self.data) > 4 else 0.5
        bottom, top = padded(low[1], high[1], share)
        if self.model.bias or self.run.keeper or not weights.any(axis=1).all():
            note = min((NOTE_HEIGHT + 18) / height, 0.33)  # one may appear along the top
            top = max(top, (high[1] - note * bottom) / (1 - note))
        return padded(low[0], high[0], share), (bottom, top)

    def places(self, points: Floats) -> Points:
        return np.asarray(self.graph.place(*points.T))

    def level(self, height: float) -> list[complex]:
        return [self.graph.place(end, height) for end in self.graph.x]

    def positions(self, w: Floats, indices: Indices) -> Points:
        return self.places(self.data.X[indices])

    def positive_side(self, w: Floats) -> HalfPlane:
        (bias, weights), graph = self.split(w), self.graph
        # A normal stretches inversely to the axes, which keeps it perpendicular on screen.
        normal = complex(weights[0] / graph.scale.real, weights[1] / graph.scale.imag)
        middle = np.array([sum(graph.x), sum(graph.y)]) / 2
        return HalfPlane(normal, self.plot.centre, bias + float(middle @ weights))

    def strokes(self, index: int, old: Floats, new: Floats) -> list[Points]:
        edges = (self.edge(w) for w in (old, new))
        strokes = [along(*edge, spacing=24) for edge in edges if edge]
        if self.through_origin:
            strokes.append(along(self.origin, self.place(self.data.X[index])))
        return strokes

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        return self.origin if self.through_origin else super().foothold(w, edge)

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        if self.needs.true_plane and w.any():
            return self.origin, self.place(self.zoom_for(w) * w)
        return super().arrow(w)

    def vectors(self, frame: Frame) -> Layer:
        # With a bias or unequal axes, the angle on this screen would not be the true one.
        is_true = self.through_origin and self.is_equal and not self.model.settings.is_curved
        if not (frame.step and is_true and frame.step.x.any()):
            return ()
        x = self.place(frame.step.x) - self.origin
        tip = self.origin + unit(x) * max(abs(x) - 19, 0) * frame.shown(Beat.MISTAKE)
        return (arrow(self.origin, tip, frame.step.tone, 3.5, "picked vector"),)
