"""The plaviz command, also writing what its window shows to state.json after each frame."""

import json
import os
import sys
from pathlib import Path

from plaviz.launch import launch
from plaviz.learn import apart, solver
from plaviz.picture.panels.data import DataPanel
from plaviz.story.text import plain
from plaviz.story.transcript import transcript
from plaviz.window.window import Window

refresh = Window.refresh


def refresh_and_report(window):
    refresh(window)
    player, (width, height) = window.player, window.figure.bbox.size
    scale, origin, unit = width / player.box.width, 0j, 0j
    for panel in player.arrangement.picture.panels[::-1]:
        if isinstance(panel, DataPanel):
            origin, unit = panel.view.graph.place(0, 0) * scale, panel.view.graph.scale * scale
    state = {
        "part": player.binder.index,
        "notice": plain(player.notice.text),
        "said": transcript(player.bench.story, player.transport.moment),
        "stop": player.bench.story.timeline.index(player.transport.moment),
        "moving": player.transport.moving,
        "editing": player.pointer.editing,
        "solving": player.bench.story.solver.is_busy,
        "width": width,
        "origin": [origin.real, height - origin.imag],
        "unit": [unit.real, -unit.imag],
        "points": player.bench.scene.data.X.tolist(),
        "rows": player.bench.story.runs[0].rows,
    }
    Path("state.tmp").write_text(json.dumps(state))
    os.replace("state.tmp", "state.json")


if os.getenv("ENDLESS_SOLVER"):
    apart.PROGRAM, solver.SECONDS = "import time; time.sleep(600)", 600
Window.refresh = refresh_and_report
sys.exit(launch())
