"""The surface that a map makes of the plane, at some stage of its rise, seen from somewhere."""

import math
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.maps import lift
from plaviz.picture.geometry import Box, Points
from plaviz.picture.marks import Layer, area
from plaviz.picture.parts.sheet import Rectangle
from plaviz.picture.solid import looking_from
from plaviz.scene.panels import MOST_STRETCH

FROM_ABOVE = np.array([-90.0, 90.0])  # the data panel's own view
LIGHT = np.array([0.7, -0.4, 0.6])
HOVER = 0.22  # of its height: how far over the floor it ends, so that the two are told apart
FACETS = 2  # across each cell of wire


class Surface:
    """Solid geometry is done about the middle of the scene, in units that are equal on screen."""

    def __init__(
        self, sheet: Rectangle, name: str, stage: Box, camera: tuple[float, ...], risen: float
    ) -> None:
        self.sheet, self._name, self.risen = sheet, name, risen
        whole = lift(sheet.raw(sheet.grid(*sheet.cells).nodes), name)
        self.low, self.high = whole.min(axis=0), whole.max(axis=0)
        self.low[2] -= HOVER * (self.high[2] - self.low[2])
        halves = np.maximum((self.high - self.low) / 2, 1e-300)
        self.is_equal = bool(halves.max() <= MOST_STRETCH * halves.min())
        self.middle = (self.low + self.high) / 2
        self.units = np.full(3, halves.max()) if self.is_equal else halves
        if not self.is_equal and halves[:2].max() <= MOST_STRETCH * halves[:2].min():
            self.units[:2] = halves[:2].max()  # a circle stays one
        azimuth, elevation = FROM_ABOVE + risen * (np.array(camera) - FROM_ABOVE)
        self.eye, lens = looking_from(azimuth, elevation)
        # One scale for every azimuth, so that it does not pulse as it is turned.
        radius = float(np.hypot(*self.solid(sheet.rim, 0)[:, :2].T).max())
        rise = math.radians(elevation)
        tall = halves[2] / self.units[2] * math.cos(rise) + radius * abs(math.sin(rise))
        self._lens = lens * min(stage.width / radius, stage.height / tall) / 2
        self._centre = stage.centre

    def solid(self, X: Floats, height: float = 1.0) -> Floats:
        """Raw points, at that share of the way from the floor to the surface."""
        lifted = lift(X, self._name)
        lifted[:, 2] = self.low[2] + height * self.risen * (lifted[:, 2] - self.low[2])
        return np.asarray((lifted - self.middle) / self.units)

    def project(self, solid: Floats) -> Points:
        return np.asarray(self._centre + solid @ self._lens)

    def trace(self, places: Points, height: float = 1.0) -> Points:
        """From the sheet's own coordinates to the screen."""
        return self.project(self.solid(self.sheet.raw(places), height))

    @cached_property
    def prism(self) -> Floats:
        """The edges of the solid that holds it all."""
        bottom = self.solid(self.sheet.rim, 0)
        top = bottom * [1, 1, -1]
        pairs = ((bottom, top), *((each, np.roll(each, 1, axis=0)) for each in (bottom, top)))
        return np.concatenate([np.stack(pair, axis=1) for pair in pairs])

    @cached_property
    def wires(self) -> tuple[tuple[complex, ...], set[int]]:
        """The sheet's threads on screen, end to end, and the places at which those meet."""
        threads = self.sheet.threads()
        places = self.project(self.solid(np.concatenate(threads)))
        return tuple(places.tolist()), set(accumulate(map(len, threads), initial=0))

    def skin(self) -> Layer:
        """Like glass: each facet is the darker, the less light falls on it."""
        fine = self.sheet.grid(*self.sheet.cells)
        solid = self.solid(self.sheet.raw(fine.nodes)).reshape(len(fine.up), -1, 3)
        flat, across, up = self.project(solid), FACETS * self.sheet.wires[0], self.sheet.wires[1]
        columns, rows = (
            np.linspace(0, cells, count + 1).astype(int).tolist()
            for cells, count in zip(self.sheet.cells, (across, up), strict=True)
        )
        corners = solid[np.ix_(rows, columns)]
        normals = np.cross(corners[1:, 1:] - corners[:-1, :-1], corners[1:, :-1] - corners[:-1, 1:])
        normals /= np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-300)
        normals *= np.sign(normals @ self.eye)[..., None]
        alphas = np.round(self.risen * (0.17 - 0.12 * normals @ LIGHT), 2).tolist()
        return tuple(
            area(
                [*flat[low, a : b + 1].tolist(), *flat[high, a : b + 1].tolist()[::-1]],
                "ghost",
                alpha,
                "surface",
            )
            for (low, high), row in zip(pairwise(rows), alphas, strict=True)
            for (a, b), alpha in zip(pairwise(columns), row, strict=True)
            if alpha
        )
