"""Open the window, and play until it is closed."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from matplotlib import pyplot

from plaviz.picture.picture import all_prepared
from plaviz.picture.proofread import proofread
from plaviz.render.fonts import text_width
from plaviz.story.talk import Talk
from plaviz.window.toolkit import window_figure
from plaviz.window.window import Window

TURN_SECONDS = 0.0005


def show(talk: Talk, size: tuple[int, int], paused: bool = False) -> None:
    proofread(talk, text_width)
    # Tk aborts if a thread other than its own frees what an earlier window has left behind.
    if "tkinter" in sys.modules:
        gc.collect()
    with window_figure(size, f"plaviz: {talk.cover.name}") as figure:
        window = Window(all_prepared(talk), figure)
        try:
            with window.closing_on_signals(), _without_pauses():
                if not paused and len(talk.cover.data):  # a lecture waits for its lecturer
                    window.player.transport.toggle_play()
                pyplot.show(block=True)
        finally:
            window.player.binder.close()


@contextmanager
def _without_pauses() -> Iterator[None]:
    """Two of Python's habits would cost frames.

    Its collector searches all that is loaded. And beside a busy errand, the window would wait
    5 ms for its turn after each call into a library.
    """
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        sys.setswitchinterval(usual)
