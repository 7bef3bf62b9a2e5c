"""The part of the plane that a map bends into a surface, with coordinates that suit the map."""

import math

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.contours import Grid
from plaviz.picture.geometry import Points
from plaviz.picture.graph import padded

ROOM = 0.06  # around the points


class Rectangle:
    """Its coordinates are the features themselves."""

    cells, wires = (48, 48), (8, 8)  # across and up

    def __init__(self, X: Floats) -> None:
        self.spans = [padded(float(each.min()), float(each.max()), ROOM) for each in X.T]

    def grid(self, across: int, up: int) -> Grid:
        return Grid(np.linspace(*self.spans[0], across + 1), np.linspace(*self.spans[1], up + 1))

    def raw(self, places: Points) -> Floats:
        return np.stack([places.real, places.imag], axis=-1)

    def threads(self) -> list[Floats]:
        """The lines of its mesh, each as raw points."""
        fine, coarse = self.grid(*self.cells), self.grid(*self.wires)
        lines = [fine.across + 1j * up for up in coarse.up]
        lines += [across + 1j * fine.up for across in coarse.across]
        return [self.raw(each) for each in lines]

    def coordinates(self, X: Floats) -> Points:
        return np.asarray(X @ [1, 1j])

    @property
    def rim(self) -> Floats:
        (left, right), (low, high) = self.spans
        return np.array([[left, low], [right, low], [right, high], [left, high]])


class Disc(Rectangle):
    """Its coordinates are the angle and the radius, so that ‖x‖² makes a round bowl of it."""

    cells, wires = (64, 24), (16, 6)

    def __init__(self, X: Floats) -> None:
        self.spans = [(-math.pi, math.pi), (0.0, (1 + ROOM) * float(np.hypot(*X.T).max()))]

    def raw(self, places: Points) -> Floats:
        return super().raw(places.imag * np.exp(1j * places.real))

    def coordinates(self, X: Floats) -> Points:
        points = super().coordinates(X)
        return np.asarray(np.angle(points) + 1j * np.abs(points))

    @property
    def rim(self) -> Floats:
        return self.raw(self.grid(*self.cells).across[:-1] + 1j * self.spans[1][1])


def sheet_for(X: Floats, name: str) -> Rectangle:
    X = X if len(X) else np.array([[-3.0, -3.0], [3.0, 3.0]])
    surrounds_zero = (X.min(axis=0) < 0).all() and (X.max(axis=0) > 0).all()
    is_round = np.ptp(X, axis=0).min() >= np.hypot(*X.T).max()
    return Disc(X) if name == "circle" and surrounds_zero and is_round else Rectangle(X)
