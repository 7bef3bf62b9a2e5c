"""Points for tracing the perceptron by hand: a different set for each student, all as hard."""

import random
from collections.abc import Iterator
from dataclasses import replace
from statistics import median_low
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Dataset, numbered
from plaviz.errors import PlavizError, counted
from plaviz.learn.models import model_for
from plaviz.learn.run import Run
from plaviz.learn.settings import Training
from plaviz.progress import progress

REACH = 5  # no coordinate is further from 0
GRID = [(a, b) for a in range(-REACH, REACH + 1) for b in range(-REACH, REACH + 1) if a or b]
PATIENCE = 60  # changes that bring no gain, before a fresh start
# The search pays for each update that it tries, and earns more by each exercise that it finds.
FIRST_BUDGET, REWARD, MOST_BUDGET = 130_000, 45_000, 400_000
SETTING_UP = 12  # a run costs as much as this many more updates
TRIALS = 5  # exercises whose median effort is then asked of all
LEEWAY = 0.15  # in the effort; up to six passes, that means the same number of them
UPDATES_TO_A_TIE = 6  # a tie is harder than any other step, so a short trace has none
Row = tuple[int, int, int]  # two coordinates and a label


class Wanted(NamedTuple):
    points: int
    updates: int
    training: Training
    effort: int | None = None  # the visits that the whole trace takes


def exercises(wanted: Wanted, count: int, seed: int) -> Iterator[Dataset]:
    """The first few are the same however many are asked for, so a class can grow."""
    search = Search(seed)
    trials = [search.find(wanted) for _ in range(TRIALS)]
    wanted = wanted._replace(effort=median_low(map(_effort, trials)))
    for _ in progress(range(count), "sheet"):
        run = search.find(wanted)
        search.taken.add(run.weights.tobytes())
        yield run.model.data


def _effort(run: Run) -> int:
    return len(run) + int(run.visits.checks.sum())


class Search:
    def __init__(self, seed: int) -> None:
        self._chance, self._budget = random.Random(seed), FIRST_BUDGET
        self.taken: set[bytes] = set()  # the traces that other students have

    def find(self, wanted: Wanted) -> Run:
        """Change one point at a time, and keep each change that leaves the run no further off."""
        training, chance = replace(wanted.training, max_updates=2 * wanted.updates), self._chance
        waited, best = PATIENCE, np.inf
        while self._budget > 0:
            if waited == PATIENCE:
                sides, best = _labelled_grid(chance, training.bias), np.inf
                rows = chance.sample(sides, wanted.points)
            table = np.array(tried := _changed(rows, sides, chance), float)
            run = Run(model_for(numbered(table[:, :2], table[:, 2], ("x₁", "x₂")), training))
            self._budget -= len(run) + SETTING_UP
            if not (miss := _miss(run, wanted) + (run.weights.tobytes() in self.taken)):
                self._budget = min(self._budget + REWARD, MOST_BUDGET)
                return run
            waited = 0 if miss < best else waited + 1
            if miss <= best:
                rows, best = tried, miss
        found = f"more than {counted(len(self.taken), 'exercise')}" if self.taken else "exercises"
        raise PlavizError(
            f"could not find {found} with exactly {wanted.updates} updates on {wanted.points} "
            "small points, under these settings; change --updates, --points, --w0 or --seed"
        )


def _labelled_grid(chance: random.Random, has_bias: bool) -> list[Row]:
    """By a line near the middle, so that any choice of its points is separable."""
    a, b = chance.gauss(), chance.gauss()
    bias = has_bias * chance.uniform(-3, 3) * float(np.hypot(a, b))
    return [(*point, 1 if a * point[0] + b * point[1] + bias > 0 else -1) for point in GRID]


def _changed(rows: list[Row], sides: list[Row], chance: random.Random) -> list[Row]:
    rows, place, other = list(rows), chance.randrange(len(rows)), chance.choice(sides)
    if other in rows:
        rows[rows.index(other)] = rows[place]
    rows[place] = other
    return rows


def _miss(run: Run, wanted: Wanted) -> float:
    """How far the run is from what is wanted: 0 if it will do."""
    model, pushed = run.model, run.model.y[run.picks]
    scores = np.einsum("ij,ij->i", run.weights[:-1], model.pushes[run.picks])
    ties = int((np.abs(scores[1:]) < 1e-9 * model.eta**2).sum())  # a start from 0 always has one
    positives = int((model.y > 0).sum())
    faults: list[float] = [
        abs(len(run) - wanted.updates),
        2 - len(set(pushed.tolist())),  # both kinds of mistake
        max(len(model) // 3 - min(positives, len(model) - positives), 0),
        not run.ends_plainly,  # the last line is clear of every point
        max(ties - wanted.updates // UPDATES_TO_A_TIE, 0),
    ]
    if wanted.effort and faults[0] <= 1:
        faults.append(min(max(abs(_effort(run) / wanted.effort - 1) - LEEWAY, 0), 0.9))
    return float(sum(faults))
