"""Clocks, and the inputs that several groups share."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from subprocess import DEVNULL

import av
import numpy as np
import psutil

from plaviz.data.dataset import Floats

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
# Compiled modules are kept, as for any user, but not beside the yardsticks' sources.
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | {
    "PYTHONPATH": str(ROOT),
    "PYTHONPYCACHEPREFIX": str(ROOT / ".venv" / "compiled"),
}
PLAVIZ = (sys.executable, "-m", "plaviz")

Rows = Iterator[Sequence[str]]


def seconds(work: Callable[..., object], *arguments: object, repeats: int = 1) -> float:
    """The median wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return median(times)


def call(*command: object, env: dict[str, str] = ENV) -> str:
    done = subprocess.run(list(map(str, command)), env=env, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout


def in_turns(works: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Median times, after a round to warm up. A slow spell of the machine falls on all alike."""
    timed = [{name: seconds(work) for name, work in works.items()} for _ in range(rounds + 1)]
    return {name: median(each[name] for each in timed[1:]) for name in works}


def time_and_memory(*command: object) -> tuple[float, float]:
    """The wall time, and the peak resident megabytes of all its processes."""
    start, most = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), env=ENV, stdout=DEVNULL, stderr=DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = (process, *process.children(recursive=True))
            most = max(most, sum(member.memory_info().rss for member in family))
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - start, most / 1e6


def clip_seconds(path: Path) -> float:
    with av.open(str(path)) as container:
        return (container.duration or 0) / av.time_base


def duration(time: float) -> str:
    return f"{time:.3g} s" if time >= 0.9995 else f"{1000 * time:.3g} ms"


def times(ratio: float) -> str:
    return f"{ratio:.3g}x" if ratio < 1 else f"{ratio:.1f}x"


def kilobytes(*paths: Path) -> str:
    return f"{sum(path.stat().st_size for path in paths) / 1000:,.0f} kB"


def points(
    seed: int, count: int, features: int = 2, margin: float = 0.0, noise: float = 0.0
) -> tuple[Floats, Floats]:
    """Normal points, labelled by a random plane, with a share of the labels flipped."""
    rng = np.random.default_rng(seed)
    normal = rng.normal(size=features)
    normal /= np.linalg.norm(normal)
    X = rng.normal(size=(count, features))
    y = np.where(X @ normal > 0.3, 1.0, -1.0)
    X += margin * y[:, None] * normal
    return X.round(5), np.where(rng.random(count) < noise, -y, y)


def csv_file(X: Floats, y: Floats) -> Path:
    path = Path("points-{}x{}.csv".format(*X.shape))
    header = ",".join([*(f"f{n}" for n in range(X.shape[1])), "label"])
    np.savetxt(path, np.c_[X, y], "%.6g", ",", header=header, comments="")
    return path
