"""Where one update's vectors lie in the plane that w and x span, at one scale for both axes."""

import cmath
from collections.abc import Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models.model import Model
from plaviz.picture.geometry import Box, Points, dot, unit
from plaviz.picture.views.plane import PlaneView
from plaviz.story.step import Step

MOST_LINKS = 30  # of a chain; past this, each link is the sum of several pushes
CROWD = 60  # among more points than this no place is free, so labels get a backing instead


def is_data_plane(model: Model) -> bool:
    return (
        not (model.bias or model.settings.is_dual or model.settings.is_mapped)
        and model.data.features == 2
    )


class SumPlane:
    """`x`, `old` and `new` are on screen, from `origin`. The scale holds for the whole update."""

    is_on_data = is_crowded = False
    points: Points = np.empty(0, complex)  # that labels keep clear of
    taken: Sequence[Box] = ()

    def __init__(
        self, step: Step, stage: Box, origin: complex, scales: tuple[float, float], is_tipped: bool
    ) -> None:
        """`scales` are those of x and of w."""
        self.step, self.stage, self.origin = step, stage, origin
        self._scale, self._is_tipped = scales[1], is_tipped
        self.x = self._on_screen(_flat_x(step)) * scales[0] / scales[1]
        self.chain = [self._on_screen(joint) for joint in _chain(step)]
        self.old, self.new = self.place(step.w_old), self.place(step.w_new)

        shortest = min((abs(each) for each in (self.x, self.old, self.new) if each), default=0)
        self.arc_radius = min(max(0.55 * shortest, 40), 40 + stage.height / 12, stage.height / 3)
        # Arrows on one line would hide each other, so the push then travels in a lane beside them.
        self.lane = 0j
        if not self.chain and abs((self.old * unit(self.x).conjugate()).imag) < 7:
            self.lane = unit(self.x) * (16j if self.old else -16j)

    @classmethod
    def fitted(cls, step: Step, stage: Box) -> Self:
        """As large as fits in a box of its own."""
        flat = [_flat_x(step), *(_flattened(step, w) for w in (step.w_old, step.w_new))]
        flat += _chain(step)
        room = stage.inset(56, 26, 56, 36)
        upright, on_its_side = _fit(flat, room), _fit([_tipped(each) for each in flat], room)
        # A tall figure is laid on its side, with x upward, if that makes it much larger.
        is_tipped = on_its_side[0] > 1.6 * upright[0] and not is_data_plane(step.run.model)
        scale, origin = on_its_side if is_tipped else upright
        return cls(step, stage, origin, (scale, scale), is_tipped)

    @classmethod
    def on_data(cls, step: Step, view: PlaneView, taken: Sequence[Box]) -> Self:
        scale = view.graph.scale.real
        zoom = view.zoom_for(step.w_old, step.w_new)
        plane = cls(step, view.plot.padded(-3), view.origin, (scale, zoom * scale), False)
        plane.is_on_data, plane.is_crowded, plane.taken = True, len(view.sample) > CROWD, taken
        if not plane.is_crowded:
            plane.points = view.outlines(step.w_old)
        return plane

    def place(self, w: Floats) -> complex:
        return self._on_screen(_flattened(self.step, w))

    def _on_screen(self, flat: complex) -> complex:
        return self._scale * (_tipped(flat) if self._is_tipped else flat)

    def sweep(self, w: complex) -> float:
        """The signed angle from x to w, in radians."""
        return cmath.phase(w / self.x) if self.x and w else 0.0

    def boundary(self, w: complex) -> tuple[complex, complex]:
        """The ends of the line at 90° to w; the second is on x's side."""
        across = unit(w) * 1j
        if dot(across, self.x) <= 0:
            across = -across
        near, far = (
            self.origin + way * self.stage.reach(self.origin, way) for way in (-across, across)
        )
        return near, far


def _flattened(step: Step, w: Floats) -> complex:
    focus = step.focus
    return complex(*focus.vector(w)) if is_data_plane(step.run.model) else focus.in_plane(w)


def _flat_x(step: Step) -> complex:
    return complex(*step.x) if is_data_plane(step.run.model) else complex(step.focus.length)


@lru_cache(maxsize=2)
def _chain(step: Step) -> list[complex]:
    """The joints of a batch's pushes, from the old w to the new, as they fall on the plane."""
    if (group := step.focus.group) is None:
        return []
    ends = np.linspace(0, len(group), min(len(group), MOST_LINKS) + 1).round().astype(int)
    links = np.add.reduceat(step.run.model.pushes[group], ends[:-1])
    joints = np.vstack([step.w_old, links]).cumsum(axis=0)
    if is_data_plane(step.run.model):
        return list((joints @ [1, 1j]).tolist())
    along = step.x / step.focus.length
    sideways = joints - np.outer(joints @ along, along)
    sizes = np.linalg.norm(sideways, axis=1)
    # Where w and the sum span no plane, the one that the chain strays into most will do.
    widest = 0 if step.focus.in_plane(step.w_old).imag else sizes.argmax()
    return list((joints @ (along + 1j * sideways[widest] / (sizes[widest] or 1))).tolist())


def _tipped(vector: complex) -> complex:
    return complex(vector.imag, vector.real)


def _fit(vectors: list[complex], box: Box) -> tuple[float, complex]:
    """The scale and the origin that centre these vectors in the box."""
    extent = Box.enclosing([0j, *vectors])
    demand = max(extent.width / box.width, extent.height / box.height)
    scale = 1 / demand if demand else 1.0
    return scale, box.centre - scale * extent.centre
