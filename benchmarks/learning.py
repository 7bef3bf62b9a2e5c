"""Training against scikit-learn's `Perceptron` making the same passes, and the verdict."""

from collections import deque
from collections.abc import Iterable
from typing import Any

import numpy as np
from sklearn.linear_model import Perceptron

import plaviz
from benchmarks.measure import (
    PLAVIZ,
    SHARED,
    Rows,
    call,
    csv_file,
    duration,
    points,
    seconds,
    times,
)
from plaviz.data.dataset import Floats
from plaviz.learn.orders import Passes
from plaviz.learn.settings import Training

COLUMNS = ("Work", "plaviz", "scikit-learn", "plaviz is faster by")
HOMEWORK = SHARED / "data/ntu_hw1_15_train.dat"
RUNS = 2_000


def passes(places: Iterable[int]) -> int:
    """The passes that visit these places in turn, and then one that finds no mistake."""
    return 2 + int((np.diff(list(places)) <= 0).sum())


def fit(X: Floats, y: Floats, epochs: int) -> Any:
    return Perceptron(max_iter=epochs, tol=None, shuffle=False).fit(X, y)


def compared(work: str, ours: float, theirs: float) -> tuple[str, ...]:
    return work, duration(ours), duration(theirs), times(theirs / ours)


def shuffled_runs(seed: int) -> Rows:
    table = np.loadtxt(HOMEWORK)
    X, y, jobs = table[:, :-1], table[:, -1], []
    for number in range(seed, seed + RUNS):
        order = Passes(Training(order="shuffle", seed=number)).order(len(y))
        jobs.append((order, passes(each.index for each in plaviz.train(X[order], y[order]))))
    theirs = seconds(lambda: [fit(X[order], y[order], epochs) for order, epochs in jobs], repeats=3)
    ours = seconds(
        lambda: plaviz.experiment(X, y, runs=RUNS, order="shuffle", seed=seed), repeats=3
    )
    yield compared(f"{RUNS:,} shuffled runs on {HOMEWORK.name}", ours, theirs)
    command = (*PLAVIZ, "experiment", HOMEWORK, "--runs", RUNS, "--seed", seed)
    yield "The same, as a command", duration(seconds(call, *command, repeats=3))


def training(X: Floats, y: Floats) -> Rows:
    places = [update.index for update in plaviz.train(X, y, max_updates=1_000_000)]
    epochs = passes(places)
    ours = seconds(lambda: deque(plaviz.train(X, y, max_updates=1_000_000), 0), repeats=5)
    work = f"Train, {len(y):,} × {X.shape[1]}: {len(places):,} updates, {epochs} passes"
    yield compared(work, ours, seconds(fit, X, y, epochs, repeats=5))
    yield "Of that, before the first update", duration(seconds(plaviz.train, X, y, repeats=5))


def result(X: Floats, y: Floats, options: dict[str, Any]) -> None:
    plaviz.animate(X, y, **options).result()


def rows(seed: int) -> Rows:
    if HOMEWORK.exists():
        yield from shuffled_runs(seed)
    else:
        yield (f"skipped: {HOMEWORK.name} is not in ../shared/data",)
    for features, margin in ((2, 0.1), (2, 0.002), (13, 0.1), (13, 0.01)):
        yield from training(*points(seed, 100_000, features, margin))
    for count in (100, 100_000):
        for noise, kind in ((0, "separable"), (0.05, "not separable")):
            X, y = points(seed, count, 4, 0.01, noise)
            work = f"Train and verdict, {count:,} points, {kind}"
            yield work, duration(seconds(result, X, y, {}, repeats=3))
        yield "The same, as a command", duration(seconds(call, *PLAVIZ, "train", csv_file(X, y)))
        yield "The same, with a pocket", duration(seconds(result, X, y, {"pocket": True}))
        for rule in ("hinge", "log"):
            yield f"The same, {rule} rule", duration(seconds(result, X, y, {"rule": rule}))
        adaline = seconds(result, X, y, {"rule": "adaline", "eta": 0.01})
        yield "The same, Adaline", duration(adaline)
    options = {"rule": "log", "pocket": True}
    yield "The same, log rule with a pocket", duration(seconds(result, X, y, options))
    for count, features in ((2_000, 500), (4_000, 1_000)):
        X, y = points(seed, count, features, 0.01, 0.05)
        yield f"Train and verdict, {count:,} × {features:,}", duration(seconds(result, X, y, {}))
    fresh = seconds(lambda: plaviz.experiment("random", runs=1000, fresh=True, data_seed=seed))
    yield "1,000 runs on fresh points", duration(fresh)
