"""Maps, kernels, many classes, pictures, averages and batches: frames, training and clips."""

from functools import partial
from typing import Any

import numpy as np

import plaviz
from benchmarks.frames import go, opened
from benchmarks.measure import PLAVIZ, Rows, call, duration, seconds

COLUMNS = ("Work", "Input", "Measured")
SCENES = ("lift", "dual", "kernel", "three-classes", "digits", "average")
# Each with its sizes. A tenth of the labels are flipped, so that the runs are long.
MODELS: dict[str, tuple[dict[str, Any], tuple[int, int]]] = {
    "ring": ({"map": "cubic"}, (1_000, 100_000)),
    "kernel": ({}, (500, 5_000)),
    "three-classes": ({}, (1_000, 100_000)),
    "digits": ({"multiclass": True}, (500, 5_000)),
    "average": ({"max_epochs": None, "test_points": 0}, (1_000, 100_000)),
    "random": ({"rule": "batch"}, (1_000, 100_000)),
}


def slowest_beat(name: str) -> str:
    """Of the opening, two updates and the verdict."""
    window = opened(name)
    story = window.player.bench.story
    costs = {
        stop: float(np.median([seconds(go, window, stop.at(n / 20)) for n in range(1, 20)]))
        for stop in story.excerpt([0, 1, 2, story.verdict.update]).stops()
    }
    slowest = max(costs, key=costs.__getitem__)
    return f"{duration(costs[slowest])} ({slowest.beat.name.lower()})"


def result(name: str, options: dict[str, Any]) -> None:
    plaviz.animate(name, **options).result()


def rows(seed: int) -> Rows:
    for name in SCENES:
        yield "A frame of the slowest beat", name, slowest_beat(name)
    for name, (own, sizes) in MODELS.items():
        for points in sizes:
            options = own | {"points": points, "noise": 0.1, "data_seed": seed, "max_updates": 1000}
            costs = [
                seconds(partial(plaviz.animate, name, **options)),
                seconds(result, name, options),
            ]
            yield "Train; with the verdict", f"{name}, {points:,}", "; ".join(map(duration, costs))
    for name in SCENES:
        files = (f"clip.{ending}" for ending in ("mp4", "gif"))
        costs = [seconds(call, *PLAVIZ, "export", name, "-o", file) for file in files]
        yield "The command: MP4; GIF", name, "; ".join(map(duration, costs))
