"""The plaviz command, printing when its window drew each frame, and closing at the verdict.

With --paused it closes at the first picture.
"""

import json
import os
import sys
import time
from typing import Any

from plaviz.launch import launch
from plaviz.window.window import Window

shown: list[float] = []
refresh = Window.refresh


def timed_refresh(window: Any) -> None:
    refresh(window)
    transport = window.player.transport
    if transport.moment.update:
        shown.append(time.perf_counter())
    if not transport.playing:
        print(json.dumps(shown), flush=True)
        os._exit(0)  # closing is not what is being timed


if __name__ == "__main__":
    Window.refresh = timed_refresh  # type: ignore[method-assign,assignment]
    sys.exit(launch())
