"""`plaviz play`, with a script at its controls. It prints what the script measured, as JSON.

The first argument names the script. Each is a generator that is resumed after every frame.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Generator
from typing import Any

import numpy as np
from matplotlib.backend_bases import KeyEvent, MouseButton, MouseEvent

from plaviz.launch import launch
from plaviz.play.keys import BINDINGS
from plaviz.window.window import Window

Measured = dict[str, list[float]]
Script = Generator[None, None, Measured]
PLAYED_SECONDS = 5
NOT_TIMED = ("quit", "full_screen", "next_scene", "previous_scene")  # they leave the scene
shown: list[float] = []  # when each frame was finished


def key(window: Window, name: str) -> None:
    KeyEvent("key_press_event", window.canvas, name)._process()  # type: ignore[attr-defined]


def mouse(window: Window, event: str, at: complex) -> None:
    at *= window.figure.bbox.width / window.player.box.width
    MouseEvent(event, window.canvas, round(at.real), round(at.imag), MouseButton.LEFT)._process()  # type: ignore[attr-defined]


def gaps_since(frame: int) -> list[float]:
    return list(np.diff(shown[frame:]).tolist())


def frames(window: Window, seconds: float) -> Generator[None]:
    """Keep frames coming, as a pointer that trembles does, until any slow work has ended too."""
    end = time.perf_counter() + seconds
    while time.perf_counter() < end or window.player.is_working:
        mouse(window, "motion_notify_event", 1 + 1j)
        yield


def first_picture(window: Window) -> Script:
    yield from ()
    return {}


def playing(window: Window) -> Script:
    """The whole clip in a few seconds, so that every frame differs from the last."""
    transport = window.player.transport
    yield from frames(window, 0.5)
    transport.speed = transport.story.schedule.duration / PLAYED_SECONDS
    key(window, " ")
    start = len(shown)
    while transport.playing or transport.waiting:
        if transport.waiting:
            key(window, " ")
        yield
    return {"gaps": gaps_since(start)}


def changing_part(window: Window) -> Script:
    yield from frames(window, 0.5)
    start = len(shown)
    for _ in window.player.binder.benches:
        key(window, "n")
        yield from frames(window, 0.1)
        key(window, "end")
        yield from frames(window, 0.1)
    return {"gaps": gaps_since(start)}


def dragging(window: Window) -> Script:
    """A point goes round the middle of the plot. Where none can be edited, the view turns."""
    yield from frames(window, 0.5)
    start = len(shown)
    key(window, "e")
    yield from frames(window, 0.2)
    if not (panels := window.player.data_panels):
        return {"gaps": gaps_since(start)}
    view, frame = (
        panels[0].view,
        window.player.bench.story.frame(panels[0].run, window.player.transport.moment),
    )
    places = view.positions(frame.w, view.visible(frame))
    mouse(window, "button_press_event", complex(places[0]) if len(places) else view.plot.centre)
    for turn in np.linspace(0, 2 * np.pi, 90):
        mouse(window, "motion_notify_event", at := view.plot.centre + 90 * np.exp(1j * turn))
        yield
    mouse(window, "button_release_event", at)
    yield from frames(window, 0.5)
    return {"gaps": gaps_since(start)}


def pressing(window: Window) -> Script:
    """Each key, until its work is done. Then it is undone, so that all start from the same run."""
    measured: Measured = {}
    yield from frames(window, 0.5)
    for binding in (each for each in BINDINGS if each.action not in NOT_TIMED):
        start, scene = len(shown) - 1, window.player.bench.scene
        key(window, binding.keys[0])
        yield from frames(window, 0.3)
        if window.player.bench.scene is not scene and binding.action != "undo":
            key(window, "ctrl+z")
        key(window, "escape")
        yield from frames(window, 0.1)
        measured[binding.action] = gaps_since(start)
    return measured


def follow(script: Callable[[Window], Script]) -> None:
    refresh, running, waiting = Window.refresh, list[Script](), list[Any]()

    def timed_refresh(window: Window) -> None:
        refresh(window)
        shown.append(time.perf_counter())
        running[:] = running or [script(window)]
        if waiting:
            return
        timer = window.canvas.new_timer(0)  # a user's events come between frames
        timer.single_shot = True
        timer.add_callback(resume)
        waiting.append(timer)
        timer.start()

    def resume() -> None:
        waiting.clear()
        try:
            next(running[0])
        except StopIteration as end:
            print(json.dumps(end.value), flush=True)
            os._exit(0)  # closing is not what is being timed

    Window.refresh = timed_refresh  # type: ignore[method-assign,assignment]


if __name__ == "__main__":
    follow(globals()[sys.argv.pop(1)])
    sys.argv[1:] = ["play", *sys.argv[1:], "--paused"]
    sys.exit(launch())
