"""Frames a second in a real window, while the line turns without a pause."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from subprocess import DEVNULL, PIPE, Popen

import numpy as np

from benchmarks.measure import ENV, Rows, call, csv_file, duration, points

COLUMNS = ("Toolkit", "Size", "Points", "Frames a second", "Longest gap")
WATCHED = (sys.executable, "-m", "benchmarks.watched")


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


def rows(seed: int) -> Rows:
    sources = {count: csv_file(*points(seed, count, noise=0.1)) for count in (100, 100_000)}
    with display() as env:
        if env is None:
            yield ("skipped: no display, and no Xvfb",)
            return
        for toolkit, size, count in product(("Tk", "Qt"), ("1280x720", "1920x1080"), sources):
            play = ("play", sources[count], "--size", size, "--pace", 0.9, "--max-updates", 8)
            shown = json.loads(call(*WATCHED, *play, env=env | {"MPLBACKEND": f"{toolkit}Agg"}))
            gaps = np.diff(shown)
            yield toolkit, size, f"{count:,}", f"{1 / gaps.mean():.0f}", duration(gaps.max())
