"""The orders: each is a way to find the next mistake."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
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


@dataclass
class Passes:
    """The count of passes, or epochs. One pass is one visit to every point."""

    most: float
    begun: int = 0

    @property
    def made(self) -> int:
        return int(min(self.begun, self.most))


def sweep(count: int, settings: Training) -> Indices:
    """The points' positions in the order of a pass."""
    if settings.order != "shuffle":
        return np.arange(count)
    # NumPy keeps a bit generator's raw stream the same in every release, so saved runs replay.
    return np.random.PCG64(settings.seed).random_raw(count).argsort()


def mistake_finder(
    problem: Problem, settings: Training, passes: Passes
) -> Callable[[Floats], int | None]:
    """Return a function from w / η to the position of the next mistake, or None."""
    count, signed, slack = len(problem), problem.signed, problem.slack
    forced: Iterator[tuple[int, int]] = enumerate(settings.picks)
    visit: Sequence[int] = range(count)
    if settings.order == "shuffle":
        order = sweep(count, settings)
        visit, signed, slack = order.data, signed.T.take(order, 1).T, slack[order]
    blocks = [
        (low, signed[low : low + BLOCK], slack[low : low + BLOCK])
        for low in range(0, count + 1, BLOCK)
    ]
    bits = np.random.PCG64(settings.seed) if settings.order == "random" else None
    resumes = settings.in_passes
    start, surely_wrong = resumes * count, -float(slack.max(initial=0))

    def move_past(place: int) -> None:
        nonlocal start
        passes.begun += place < start
        start = resumes * (place + 1)

    def all_mistakes(w: Floats) -> Indices:
        return np.flatnonzero(problem.mistakes(w, eta=1))

    def is_mistake(w: Floats, index: int) -> bool:
        return problem.is_wrong(problem.score(w, index, eta=1), index)

    def find(w: Floats) -> int | None:
        for position, row in forced:
            index = problem.index_of(row)
            # A scene saved in format 1 may have picked any point within the slack, as a tie.
            near = problem.tie_is_wrong[index] and problem.signed[index] @ w <= problem.slack[index]
            if not (near or is_mistake(w, index)):
                raise BadPick(problem, position, row, all_mistakes(w))
            move_past(indexOf(visit, index))
            passes.most = max(passes.most, passes.begun)  # a forced pick is always made
            return index
        if bits:
            mistakes = all_mistakes(w)
            return int(mistakes[bits.random_raw() % len(mistakes)]) if len(mistakes) else None
        first, skipped = divmod(start, BLOCK)
        # Negative numbers wrap round, and end on the first block again, for its skipped part.
        for number in range(first - len(blocks), first + 1):
            low, points, limits = blocks[number]
            margins = points @ w
            suspects, offset = (margins <= limits).tobytes(), skipped - 1
            while (offset := suspects.find(True, offset + 1)) >= 0:
                index = visit[low + offset]
                if margins.item(offset) < surely_wrong or is_mistake(w, index):
                    move_past(low + offset)
                    return int(index)
            skipped = 0
        return None

    return find
