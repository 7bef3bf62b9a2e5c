"""Every format, at 720p, through the command line and through Python; and matplotlib's objects."""

from pathlib import Path

from matplotlib import pyplot

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, kilobytes, points, seconds
from plaviz.export.settings import FORMATS

COLUMNS = ("Format", "Input", "Command", "Python", "File")


def save(source: Path, target: Path) -> None:
    plaviz.animate(source).save(target)


def figure(source: Path, target: Path) -> None:
    plaviz.animate(source).figure().savefig(target)


def draw(source: Path, target: Path) -> None:
    plaviz.animate(source).draw(pyplot.figure().subplots()).figure.savefig(target)


def animation(source: Path, target: Path) -> None:
    plaviz.animate(source).animation(updates=1).save(target, writer="pillow")


def rows(seed: int) -> Rows:
    sources = {
        "30 points": csv_file(*points(seed, 30, margin=0.4)),
        "100,000 points, 1,000 updates": csv_file(*points(seed, 100_000, noise=0.02)),
    }
    for ending in (each for each in FORMATS if each != ".html"):  # that has a group of its own
        for name, source in sources.items():
            target = Path(f"out{ending}")
            command = seconds(call, *PLAVIZ, "export", source, "-o", target)
            python = seconds(save, source, target)
            yield ending, name, duration(command), duration(python), kilobytes(target)
    pyplot.switch_backend("agg")
    for make, target in (
        (figure, Path("a.png")),
        (draw, Path("b.png")),
        (animation, Path("c.gif")),
    ):
        for name, source in sources.items():
            python = seconds(make, source, target)
            yield f"demo.{make.__name__}", name, "", duration(python), kilobytes(target)
