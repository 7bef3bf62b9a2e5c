"""A failed export leaves no partial file, and keeps an existing one."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from support import HEADLESS, PLAVIZ, eventually

from plaviz.draw.picture import Picture

resource = pytest.importorskip("resource")


def folder():
    return {str(path): path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("ending", ["gif", "mp4", "pdf", "html", "pptx", "%d.png"])
def test_an_interruption_midway(cli, monkeypatch, ending):
    Path(f"a.{ending}".replace("%d", "1")).write_text("last week's")
    before, tiles = folder(), Picture.tiles

    def interrupted(picture, moment):
        if moment.stop == 3:
            raise KeyboardInterrupt
        return tiles(picture, moment)

    monkeypatch.setattr(Picture, "tiles", interrupted)
    assert cli("export", "-o", f"a.{ending}", "--size", "320x180") == (
        130,
        "",
        "plaviz: interrupted\n",
    )
    assert folder() == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_real_signal(number):
    command = [*PLAVIZ, "export", "--pace", "500", "-o", "a.mp4"]
    with subprocess.Popen(command, env=HEADLESS, stderr=subprocess.PIPE) as process:
        eventually(lambda: list(Path().glob("*/a.mp4")))
        process.send_signal(number)
        assert (process.stderr.read(), process.wait(), folder()) == (
            b"plaviz: interrupted\n",
            130,
            {},
        )


@pytest.mark.parametrize("ending", ["gif", "mp4", "png", "svg", "pdf", "html", "pptx"])
def test_running_out_of_room(ending):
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
