"""A real window under Xvfb, with real key presses and pointer events."""

import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab
from support import (
    HEADLESS,
    SHORT_LECTURE,
    desktop,
    difference,
    eventually,
    lecture,
    library,
    require,
    run,
    script_of,
)

import plaviz
from plaviz.play.controls import HEIGHT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool need X11")


@pytest.fixture(scope="module")
def display():
    with desktop() as name:
        yield name


class RealWindow:
    def __init__(self, display, backend, *words):
        Path("state.json").unlink(missing_ok=True)
        self.env = HEADLESS | {"DISPLAY": display, "MPLBACKEND": backend}
        script = Path(__file__).with_name("observed.py")
        self.process = subprocess.Popen(
            [sys.executable, script, "play", *words],
            env=self.env,
            stderr=subprocess.PIPE,
            text=True,
        )
        eventually(lambda: Path("state.json").exists() or self.process.poll() is not None)
        assert self.process.poll() is None, self.process.stderr.read()
        self.id = self.send("search", "--sync", "--onlyvisible", "--name", "^plaviz: ").split()[-1]
        self.send("windowactivate", "--sync", self.id)

    def send(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, check=True, capture_output=True, text=True, timeout=30
        ).stdout

    @property
    def state(self):
        return json.loads(Path("state.json").read_text())

    def reaches(self, **wanted):
        eventually(lambda: wanted.items() <= self.state.items())

    def point_to(self, x, y):
        state = self.state
        place = np.round(np.array(state["origin"]) + np.array(state["unit"]) * (x, y)).astype(int)
        self.send("mousemove", "--window", self.id, *place)

    def screenshot(self):
        self.send("mousemove", 0, 0, "sleep", 0.4)
        return np.asarray(ImageGrab.grab(xdisplay=self.env["DISPLAY"]))

    def finish(self):
        _, messages = self.process.communicate(timeout=30)
        assert "Traceback" not in messages, messages
        assert "Warning" not in messages, messages
        return self.process.returncode


@pytest.fixture(params=["TkAgg", "QtAgg"])
def open_window(request, display):
    if request.param == "TkAgg":
        require(subprocess.run([sys.executable, "-c", "import tkinter"]).returncode == 0, "Tk")
    windows = []

    def opened(*words, on=display):
        windows.append(RealWindow(on, request.param, *words))
        return windows[-1]

    yield opened
    for window in windows:
        window.process.kill()
        window.process.wait()


def test_keys_step_and_the_picture_follows(open_window):
    window = open_window("intro", "--paused")
    opening = window.screenshot()
    for key, stop in [
        ("Right", 1),
        ("Next", 2),
        ("Down", 3),
        ("Down", 8),
        ("Prior", 7),
        ("Left", 6),
        ("End", 26),
        ("Up", 25),
    ]:
        window.send("key", key)
        window.reaches(stop=stop, moving=False)
    assert difference(window.screenshot(), opening).mean() > 1
    window.send("key", "Home")
    window.reaches(stop=0)
    eventually(lambda: np.array_equal(window.screenshot(), opening))
    window.send("key", "q")
    assert (window.finish(), list(Path().glob("*.toml"))) == (0, [])


def test_a_remote_runs_the_built_in_lecture_to_its_end_and_back(open_window):
    stories = plaviz.animate("lecture").talk.stories
    stops = [
        {"part": part, "stop": stop, "said": said, "notice": ""}
        for part, tale in enumerate(stories)
        for stop, said in enumerate(script_of(tale))
    ]
    window = open_window("lecture")
    window.reaches(moving=False, **stops[0])
    for key, wanted in (("Next", stops[1:]), ("Prior", stops[-2::-1])):
        for stop in wanted:
            window.send("key", key)
            window.reaches(**stop)
    window.send("key", "q")
    assert (window.finish(), list(Path().glob("*.toml"))) == (0, [])


def test_a_file_that_is_being_written_is_shown_in_place(open_window):
    window = open_window(lecture(SHORT_LECTURE))
    window.send("key", "n", "key", "Next")
    window.reaches(part=1, said="Enough?")
    lecture(SHORT_LECTURE.replace("step = 2", "step = 22"))
    eventually(lambda: "no step 22" in window.state["notice"])
    lecture(SHORT_LECTURE.replace("Enough?", "Will that do?"))
    window.reaches(part=1, said="Will that do?")
    window.send("key", "q")
    assert window.finish() == 0


