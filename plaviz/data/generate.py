"""Seeded datasets, about as large as the cube [-1, 1]^d."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from plaviz import limits
from plaviz.data import digits
from plaviz.data.dataset import Dataset, Floats, Indices, class_codes, numbered
from plaviz.data.settings import Generation, Reading

RING_RADIUS = 0.55
SIGNS = ("-1", "+1")
WIDEST_MARGINS = {"ring": 0.45, "moons": 0.17, "blobs": 0.45}


def generate(settings: Generation, reading: Reading) -> Dataset:
    classes = _classes(settings, reading)
    features = math.prod(digits.SIZE) if settings.generate == "digits" else settings.dimension
    limits.require_table(settings.points + settings.test_points, features + 1)
    rng = np.random.default_rng(settings.data_seed)
    normal = _directions(rng, 1, settings.dimension)[0]
    offset = rng.uniform(-0.3, 0.3) * (1 - settings.margin)
    if settings.through_origin:  # drawn all the same, so that the points stay
        offset = 0.0
    target = np.r_[offset, normal]
    shapes: dict[str | None, Callable[[Indices], Floats]] = {
        "linear": lambda labels: _sides(rng, 2.0 * labels - 1, target, settings.margin),
        "ring": lambda labels: _ring(rng, labels, settings),
        "moons": lambda labels: _moons(rng, labels, settings.margin),
        "blobs": lambda labels: _blobs(rng, labels, settings.margin),
        "digits": lambda labels: digits.written(rng, [classes[each] for each in labels]),
    }

    def draw(count: int) -> Dataset:
        labels = rng.permutation(np.resize(np.arange(len(classes))[::-1], count))
        X = shapes[settings.generate](labels)
        labels[rng.choice(count, round(settings.noise * count), replace=False)] += 1
        y = class_codes(len(classes))[labels % len(classes)]
        return replace(numbered(X, y), classes=classes)

    data = draw(settings.points)
    test = draw(settings.test_points) if settings.test_points else None
    return replace(data, test=test, target=target if settings.generate == "linear" else None)


def _classes(settings: Generation, reading: Reading) -> tuple[str, ...]:
    if settings.generate == "digits":
        return digits.chosen(reading)
    has_three = reading.multiclass or set(reading.classes or ()) & {"c"}
    return ("a", "b", "c")[: 3 if has_three else 2] if settings.generate == "blobs" else SIGNS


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


def _ring(rng: np.random.Generator, labels: Indices, settings: Generation) -> Floats:
    """Positive points inside a sphere, negative ones in a shell around it."""
    inner, outer = max(RING_RADIUS - settings.margin, 0), min(RING_RADIUS + settings.margin, 1)
    spread = rng.uniform(size=len(labels))
    radius = np.where(labels, inner * np.sqrt(spread), outer + (1 - outer) * spread)
    return _directions(rng, len(labels), settings.dimension) * radius[:, None]


def _moons(rng: np.random.Generator, labels: Indices, margin: float) -> Floats:
    """Two half circles, each reaching into the other."""
    thickness = max(WIDEST_MARGINS["moons"] - margin, 0)
    radius = 0.56 + thickness * rng.uniform(-1, 1, len(labels))
    points = radius * np.exp(1j * rng.uniform(0, math.pi, len(labels))) - (0.26 + 0.11j)
    return np.c_[points.real, points.imag] * (2.0 * labels - 1)[:, None]


def _blobs(rng: np.random.Generator, labels: Indices, margin: float) -> Floats:
    """Up to three discs, evenly spaced round the origin."""
    centres = 0.55 * np.exp(1j * math.tau * (0.05 + labels / 3))
    offsets = np.exp(1j * rng.uniform(0, math.tau, len(labels)))
    reach = max(0.55 * math.sin(math.pi / 3) - margin, 0)
    points = centres + reach * np.sqrt(rng.uniform(size=len(labels))) * offsets
    return np.c_[points.real, points.imag]
