"""Find or make a Python that has plaviz's dependencies. Uses the standard library alone."""

from __future__ import annotations

import configparser
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "plaviz-requirements.txt"  # written only after pip has succeeded


def requirements(extras: list[str]) -> list[str]:
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", "utf-8")
    lists = [config["options"]["install_requires"]]
    lists += [config["options.extras_require"][extra] for extra in extras]
    return "\n".join(lists).split()


def is_met(wanted: list[str]) -> bool:
    """Whether the running Python already has them all."""
    try:
        from importlib.metadata import version

        from packaging.requirements import Requirement

        return all(version(each.name) in each.specifier for each in map(Requirement, wanted))
    except ImportError:
        return False


def python_with(*extras: str) -> Path:
    """Return this Python if it will do, and otherwise that of .venv, set up as needed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("plaviz needs Python 3.11 or later")
    wanted = requirements(list(extras))
    if is_met(wanted):
        return Path(sys.executable)
    if importlib.util.find_spec("_tkinter") is None and sys.platform != "darwin":
        wanted = requirements([*extras, "qt"])  # the window needs one toolkit or the other
    installed = INSTALLED.read_text().split() if INSTALLED.exists() and PYTHON.exists() else []
    if not set(wanted) <= set(installed):
        print(f"Installing plaviz's dependencies in {VENV} (once) ...", file=sys.stderr)
        try:
            subprocess.run([*_pip(), "install", "--quiet", *wanted], check=True, stdout=sys.stderr)
            INSTALLED.write_text("\n".join(sorted({*installed, *wanted})))
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"plaviz: could not set up {VENV}: {error}")
    return PYTHON


def _pip() -> list[str]:
    """Make the environment, and return a pip command that installs into it."""
    # Debian and Ubuntu leave ensurepip out of Python, but any other pip can fill an environment.
    own_pip = importlib.util.find_spec("ensurepip") is not None
    other_pip = (
        [sys.executable, "-m", "pip"]
        if importlib.util.find_spec("pip")
        else [shutil.which("pip3") or ""]
    )
    if not own_pip and not other_pip[0]:
        sys.exit(
            "plaviz: this Python has no pip; on Debian or Ubuntu run: sudo apt install python3-venv"
        )
    if not (PYTHON.exists() and INSTALLED.exists()):
        venv.create(VENV, symlinks=os.name != "nt", with_pip=own_pip)
    pip = [str(PYTHON), "-m", "pip"] if own_pip else [*other_pip, "--python", str(PYTHON)]
    return [*pip, "--disable-pip-version-check"]


def hand_over(python: Path, *arguments: str) -> None:
    """Become that command, so that signals and the exit status are its own."""
    command = [str(python), *arguments]
    if os.name == "nt":  # where exec would detach from the console
        sys.exit(subprocess.run(command).returncode)
    os.execv(python, command)
