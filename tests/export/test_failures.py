"""A failed export leaves no partial file, and keeps an existing one."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import HEADLESS, PLAVIZ, eventually

from plaviz.picture.picture import Picture
from plaviz.story.moment import Beat

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or limits")


def folder():
    return {str(path): path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("ending", ["gif", "mp4", "pdf", "html", "pptx", "%d.png"])
def test_an_interruption_midway(cli, monkeypatch, ending):
    Path(f"a.{ending}".replace("%d", "1")).write_text("last week's")
    before, tiles = folder(), Picture.tiles

    def interrupted(picture, moment):
        if moment.beat == Beat.ADD:
            raise KeyboardInterrupt
        return tiles(picture, moment)

    monkeypatch.setattr(Picture, "tiles", interrupted)
    assert cli("export", "-o", f"a.{ending}", "--size", "320x180") == (
        130,
        "",
        "plaviz: interrupted\n",
    )
    assert folder() == before


def test_a_second_signal_does_not_cut_the_tidying_short(cli, monkeypatch):
    rmtree = shutil.rmtree

    def signalled_first(*arguments, **settings):
        signal.raise_signal(signal.SIGTERM)
        rmtree(*arguments, **settings)

    monkeypatch.setattr(shutil, "rmtree", signalled_first)
    monkeypatch.setattr(Picture, "tiles", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert (cli("export", "-o", "a.png")[0], folder()) == (130, {})


def heeding(number):
    """A test run in the background ignores some signals, and its children would too."""
    return lambda: signal.signal(number, signal.SIG_DFL)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_real_signal(name):
    number = getattr(signal, name)
    command = [*PLAVIZ, "export", "--pace", "500", "-o", "a.mp4"]
    with subprocess.Popen(
        command, env=HEADLESS, stderr=subprocess.PIPE, preexec_fn=heeding(number)
    ) as process:
        eventually(lambda: list(Path().glob("*/a.mp4")))
        process.send_signal(number)
        assert (process.stderr.read(), process.wait(), folder()) == (
            b"plaviz: interrupted\n",
            130,
            {},
        )


def test_an_interrupt_that_a_library_disguises_is_still_one(cli, monkeypatch):
    def disguise(*_):
        try:
            signal.raise_signal(signal.SIGTERM)
        except KeyboardInterrupt:
            raise ValueError("Invalid bounding box") from None

    monkeypatch.setattr("plaviz.render.painter.Painter.paint_layer", disguise)
    assert (*cli("export", "-o", "a.mp4"), folder()) == (130, "", "plaviz: interrupted\n", {})


@posix_only
def test_under_nohup_a_hangup_is_ignored():
    command = ["nohup", *PLAVIZ, "export", "--size", "320x180", "-o", "a.mp4"]
    with subprocess.Popen(command, env=HEADLESS, stdout=subprocess.DEVNULL) as process:
        eventually(lambda: list(Path().glob(".plaviz-*")))
        process.send_signal(signal.SIGHUP)
    assert (process.returncode, list(folder())) == (0, ["a.mp4"])


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the solver's process in /proc")
def test_ctrl_c_stops_the_solver_too():
    command = [*PLAVIZ, "train", "random", "--dimension", "1000", "--points", "4000"]
    settings = {"stderr": subprocess.PIPE, "preexec_fn": heeding(signal.SIGINT)}
    with subprocess.Popen(command, env=HEADLESS, **settings) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        (solver,) = eventually(lambda: children.read_text().split())
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"plaviz: interrupted\n", 130)
    assert not Path("/proc", solver).exists()


@posix_only
@pytest.mark.parametrize("ending", ["gif", "mp4", "png", "svg", "pdf", "html", "pptx"])
def test_running_out_of_room(ending):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    Path(f"a.{ending}").write_text("last week's")
    before = folder()
    command = [*PLAVIZ, "export", "--step", "1", "--size", "640x360", "-o", f"a.{ending}"]
    env = HEADLESS | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, env=env, preexec_fn=little_room, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        f"plaviz: cannot write a.{ending}: File too large\n",
    )
    assert folder() == before


def test_a_missing_folder_a_folder_and_a_read_only_file(refusal, monkeypatch):
    assert "no folder nowhere" in refusal("export", "-o", "nowhere/a.gif")
    Path("a.png").mkdir()
    assert "is a folder" in refusal("export", "-o", "a.png")
    Path("b.png").touch(0o444)
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write to anything
    assert "read-only" in refusal("export", "-o", "b.png")


def test_a_folder_that_cannot_be_written_is_tried_once(refusal, monkeypatch):
    tries = []

    def denied(path, *_):
        tries.append(path)
        assert len(tries) < 50
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "mkdir", denied)
    assert "cannot write a.csv: Permission denied" in refusal("train", "--log", "a.csv")
    assert len(tries) == 1


def test_overwriting_swaps_the_file_and_never_writes_into_it(cli):
    Path("a.csv").write_text("last week's")
    os.link("a.csv", "same-file.csv")
    assert cli("train", "--log", "a.csv")[0] == 0
    assert Path("a.csv").read_text("utf-8-sig").startswith("update,")
    assert Path("same-file.csv").read_text() == "last week's"


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_file_that_is_open_in_another_program(refusal):
    Path("a.csv").write_text("last week's")
    with open("a.csv"):
        assert "open in another program" in refusal("train", "--log", "a.csv")
    assert folder() == {"a.csv": b"last week's"}


@pytest.mark.parametrize("name", ["grades.xlsx", "notes.docx", "scene.toml", "log"])
def test_the_log_never_replaces_another_kind_of_file(refusal, name):
    Path(name).write_text("last week's")
    assert ".csv, .tsv" in refusal("train", "--log", name)
    assert folder() == {name: b"last week's"}
