"""Peak resident memory of an export at 720p, over all its processes."""

import contextlib
import subprocess
import time

import psutil

from benchmarks.measure import ENV, PLAVIZ, Rows, csv_file, points

COLUMNS = ("Format", "10 updates, 19 s", "117 updates, 190 s", "Growth")


def peak(*command: object) -> float:
    process = psutil.Popen(list(map(str, command)), env=ENV, stderr=subprocess.DEVNULL)
    most = 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            family = (process, *process.children(recursive=True))
            most = max(most, sum(member.memory_info().rss for member in family))
        time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return most / 1e6


def rows(seed: int) -> Rows:
    source = csv_file(*points(seed, 100, noise=0.1))
    for ending in (".mp4", ".gif"):
        export = (*PLAVIZ, "export", source, "--pace", 1.6, "-o", f"out{ending}")
        short, long = (peak(*export, "--max-updates", updates) for updates in (10, 117))
        yield ending, f"{short:.0f} MB", f"{long:.0f} MB", f"{long / short - 1:+.1%}"
