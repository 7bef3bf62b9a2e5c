"""The ways in which a process is asked to stop."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def interruptible() -> Iterator[None]:
    """Being told to stop unwinds as Ctrl-C does, which removes unfinished files."""
    is_asked = False

    def interrupt(*_: object) -> None:
        nonlocal is_asked
        is_asked = True
        # A closing terminal signals twice, which must not spoil the tidying.
        if not isinstance(sys.exception(), KeyboardInterrupt):
            raise KeyboardInterrupt

    try:
        with on_stop_signal(interrupt):
            yield
    except Exception as error:
        if is_asked:  # compiled code, such as Agg's, reports it as an error of its own
            raise KeyboardInterrupt from error
        raise


@contextmanager
def on_stop_signal(handler: Callable[[int, Any], Any]) -> Iterator[None]:
    """Signals that are ignored, as under nohup, stay so."""
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in NAMES if is_main and hasattr(signal, name)]
    previous = {
        number: signal.signal(number, handler)
        for number in numbers
        if signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield
    finally:
        for number, former in previous.items():
            signal.signal(number, former)
