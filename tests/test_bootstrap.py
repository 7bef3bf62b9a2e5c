"""Setting up, on machines other than this one."""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from unittest.mock import Mock

import pytest
from support import ROOT

import bootstrap


@pytest.fixture
def installs(monkeypatch):
    """A .venv in the scratch folder, and a list of the calls to pip, which does nothing."""
    folder, calls = Path("env").absolute(), []
    for name in ("PYTHON", "INSTALLED", "VENV"):
        monkeypatch.setattr(
            bootstrap, name, folder / getattr(bootstrap, name).relative_to(ROOT / ".venv")
        )
    create, run = venv.create, subprocess.run
    monkeypatch.setattr(bootstrap, "is_met", lambda _: False)
    monkeypatch.setattr(venv, "create", lambda *a, **k: create(*a, **k | {"with_pip": False}))
    monkeypatch.setattr(
        subprocess, "run", lambda c, **k: calls.append(c) if "install" in c else run(c, **k)
    )
    return calls


def python_removed():
    if os.name == "nt":
        (bootstrap.VENV / "pyvenv.cfg").write_text("home = C:\\gone\n")
    else:
        for link in bootstrap.PYTHON.parent.glob("python*"):
            link.unlink()
            link.symlink_to("/gone/python3")


def python_upgraded():
    shutil.rmtree(next(bootstrap.VENV.rglob("site-packages")))


@pytest.mark.parametrize("damage", [python_removed, python_upgraded])
def test_an_environment_whose_python_has_gone_is_made_anew(installs, damage):
    assert bootstrap.python_with() == bootstrap.python_with() == bootstrap.PYTHON
    assert len(installs) == 1
    assert "--prefer-binary" in installs[0]
    damage()
    assert subprocess.call([bootstrap.python_with(), "-c", "pass"]) == 0
    assert len(installs) == 2


def test_an_environment_with_too_old_a_python_is_made_anew(installs, monkeypatch):
    bootstrap.python_with()
    monkeypatch.setattr(bootstrap, "OLDEST_PYTHON", (9, 0))
    with pytest.raises(SystemExit, match=r"needs Python 9\.0"):
        bootstrap.python_with()
    monkeypatch.setattr(bootstrap, "sys", Mock(wraps=sys, version_info=(9, 0)))
    bootstrap.python_with()
    assert len(installs) == 2


def test_a_folder_that_is_no_environment_is_not_emptied(installs):
    bootstrap.VENV.mkdir()
    (bootstrap.VENV / "notes.txt").write_text("mine")
    bootstrap.python_with()
    assert (bootstrap.VENV / "notes.txt").read_text() == "mine"


def test_a_parent_that_must_wait_passes_on_the_status_after_ctrl_c(monkeypatch):
    wait, interruptions = subprocess.Popen.wait, [signal.SIGINT]

    def interrupted_once(process, *arguments):
        if interruptions:
            interruptions.pop()
            raise KeyboardInterrupt
        return wait(process, *arguments)

    monkeypatch.setitem(sys.modules, "ipykernel", sys)  # there, as on Windows, it cannot exec
    monkeypatch.setattr(subprocess.Popen, "wait", interrupted_once)
    with pytest.raises(SystemExit, match="130"):
        bootstrap.hand_over(Path(sys.executable), "-c", "raise SystemExit(130)")
