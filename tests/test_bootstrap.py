"""Setting up, on machines other than this one."""

import configparser
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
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


@pytest.mark.parametrize(
    ("system", "package", "version", "allowed"),
    [
        ("Darwin Kernel Version 22.6.0: Wed Jul 5", "av", "15.1.0", True),  # macOS 13
        ("Darwin Kernel Version 22.6.0: Wed Jul 5", "av", "16.0.0", False),
        ("Darwin Kernel Version 24.1.0: Thu Oct 10", "av", "19.0.0", True),
        ("10.0.22631", "av", "19.0.0", True),
        ("#1 SMP PREEMPT_DYNAMIC", "matplotlib", "3.10.0", True),  # Colab's
        ("#1 SMP PREEMPT_DYNAMIC", "scipy", "1.15.3", False),  # its nnls is broken
    ],
)
def test_the_versions_that_pip_may_take(system, package, version, allowed):
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", "utf-8")
    rules = [
        rule.specifier
        for rule in map(Requirement, config["options"]["install_requires"].strip().splitlines())
        if rule.name == package
        and (not rule.marker or rule.marker.evaluate({"platform_version": system}))
    ]
    assert rules
    assert all(version in rule for rule in rules) == allowed
