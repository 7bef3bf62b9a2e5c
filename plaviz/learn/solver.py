"""Put questions to the slow solvers, within one limit of time for them all."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from plaviz.errand import IN_BROWSER, Abandoned, Errand, time_limit
from plaviz.learn.apart import run_apart
from plaviz.learn.separability import WIDE

SECONDS = 6.0


class Solver:
    """An answer is None if it could not be found in time or without SciPy, or has not come yet."""

    def __init__(self) -> None:
        self.patience: float | None = None  # a window waits only this long, and `collect`s later
        self.late_answers = 0
        self.lacks_scipy = False  # a page fetches it only now, and calls `ask_again`
        self._answers: dict[Hashable, Any] = {}
        self._open: dict[Hashable, Errand[Any]] = {}
        self._seconds_left = SECONDS

    @property
    def is_busy(self) -> bool:
        return bool(self._open)

    def ask[Answer](self, key: Hashable, work: partial[Answer], features: int) -> Answer | None:
        """The work is done only for a new `key`."""
        if key not in self._answers and key not in self._open:
            # With many features, one call to SciPy would hold all of Python up for too long.
            work = work if features <= WIDE or IN_BROWSER else partial(run_apart, work)
            if self.patience is None:
                self._answers[key] = self._in_time(work)
            elif (errand := Errand(partial(self._in_time, work))).ends_within(self.patience):
                self._answers[key] = errand.result()
            else:
                self._open[key] = errand
        return self._answers.get(key)

    def _in_time[Answer](self, work: Callable[[], Answer]) -> Answer | None:
        started = time.monotonic()
        try:
            with time_limit(self._seconds_left):
                return work()
        except Abandoned:
            return None
        except ImportError:
            self.lacks_scipy = True
            return None
        finally:
            self._seconds_left -= time.monotonic() - started

    def collect(self) -> bool:
        """Take in the answers that have come late, and say whether there were any."""
        ended = [key for key, errand in self._open.items() if errand.ends_within(0)]
        for key in ended:
            self._answers[key] = self._open.pop(key).result()
        self.late_answers += len(ended)
        return bool(ended)

    def ask_again(self) -> None:
        self._answers.clear()
        self.lacks_scipy, self._seconds_left = False, SECONDS
        self.late_answers += 1

    def release(self) -> None:
        """The window has done with it, so its open questions are dropped."""
        for errand in self._open.values():
            errand.abandon()
        self._open.clear()
        self.patience, self._seconds_left = None, SECONDS
