"""The orders: each is a way to find the next mistake."""

from collections.abc import Callable, Iterator, Sequence
from operator import indexOf

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errors import OptionError, listed
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training

BLOCK = 1024  # points scored at once: a mistake is usually near, so a whole pass would be wasted


class BadPick(OptionError):
    """A forced pick that would not move w."""

    def __init__(self, problem: Problem, position: int, row: int, pushing: Indices) -> None:
        self.position = position
        valid = listed([str(each) for each in problem.data.rows[pushing]], 12)
        advice = f"use one of rows {valid}" if valid else "no mistake is left by then"
        super().__init__(
            "picks", f"has row {row} as pick {position + 1}, which is no mistake; {advice}"
        )


def sweep(count: int, settings: Training) -> Indices:
    """The points' positions in the order of a pass."""
    if settings.order != "shuffle":
        return np.arange(count)
    # NumPy keeps a bit generator's raw stream the same in every release, so saved runs replay.
    return np.random.PCG64(settings.seed).random_raw(count).argsort()


def mistake_finder(problem: Problem, settings: Training) -> Callable[[Floats], int | None]:
    """Return a function from w / η to the position of the next mistake, or None."""
    count, signed, threshold = len(problem), problem.signed, problem.threshold
    forced: Iterator[tuple[int, int]] = enumerate(settings.picks)
    visit: Sequence[int] = range(count)
    if settings.order == "shuffle":
        order = sweep(count, settings)
        visit, signed, threshold = order.data, signed.T.take(order, 1).T, threshold[order]
    blocks = [
        (low, signed[low : low + BLOCK], threshold[low : low + BLOCK])
        for low in range(0, count + 1, BLOCK)
    ]
    bits = np.random.PCG64(settings.seed) if settings.order == "random" else None
    resumes = settings.order != "first"
    start = 0

    def all_mistakes(w: Floats) -> Indices:
        return np.flatnonzero(problem.signed @ w <= problem.threshold)

    def find(w: Floats) -> int | None:
        nonlocal start
        for position, row in forced:
            index = problem.index_of(row)
            if index not in all_mistakes(w):
                raise BadPick(problem, position, row, all_mistakes(w))
            start = resumes * (indexOf(visit, index) + 1)
            return index
        if bits:
            mistakes = all_mistakes(w)
            return int(mistakes[bits.random_raw() % len(mistakes)]) if len(mistakes) else None
        first, skipped = divmod(start, BLOCK)
        # Negative numbers wrap round, and end on the first block again, for its skipped part.
        for number in range(first - len(blocks), first + 1):
            low, points, limits = blocks[number]
            offset: int = (points @ w <= limits).tobytes().find(True, skipped)
            if offset >= 0:
                start = resumes * (low + offset + 1)
                return visit[low + offset]
            skipped = 0
        return None

    return find
