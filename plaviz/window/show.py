"""Open the window, and play until it is closed."""

import gc
import sys

from matplotlib import pyplot

from plaviz.picture.picture import prepared
from plaviz.story.story import Story
from plaviz.window.toolkit import window_figure
from plaviz.window.window import Window


def show(story: Story, size: tuple[int, int], paused: bool = False) -> None:
    # Tk aborts if a thread other than its own frees what an earlier window has left behind.
    if "tkinter" in sys.modules:
        gc.collect()
    with window_figure(size, f"plaviz: {story.scene.name}") as figure:
        window = Window(prepared(story), figure)
        try:
            with window.closing_on_signals():
                if not paused and len(story.scene.data):
                    window.player.transport.toggle_play()
                pyplot.show(block=True)
        finally:
            window.player.bench.close()
