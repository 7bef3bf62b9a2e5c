"""Encode on a second core, while the first draws what comes next."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

AHEAD = 12  # pictures; motion comes in bursts, which this evens out


def alongside[Item, Result](
    encode: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    """The items are made on this thread, and encoded in order on another."""
    with ThreadPoolExecutor(1) as worker:
        return list(worker.map(encode, items, buffersize=AHEAD))
