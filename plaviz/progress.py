"""A progress bar, on a terminal only."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def progress(items: Sequence[Item], unit: str) -> Iterable[Item]:
    if len(items) < 2 or not (sys.stderr and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(items, unit=unit, leave=False)
    return bar
