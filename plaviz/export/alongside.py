"""Encode on a second core, while the first draws what comes next."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

AHEAD = 12  # pictures; motion comes in bursts, which this evens out


@contextmanager
def alongside[Item, Result](
    encode: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Iterator[Result]]:
    """The items are made on this thread, and encoded in order on another, until the block ends."""
    with ThreadPoolExecutor(1) as worker:
        yield worker.map(encode, items, buffersize=AHEAD)
