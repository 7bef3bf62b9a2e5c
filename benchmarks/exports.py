"""Every format, at 720p, through the command line and through Python."""

from pathlib import Path

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, kilobytes, points, seconds
from plaviz.export.settings import FORMATS

COLUMNS = ("Format", "Input", "Command", "Python", "File")


def save(source: Path, target: Path) -> None:
    plaviz.animate(source).save(target)


def rows(seed: int) -> Rows:
    sources = {
        "30 points": csv_file(*points(seed, 30, margin=0.4)),
        "100,000 points, 1,000 updates": csv_file(*points(seed, 100_000, noise=0.02)),
    }
    for ending in FORMATS:
        for name, source in sources.items():
            target = Path(f"out{ending}")
            command = seconds(call, *PLAVIZ, "export", source, "-o", target)
            python = seconds(save, source, target)
            yield ending, name, duration(command), duration(python), kilobytes(target)
