"""The gaps between frames in a real window: playing, editing, changing part and after each key."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from statistics import median
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import numpy as np

from benchmarks.measure import ENV, Rows, call, csv_file, duration, points
from benchmarks.teaching import long_lecture
from plaviz.data.dataset import Floats
from plaviz.scene.catalog import built_in

COLUMNS = ("Work", "Toolkit", "Frames a second", "99th percentile", "Over 50 ms", "Longest gap")
WATCHED = (sys.executable, "-m", "benchmarks.watched")
THREE_FRAMES = 0.05  # seconds

Gaps = dict[str, Floats]


@contextmanager
def display() -> Iterator[dict[str, str] | None]:
    """The environment of the user's screen or, without one, of a virtual screen."""
    if sys.platform != "linux" or os.getenv("DISPLAY"):
        yield ENV
    elif not shutil.which("Xvfb"):
        yield None
    else:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "2560x1440x24",
            "-noreset",
            "-nolisten",
            "tcp",
        ]
        with Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
            assert server.stdout
            try:
                yield ENV | {"DISPLAY": f":{server.stdout.readline().strip()}"}
            finally:
                server.terminate()


def _gaps(env: dict[str, str], script: str, sources: Sequence[object], *flags: object) -> Gaps:
    measured = {
        source: json.loads(call(*WATCHED, script, source, *flags, env=env)) for source in sources
    }
    return {
        f"{source} {name}".removesuffix(" gaps"): np.array(gaps)
        for source, each in measured.items()
        for name, gaps in each.items()
    }


def _summary(gaps: Gaps) -> tuple[str, ...]:
    every, worst = np.concatenate(list(gaps.values())), max(gaps, key=lambda name: gaps[name].max())
    late = f"{np.count_nonzero(every > THREE_FRAMES)} of {len(every):,}"
    return duration(np.percentile(every, 99)), late, f"{duration(every.max())} ({worst})"


def _rates(gaps: Gaps) -> str:
    rates = {name: 1 / each.mean() for name, each in gaps.items()}
    slowest = min(rates, key=rates.__getitem__)
    return f"{median(rates.values()):.0f}; least {rates[slowest]:.0f} ({slowest})"


def rows(seed: int) -> Rows:
    scenes = [name for name in built_in() if name != "blank"]
    large = [csv_file(*points(seed, 100_000, features, noise=0.1)) for features in (2, 3, 13)]
    works: dict[str, tuple[Any, ...]] = {
        "Playing each scene": ("playing", scenes),
        "Playing at 1080p": ("playing", ["intro", "lift", "kernel"], "--size", "1920x1080"),
        "Playing 100,000 points": ("playing", large),
        "Editing each scene": ("dragging", scenes),
        "Changing part": ("changing_part", ["lecture", long_lecture(seed, 40)]),
        "Dragging among 100,000 points": ("dragging", large[:2]),
        "Each key, with 100,000 points": ("pressing", large),
    }
    with display() as env:
        if env is None:
            yield ("skipped: no display, and no Xvfb",)
            return
        for (work, (script, sources, *flags)), toolkit in product(works.items(), ("Tk", "Qt")):
            gaps = _gaps(env | {"MPLBACKEND": f"{toolkit}Agg"}, script, sources, *flags)
            yield work, toolkit, _rates(gaps) if script == "playing" else "", *_summary(gaps)
