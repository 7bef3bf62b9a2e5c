"""Find or make a Python that has plaviz's dependencies. Uses the standard library alone."""

from __future__ import annotations

import configparser
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

OLDEST_PYTHON = (3, 15)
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
    if sys.version_info < OLDEST_PYTHON:
        needed = "plaviz needs Python {}.{} or later".format(*OLDEST_PYTHON)
        sys.exit(f"{needed}, and this is {sys.version.split()[0]}; python.org has the latest")
    wanted = requirements(list(extras))
    if is_met(wanted):
        return Path(sys.executable)
    if importlib.util.find_spec("_tkinter") is None and sys.platform != "darwin":
        wanted = requirements([*extras, "qt"])  # the window needs one toolkit or the other
    if VENV.exists() and not _starts():
        _clear()
    installed = INSTALLED.read_text().split() if INSTALLED.exists() else []
    if not set(wanted) <= set(installed):
        print(f"Installing plaviz's dependencies in {VENV} (once) ...", file=sys.stderr)
        try:
            install = [*_pip(), "install", "--quiet", "--prefer-binary", *wanted]
            subprocess.run(install, check=True, stdout=2)
            INSTALLED.write_text("\n".join(sorted({*installed, *wanted})))
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"plaviz: could not set up {VENV}: {error}")
        except KeyboardInterrupt:
            print("plaviz: interrupted", file=sys.stderr)
            sys.exit(130)
    return PYTHON


def _starts() -> bool:
    """Whether .venv's Python runs, is new enough, and is the one that its packages are for."""
    check = "import os, sys, sysconfig; os.stat(sysconfig.get_path('purelib'))"
    check += f"; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    try:
        return not subprocess.run([str(PYTHON), "-I", "-c", check], capture_output=True).returncode
    except OSError:
        return False


def _clear() -> None:
    if not (VENV / "pyvenv.cfg").exists():
        return  # it is no environment, so it is not ours to empty
    print(f"The Python behind {VENV} is gone or too old, so it is made anew.", file=sys.stderr)
    try:
        venv.EnvBuilder(clear=True).ensure_directories(VENV)
    except OSError as error:
        sys.exit(f"plaviz: could not repair {VENV}: {error}; delete that folder")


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
    # On Windows exec would detach from the console, and in a notebook it would end the kernel.
    if os.name != "nt" and "ipykernel" not in sys.modules:
        os.execv(python, command)
    with subprocess.Popen(command) as child:
        while child.returncode is None:
            with suppress(KeyboardInterrupt):  # the child gets it too, and tidies up
                child.wait()
    sys.exit(child.returncode)
