"""Seeded datasets in the cube [-1, 1]^d."""

from dataclasses import replace

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats, numbered
from plaviz.data.settings import Generation

RING_RADIUS = 0.55


def generate(settings: Generation) -> Dataset:
    limits.require_table(settings.points + settings.test_points, settings.dimension + 1)
    rng = np.random.default_rng(settings.data_seed)
    normal = _directions(rng, 1, settings.dimension)[0]
    offset = rng.uniform(-0.3, 0.3) * (1 - settings.margin)
    if settings.through_origin:  # drawn all the same, so that the points stay
        offset = 0.0
    target = np.r_[offset, normal] if settings.generate == "linear" else None

    def draw(count: int) -> Dataset:
        y = rng.permutation(np.resize([1.0, -1.0], count))
        X = _ring(rng, y, settings) if target is None else _sides(rng, y, target, settings.margin)
        y[rng.choice(count, round(settings.noise * count), replace=False)] *= -1
        return numbered(X, y)

    data = draw(settings.points)
    test = draw(settings.test_points) if settings.test_points else None
    return replace(data, test=test, target=target)


def _directions(rng: np.random.Generator, count: int, dimension: int) -> Floats:
    vectors = rng.normal(size=(count, dimension))
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _sides(rng: np.random.Generator, y: Floats, target: Floats, margin: float) -> Floats:
    """Points of the cube at least `margin` from the target, each on the side its label says."""
    offset, normal = target[0], target[1:]
    X = np.empty((len(y), len(normal)))
    wanted = np.arange(len(y))
    while len(wanted):
        X[wanted] = rng.uniform(-1, 1, (len(wanted), len(normal)))
        wanted = wanted[y[wanted] * (X[wanted] @ normal + offset) < margin]
    return X


def _ring(rng: np.random.Generator, y: Floats, settings: Generation) -> Floats:
    """Positive points inside a sphere, negative ones in a shell around it."""
    inner, outer = max(RING_RADIUS - settings.margin, 0), min(RING_RADIUS + settings.margin, 1)
    spread = rng.uniform(size=len(y))
    radius = np.where(y > 0, inner * np.sqrt(spread), outer + (1 - outer) * spread)
    return _directions(rng, len(y), settings.dimension) * radius[:, None]
