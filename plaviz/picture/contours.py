"""Where a function on a grid is over a level, and the curves that bound that."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.picture.geometry import Points
from plaviz.picture.marks import Shape


class Patch(NamedTuple):
    outline: Points
    holes: list[Points]

    def filled(self, tone: str, role: str, alpha: float = 1.0) -> Shape:
        holes = tuple(tuple(hole.tolist()) for hole in self.holes)
        return Shape(tuple(self.outline.tolist()), fill=tone, alpha=alpha, holes=holes, role=role)


class Grid(NamedTuple):
    across: Floats
    up: Floats

    @property
    def nodes(self) -> Points:
        """Row by row."""
        return np.ravel(self.across + 1j * self.up[:, None])


class Relief:
    """A function's heights at a grid's nodes."""

    def __init__(self, grid: Grid, heights: Floats) -> None:
        import contourpy

        self.grid, self.heights = grid, heights.reshape(len(grid.up), len(grid.across))
        # contour_generator() would spend longer on looking for gaps than the tracing takes.
        self._tracer = contourpy.SerialContourGenerator(
            *np.meshgrid(*grid),
            self.heights,
            np.zeros(self.heights.shape, bool),  # no node is masked
            corner_mask=False,
            line_type=contourpy.LineType.Separate,
            fill_type=contourpy.FillType.OuterOffset,
            quad_as_tri=False,
            z_interp=contourpy.ZInterp.Linear,
        )

    def curves(self, level: float = 0.0) -> list[Points]:
        return [np.asarray(each) @ [1, 1j] for each in self._tracer.lines(level)]

    def patches(self, level: float = 0.0) -> list[Patch]:
        """Where it is over that level or, for a negative one, under it."""
        patches, limits = [], (level, np.inf) if level >= 0 else (-np.inf, level)
        for corners, starts in zip(*self._tracer.filled(*limits), strict=True):
            outline, *holes = (corners[a:b] @ [1, 1j] for a, b in pairwise(starts))
            patches.append(Patch(outline, holes))
        return patches

    def true_at(self, places: Points, heights: Floats) -> Relief:
        """With more nodes, so that each of these places is on its own side of 0.

        A curve is traced straight across each cell, and could pass a point on the wrong side.
        """
        (across, up), is_over = self.grid, self.heights > 0
        is_inside = (across[0] <= places.real) & (places.real <= across[-1])
        is_inside &= (up[0] <= places.imag) & (places.imag <= up[-1])
        places, heights = places[is_inside], heights[is_inside]
        columns, rows = _cells(across, places.real), _cells(up, places.imag)
        corners = np.array([is_over[rows + a, columns + b] for a in (0, 1) for b in (0, 1)])
        cells = rows * len(across) + columns
        is_doubtful = np.isin(cells, cells[(corners != (heights > 0)).any(axis=0)])
        if not is_doubtful.any():
            return self
        places = places[is_doubtful]
        finer = Grid(np.union1d(across, places.real), np.union1d(up, places.imag))
        found = _between(up, finer.up, _between(across, finer.across, self.heights.T).T)
        at = finer.up.searchsorted(places.imag), finer.across.searchsorted(places.real)
        found[at] = heights[is_doubtful]
        return Relief(finer, found)


def _cells(edges: Floats, values: Floats) -> Indices:
    return np.clip(edges.searchsorted(values, "right") - 1, 0, len(edges) - 2)


def _between(edges: Floats, wanted: Floats, rows: Floats) -> Floats:
    """From a row at each edge, a row at each wanted place."""
    cells = _cells(edges, wanted)
    shares = ((wanted - edges[cells]) / (edges[cells + 1] - edges[cells]))[:, None]
    return np.asarray((1 - shares) * rows[cells] + shares * rows[cells + 1])
