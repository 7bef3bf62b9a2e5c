"""Where one update's vectors lie in the plane that w and x span, at one scale for both axes."""

import cmath

from plaviz.data.dataset import Floats
from plaviz.learn.models.model import Model
from plaviz.picture.geometry import Box, dot, unit
from plaviz.story.step import Step


def is_data_plane(model: Model) -> bool:
    return not model.bias and model.space.features == 2


class SumPlane:
    """`x`, `old` and `new` are on screen, from `origin`. The scale holds for the whole update."""

    def __init__(self, step: Step, stage: Box) -> None:
        self.step, self.stage, self._model = step, stage, step.run.model
        flat = [self._flattened(each) for each in (step.x, step.w_old, step.w_new)]
        room = stage.inset(56, 26, 56, 36)
        upright, on_its_side = _fit(flat, room), _fit([_tipped(each) for each in flat], room)
        # A tall figure is laid on its side, with x upward, if that makes it much larger.
        self._is_tipped = on_its_side[0] > 1.6 * upright[0] and not is_data_plane(self._model)
        self._scale, self.origin = on_its_side if self._is_tipped else upright
        self.x, self.old, self.new = map(self.place, (step.x, step.w_old, step.w_new))

        shortest = min((abs(each) for each in (self.x, self.old, self.new) if each), default=0)
        self.arc_radius = min(max(0.55 * shortest, 40), 70, stage.height / 3)
        # Arrows on one line would hide each other, so the push then travels in a lane beside them.
        self.lane = 0j
        if abs((self.old * unit(self.x).conjugate()).imag) < 7:
            self.lane = unit(self.x) * (16j if self.old else -16j)

    def _flattened(self, vector: Floats) -> complex:
        if is_data_plane(self._model):
            return complex(*vector)
        return self._model.in_plane(vector, self.step.index)

    def place(self, vector: Floats) -> complex:
        flat = self._flattened(vector)
        return self._scale * (_tipped(flat) if self._is_tipped else flat)

    def sweep(self, w: complex) -> float:
        """The signed angle from x to w, in radians."""
        return cmath.phase(w / self.x) if self.x and w else 0.0

    @property
    def limit(self) -> tuple[complex, complex]:
        """The ends of the line at 90° to x; the second is on w's side."""
        across = unit(self.x) * 1j
        if dot(across, self.old + self.new) < -1e-6:
            across = -across
        near, far = (
            self.origin + way * self.stage.reach(self.origin, way) for way in (-across, across)
        )
        return near, far


def _tipped(vector: complex) -> complex:
    return complex(vector.imag, vector.real)


def _fit(vectors: list[complex], box: Box) -> tuple[float, complex]:
    """The scale and the origin that centre these vectors in the box."""
    extent = Box.enclosing([0j, *vectors])
    demand = max(extent.width / box.width, extent.height / box.height)
    scale = 1 / demand if demand else 1.0
    return scale, box.centre - scale * extent.centre
