"""Progress bars, on a terminal only."""

import sys
import time
from collections.abc import Iterable, Sequence
from typing import Any, Self

from plaviz.errand import checkpoint

QUIET_SECONDS = 0.5


def _is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def _bar(items: Iterable[Any] | None = None, **style: Any) -> Any:
    from tqdm import tqdm

    return tqdm(items, leave=False, **style)


def progress[Item](items: Sequence[Item], unit: str) -> Iterable[Item]:
    return _bar(items, unit=unit) if len(items) > 1 and _is_watched() else items


class Meter:
    """For work that is usually quick: the bar appears only once it has proved slow."""

    def __init__(self, doing: str, **style: Any) -> None:
        self._style, self._due = style | {"desc": doing}, time.monotonic() + QUIET_SECONDS
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def reach(self, done: float) -> None:
        checkpoint()
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif time.monotonic() >= self._due and _is_watched():
            self._bar = _bar(initial=done, **self._style)

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
