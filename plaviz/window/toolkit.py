"""A matplotlib figure in a window that fits the screen, or the reason why there cannot be one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import matplotlib
from matplotlib import pyplot
from matplotlib.backends.registry import BackendFilter, backend_registry
from matplotlib.figure import Figure

from plaviz.errors import NoWindow, tell
from plaviz.scene.look import DEFAULT_SIZE

DPI = 100
WINDOW_BACKENDS = ("macosx", "qtagg", "tkagg")
ROOM = (0.96, 0.85)  # the share of the screen that the frame, title bar and task bar leave


@contextmanager
def window_figure(size: tuple[int, int], title: str) -> Iterator[Figure]:
    with _window_backend():
        try:
            if pyplot.get_backend().lower() in backend_registry.list_builtin(
                BackendFilter.NON_INTERACTIVE
            ):
                raise NoWindow(_obstacle())
            with matplotlib.rc_context({"toolbar": "none", "interactive": False}):
                figure = pyplot.figure(
                    figsize=(size[0] / DPI, size[1] / DPI), dpi=DPI, layout="none"
                )
        except ImportError:
            raise NoWindow(_obstacle()) from None
        try:
            if figure.canvas.manager:
                figure.canvas.manager.set_window_title(title)
                _fit(figure, size, getattr(figure.canvas.manager, "window", None))
            yield figure
        finally:
            pyplot.close(figure)


@contextmanager
def _window_backend() -> Iterator[None]:
    """Set aside, for now, the inline backend of a console such as Spyder's."""
    former = pyplot.get_backend()
    if "inline" not in former:
        yield
        return
    for backend in (*WINDOW_BACKENDS, "agg"):
        with suppress(ImportError):
            pyplot.switch_backend(backend)
            break
    try:
        yield
    finally:
        with suppress(ImportError):  # a script that a notebook ran may have only its name
            pyplot.switch_backend(former)


def _fit(figure: Figure, size: tuple[int, int], window: Any) -> None:
    """matplotlib multiplies the size by the display's scale, however small the screen is."""
    if is_tk := hasattr(window, "winfo_screenwidth"):
        scale = max(window.winfo_fpixels("1i") / 96, 1)
        screen = window.winfo_screenwidth() / scale, window.winfo_screenheight() / scale
    elif hasattr(window, "screen"):
        screen = window.screen().size().width(), window.screen().size().height()
    else:
        return  # macOS keeps its own windows on the screen
    shrink = min(
        share * side / wanted for share, side, wanted in zip(ROOM, screen, size, strict=True)
    )
    if shrink < 1:
        width, height = (int(side * shrink) for side in size)
        figure.set_size_inches(width / DPI, height / DPI)
        if size != DEFAULT_SIZE:
            tell(f"the screen has room for {width}x{height}; F fills it")
    if is_tk and sys.platform == "win32" and shrink < 1.3:
        window.geometry("+0+0")  # Windows would stagger it, partly off the screen


def _obstacle() -> str:
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        return "there is no display (DISPLAY is not set; over SSH, connect with ssh -X)"
    if (backend := os.getenv("MPLBACKEND")) and "inline" not in backend:
        return f"MPLBACKEND={backend} cannot open a window (unset it)"
    return (
        "no window toolkit could reach a display (install Tk, as with apt install python3-tk, "
        f"or run {sys.executable} -m pip install PySide6-Essentials)"
    )