def test_it_survives_resizing_and_sleeps_while_paused(open_window):
    window = open_window("intro", "--paused")
    window.send("key", "Down", "windowsize", window.id, 900, 600)
    window.reaches(width=900, stop=3, moving=False)
    time.sleep(1)
    last_frame = Path("state.json").stat().st_mtime_ns
    time.sleep(0.6)
    assert (Path("state.json").stat().st_mtime_ns, window.state["stop"]) == (last_frame, 3)

    window.send("key", "space", "key", "f")
    window.reaches(width=1600, moving=True)
    eventually(lambda: window.state["stop"] > 5)
    assert (window.screenshot()[: -int(2 * HEIGHT)].max(axis=2) < 60).mean() > 0.005
    window.send("key", "alt+F4")
    assert window.finish() == 0


def test_add_drag_undo_pick_save_and_reopen(open_window):
    window = open_window("intro", "--paused")
    points = window.state["points"]
    window.send("key", "e")
    window.reaches(editing=True)
    window.point_to(2, 1.5)
    window.send("click", 1)
    eventually(lambda: len(window.state["points"]) == 13)
    added = window.state["points"]
    assert np.allclose(added, [*points, [2, 1.5]], atol=0.11)

    window.send("mousedown", 1)
    window.point_to(3, 1.5)
    window.point_to(4, 2)
    window.send("mouseup", 1)
    eventually(lambda: np.allclose(window.state["points"][-1], [4, 2], atol=0.11))
    window.send("key", "ctrl+z")
    window.reaches(points=added)

    window.send("key", "e", "key", "Down", "key", "Down")
    window.reaches(editing=False, stop=8)
    window.point_to(0, 4)
    window.send("click", 1)
    window.reaches(stop=9, moving=False)
    rows = window.state["rows"]
    assert rows[:2] == [1, 10]
    window.send("key", "s", "key", "q")
    assert (window.finish(), list(Path().glob("*.toml"))) == (0, [Path("intro-edited.toml")])

    open_window("intro-edited.toml", "--paused").reaches(points=added, rows=rows)


@pytest.mark.parametrize(("ending", "status"), [("close", 0), ("ctrl-c", 130)])
def test_unsaved_edits_outlive_the_window(open_window, ending, status):
    window = open_window("blank")
    window.point_to(2, 2)
    window.send("click", 3)
    window.reaches(rows=[1])
    if ending == "close":
        window.send("key", "alt+F4")
    else:
        window.process.send_signal(signal.SIGINT)
    assert window.finish() == status
    assert run("blank-edited.toml").model.y.tolist() == [-1]


def test_edits_outlive_the_display(open_window):
    with desktop() as doomed:
        window = open_window("blank", on=doomed)
        window.point_to(2, 2)
        window.send("click", 3)
        window.reaches(rows=[1])
    window.process.wait(30)
    assert run("blank-edited.toml").model.y.tolist() == [-1]


def test_the_window_fits_a_scaled_screen(open_window, monkeypatch):
    monkeypatch.setitem(HEADLESS, "QT_SCALE_FACTOR", "1.5")
    monkeypatch.setitem(HEADLESS, "QT_FONT_DPI", "96")
    with desktop("1920x1080", dpi=144) as scaled:
        window = open_window("intro", "--paused", on=scaled)
        eventually(lambda: window.state["width"] > 1500)
        width, height = re.search(
            r"(\d+)x(\d+)", window.send("getwindowgeometry", window.id)
        ).groups()
        assert (int(width), int(height)) == pytest.approx((1632, 918), abs=6)


def test_keys_work_while_the_solver_does(open_window, monkeypatch):
    monkeypatch.setitem(HEADLESS, "ENDLESS_SOLVER", "1")
    window = open_window("random", "--dimension", "101", "--max-updates", "5", "--paused")
    window.send("key", "End")
    window.reaches(stop=27, solving=True)
    window.send("key", "q")
    assert window.finish() == 0


def test_in_spyders_console_show_opens_a_window(display):
    env = HEADLESS | {"DISPLAY": display}
    Path("spyder_kernels.py").touch()  # its kernel is ipykernel, and is known by this module
    code = "import spyder_kernels, matplotlib, plaviz; plaviz.animate().show(paused=True)"
    nbformat = library("nbformat")
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(code + "; print(matplotlib.get_backend())")]
    )
    quit_it = "xdotool search --sync --onlyvisible --name ^plaviz: windowactivate --sync key q"
    with subprocess.Popen(quit_it.split(), env=env) as lecturer:
        try:
            library("nbclient").NotebookClient(notebook, timeout=60).execute(env=env)
        finally:
            lecturer.kill()
    outputs = [each for each in notebook.cells[0].outputs if each.get("name") != "stderr"]
    assert ["inline" in each.get("text", "") for each in outputs] == [True]
