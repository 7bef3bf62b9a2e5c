"""Geometry in three dimensions."""

import math

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Points


def looking_from(azimuth: float, elevation: float) -> tuple[Floats, Points]:
    """The direction of the eye, and the lens: a point p is at p @ lens on screen. In degrees."""
    turn, rise = math.radians(azimuth), math.radians(elevation)
    level = np.array([math.cos(turn), math.sin(turn), 0.0])
    eye = math.cos(rise) * level + np.array([0, 0, math.sin(rise)])
    right = np.array([-level[1], level[0], 0.0])
    return eye, right + 1j * np.cross(eye, right)


def section(edges: Floats, normal: Floats, level: float) -> Floats:
    """The polygon in which normal·p + level = 0 meets a convex solid with these pairs of ends."""
    heights = edges @ normal + level
    crosses = (heights[:, 0] > 0) != (heights[:, 1] > 0)
    (starts, ends), (before, after) = edges[crosses].swapaxes(0, 1), heights[crosses].T
    corners = starts + (ends - starts) * (before / (before - after))[:, None]
    if not len(corners):
        return np.asarray(corners)
    across, up = (corners - corners.mean(axis=0)).T[np.argsort(np.abs(normal))[:2]]
    return np.asarray(corners[np.argsort(np.arctan2(up, across), kind="stable")])
