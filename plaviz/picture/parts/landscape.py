"""The score as a landscape: its hills and hollows, and the bump that a kernel's update adds."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.contours import Relief
from plaviz.picture.marks import Layer, Mark, line
from plaviz.picture.parts.territory import Traced
from plaviz.picture.theme import tint
from plaviz.picture.views.view import View
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo

SHADES = (0.12, 0.3, 0.5, 0.72)  # each is a share of the greatest height that the run has
DEEPENING = 0.075  # from one shade to the next
RINGS = (0.2, 0.45, 0.7, 0.92)  # the same for one bump
SAMPLES = 12  # w's that set the scale


class Landscape:
    def __init__(self, view: View, traced: Traced) -> None:
        self._view, self._traced = view, traced
        self._reach = max(traced.peak(traced.scores(w)) for w in view.run.spread(SAMPLES)) or 1.0

    def terrain(self, w: Floats) -> Layer:
        """Deeper colour for a larger score or, over a number line, its graph."""
        if self._view.data.features == 1:
            return (line(self._graph(self._traced.scores(w)), "muted", 2.4, role="shading"),)
        if not self._view.model.settings.is_dual:
            return ()
        (relief,) = self._traced.reliefs(w)
        return tuple(
            patch.filled(tint(tone, palest + DEEPENING * nth), "shading")
            for tone, sign, palest in (("positive", 1, 0.21), ("negative", -1, 0.09))
            for nth, share in enumerate(SHADES)
            for patch in relief.patches(sign * share * self._reach)
        )

    def _graph(self, scores: Floats) -> list[complex]:
        across, plot = self._traced.grid.across, self._view.plot
        heights = 0.46 * plot.height * scores[: len(across)] / self._reach
        most = self._view.extent.height / 2 - 0.04 * plot.height
        return list((across + 1j * (plot.centre.imag + heights.clip(-most, most))).tolist())

    def bump(self, frame: Frame) -> Layer:
        """It rises as it is added, and fades as the score takes it in."""
        model, risen, left = self._view.model, frame.shown(Beat.ADD), 1 - frame.turned
        if not (frame.step and model.settings.is_dual and risen and left):
            return ()
        if frame.tempo == Tempo.RACING:
            return ()
        change = frame.step.change.copy()
        change[: int(model.bias)] = 0  # b lifts every place alike
        scores = risen * self._traced.scores(change)
        if self._view.data.features == 1:
            return (line(self._graph(scores), "push", 3.4, role="push")._replace(alpha=left),)
        relief = Relief(self._traced.grid, frame.step.y * scores)
        marks: list[Mark] = []
        for level in np.array(RINGS) * self._traced.peak(scores) / risen:
            if frame.tempo < Tempo.HURRIED:  # or it would flash
                marks += (each.filled("push", "push", 0.1 * left) for each in relief.patches(level))
            rings = (line(ring.tolist(), "push", 2, role="push") for ring in relief.curves(level))
            marks += (ring._replace(alpha=left) for ring in rings)
        return tuple(marks)
