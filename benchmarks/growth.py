"""Ten times the points, features, classes, updates or parts: whole commands' time and memory."""

from collections.abc import Callable
from pathlib import Path

from benchmarks.measure import PLAVIZ, Rows, csv_file, duration, points, time_and_memory
from benchmarks.teaching import long_lecture

COLUMNS = ("What grows", "File", "Time", "Memory")

Source = Callable[[int], tuple[object, ...]]


def _cases(seed: int) -> list[tuple[str, tuple[int, int], Source, tuple[str, ...]]]:
    """What grows, from and to what, the source of each size, and the files to make of it."""

    def table(count: int, features: int = 2) -> Path:
        return csv_file(*points(seed, count, features, noise=0.1))

    def generated(name: str, *flags: object) -> tuple[object, ...]:
        return name, "--data-seed", seed, "--noise", 0.1, *flags

    def told(updates: int) -> tuple[object, ...]:
        return table(100), "--max-updates", updates, "--updates", f"1:{updates}"

    def classes(count: int) -> tuple[object, ...]:
        X, _ = points(seed, 10_000)
        return csv_file(X, (5 * X.sum(axis=1)).round() % count), "--multiclass"

    short = ("--max-updates", 20)
    return [
        ("points", (10_000, 100_000), lambda n: (table(n), *short), (".mp4", ".pdf", ".html")),
        (
            "points, with a map",
            (10_000, 100_000),
            lambda n: generated("ring", "--points", n, "--map", "cubic"),
            (".png",),
        ),
        (
            "points, with a kernel",
            (500, 5_000),
            lambda n: generated("kernel", "--points", n),
            (".png",),
        ),
        ("features", (50, 500), lambda n: (table(2_000, n), *short), (".mp4",)),
        ("classes", (3, 10), lambda n: (*classes(n), *short), (".mp4",)),
        ("updates", (10_000, 100_000), lambda n: (table(100), "--max-updates", n), (".mp4",)),
        (
            "updates, with a kernel",
            (900, 9_000),
            lambda n: generated("kernel", "--points", 5_000, "--max-updates", n),
            (".png",),
        ),
        ("updates, all told", (12, 120), lambda n: (*told(n), "--pace", 1.6), (".mp4", ".gif")),
        ("updates, all told", (12, 120), told, (".pdf", ".pptx", ".html")),
        (
            "parts",
            (10, 100),
            lambda n: (long_lecture(seed, n),),
            (".mp4", ".pdf", ".pptx", ".html"),
        ),
    ]


def rows(seed: int) -> Rows:
    for what, sizes, source, endings in _cases(seed):
        for ending in endings:
            (time, memory), (later, more) = (
                time_and_memory(*PLAVIZ, "export", *source(size), "-o", f"out{ending}")
                for size in sizes
            )
            yield (
                "{}: {:,} to {:,}".format(what, *sizes),
                ending,
                f"{duration(time)} to {duration(later)}",
                f"{memory:.0f} to {more:.0f} MB",
            )
