"""The event that a trainer yields, and how a run ends."""

from collections.abc import Generator
from typing import NamedTuple

from plaviz.data.dataset import Floats


class Update(NamedTuple):
    """One change of w, caused by one point."""

    index: int  # type: ignore[assignment]  # the point's position in the data, from 0
    x: Floats  # with x0 = 1 first, when there is a bias
    y: int  # -1 or +1
    w_old: Floats
    w_new: Floats


class Stop(NamedTuple):
    status: str  # converged, limit or stalled
    cause: str  # no_mistakes, updates, epochs, loss, patience or trainer
    epochs: int | None = None


Updates = Generator[Update, None, Stop]


def read_only(array: Floats) -> Floats:
    array.setflags(write=False)
    return array
