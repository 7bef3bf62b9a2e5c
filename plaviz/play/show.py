"""Open the window, or say why there cannot be one."""

import os
import sys

import matplotlib
from matplotlib import pyplot
from matplotlib.backends.registry import BackendFilter, backend_registry
from matplotlib.figure import Figure

from plaviz.errors import NoWindow
from plaviz.play.window import Window
from plaviz.story.story import Story

DPI = 100


def show(story: Story, size: tuple[int, int], paused: bool = False) -> None:
    """Play until the window is closed. Unsaved edits are then saved to a new file."""
    window = Window(story, _figure(story, size))
    bench = window.player.bench
    try:
        with window.closing_on_signals():
            if not paused and len(story.scene.data):
                window.player.transport.toggle_play()
            pyplot.show(block=True)
    finally:
        if bench.unsaved:
            bench.save()
        window.close()


def _figure(story: Story, size: tuple[int, int]) -> Figure:
    try:
        has_window = pyplot.get_backend().lower() not in backend_registry.list_builtin(
            BackendFilter.NON_INTERACTIVE
        )
        if has_window:
            with matplotlib.rc_context({"toolbar": "none"}):
                figure = pyplot.figure(
                    figsize=(size[0] / DPI, size[1] / DPI), dpi=DPI, layout="none"
                )
    except ImportError:
        has_window = False
    if not has_window:
        raise NoWindow(_obstacle())
    if figure.canvas.manager:
        figure.canvas.manager.set_window_title(f"plaviz: {story.scene.name}")
    return figure


def _obstacle() -> str:
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        return "there is no display (DISPLAY is not set; over SSH, connect with ssh -X)"
    if backend := os.getenv("MPLBACKEND"):
        return f"MPLBACKEND={backend} cannot open a window (unset it)"
    return (
        "no window toolkit could reach a display (install Tk, as with apt install python3-tk, "
        f"or run {sys.executable} -m pip install PySide6-Essentials)"
    )
