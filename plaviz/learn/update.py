"""The events that training yields, and how it ends."""

from collections.abc import Generator
from typing import NamedTuple

from plaviz.data.dataset import Floats

# On paper 0.1 + 0.2 - 0.3 is 0. A sum this small, relative to its terms, is 0 here too.
ROUNDING = 1e-13
CLOSE = 1e-6  # how near, relatively, a push must be to its formula; a student may use float32


class Update(NamedTuple):
    """One change of w, caused by one point."""

    index: int  # type: ignore[assignment]  # the point's position in the data, from 0
    x: Floats  # with x0 = 1 first, when there is a bias
    y: int  # -1 or +1
    w_old: Floats
    w_new: Floats


class Push(NamedTuple):
    """An update as its rule tells it: w_new = w_old + factor·y·x."""

    index: int  # type: ignore[assignment]
    factor: float  # NaN if the change has no such form
    w_old: Floats
    w_new: Floats


class Ending(NamedTuple):
    status: str  # converged, limit, stalled or diverged
    cause: str  # no_mistakes, updates, epochs, loss, patience, trainer, balance or eta


CONVERGED = Ending("converged", "no_mistakes")
OUT_OF_EPOCHS = Ending("limit", "epochs")
DIVERGED = Ending("diverged", "eta")
Pushes = Generator[Push, None, Ending]


def read_only(array: Floats) -> Floats:
    array.setflags(write=False)
    return array
