"""Slow work that can be given up: after a time, or on a thread of its own."""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar

IN_BROWSER = sys.platform == "emscripten"  # which has neither threads nor processes
_deadline = ContextVar("deadline", default=math.inf)


class Abandoned(Exception):
    """The work ran out of time, or its result is no longer wanted."""


def checkpoint() -> None:
    """Slow work calls this often, as this is where it can be stopped."""
    thread = threading.current_thread()
    if time.monotonic() > _deadline.get() or (isinstance(thread, Errand) and not thread.is_wanted):
        raise Abandoned
    if isinstance(thread, Errand):
        time.sleep(0)  # many short NumPy calls would otherwise keep the window from its turn


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


class Errand[Result](threading.Thread):
    """Work that a window must not wait for. It starts at once, and in a browser ends too."""

    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__()
        self.is_wanted = True
        self._work, self._outcome = work, Future[Result]()
        if IN_BROWSER:
            self.run()
        else:
            self.start()

    def run(self) -> None:
        try:
            self._outcome.set_result(self._work())
        except Exception as error:
            self._outcome.set_exception(error)

    def ends_within(self, seconds: float) -> bool:
        if not self._outcome.done():
            self.join(None if seconds == math.inf else seconds)
        return self._outcome.done()

    def result(self) -> Result:
        """What the work returned. If it raised, so does this."""
        return self._outcome.result()

    def abandon(self) -> None:
        self.is_wanted = False


def end_errands() -> None:
    errands = [thread for thread in threading.enumerate() if isinstance(thread, Errand)]
    for errand in errands:
        errand.abandon()
    for errand in errands:
        errand.join()
