"""Lectures, exercises, marking and tables, through the command line and through Python."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import Perceptron

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, points, seconds

COLUMNS = ("Work", "Input", "Command", "Python")
PART = r"""
[[part]]
title = "Slide {n}"
text = 'After $t$ updates, $\|\w\|^2 \leq t R_{{{n}}}^2$.'
[[part]]
generate = "linear"
points = 500
data_seed = {seed}
updates = "1"
beats = ["turn", "result"]
[[part.note]]
step = 1
ask = "Which way?"
"""


def long_lecture(seed: int, parts: int) -> Path:
    path = Path("long.toml")
    path.write_text("".join(PART.format(n=n, seed=seed + n) for n in range(parts // 2)))
    return path


def _timed(words: tuple[object, ...], python: Callable[[], object] | None) -> tuple[str, str]:
    command = duration(seconds(call, *PLAVIZ, *words)) if words else ""
    return command, duration(seconds(python)) if python else ""


def _save(source: object, target: str) -> None:
    plaviz.animate(source).save(target)


def _lectures(seed: int) -> Rows:
    for name, source in (("`lecture`", "lecture"), ("40 parts", long_lecture(seed, 40))):
        yield "Read and train", name, *_timed(("train", source), partial(plaviz.animate, source))
        for target in ("a.pdf", "a.pptx", "a.mp4"):
            words = "export", source, "-o", target
            yield target[1:], name, *_timed(words, partial(_save, source, target))


def _exercises(seed: int) -> Rows:
    for students, count, updates in ((30, 6, 5), (30, 12, 12), (200, 6, 5)):
        sizes = "--students", students, "--points", count, "--updates", updates
        words = "exercise", *sizes, "--seed", seed, "-o", f"{students}-{count}"
        yield "exercise", f"{students} × {count} points, {updates} updates", *_timed(words, None)


def _result(X: object, y: object, trainer: object) -> None:
    plaviz.animate(X, y, updates=trainer).result()


def _marking(seed: int) -> Rows:
    for count, noise in ((30, 0.0), (100_000, 0.02)):
        X, y = points(seed, count, margin=0.1, noise=noise)
        source, weights = csv_file(X, y), np.array([each.w_new for each in plaviz.train(X, y)])
        name = f"{count:,} points, {len(weights):,} updates"
        for log in ("a.md", "a.tex", "a.csv"):
            yield f"--log {log}", name, *_timed(("train", source, "--log", log), None)
        yield "check", name, *_timed(("check", source, "a.csv"), None)
        yield "A list of w's", name, *_timed((), partial(_result, X, y, weights))
        yield "A Perceptron", name, *_timed((), partial(_result, X, y, Perceptron()))


def rows(seed: int) -> Rows:
    for group in (_lectures, _exercises, _marking):
        yield from group(seed)
