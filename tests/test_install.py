"""Installed outside the checkout, the built-in scenes are there, and export."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support import HEADLESS, ROOT, library, program

from plaviz.scene.catalog import catalog


def call(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy(way):
    source, site = Path("source").absolute(), Path("site").absolute()
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(
            ".*", "__pycache__", "docs", "build", "*.egg-info", "node_modules"
        ),
    )
    if way == "wheel":
        library("build.env")
        call(sys.executable, "-m", "build", "--outdir", "dist", source)
        (package,) = Path("dist").glob("*.whl")
    else:
        git = [
            program("git"),
            "-C",
            source,
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
        ]
        for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "copy"]):
            call(*git, *words)
        package = f"git+{source.as_uri()}"
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, package)
    shutil.rmtree(source)

    env, plaviz = HEADLESS | {"PYTHONPATH": str(site)}, site / "bin" / "plaviz"
    assert len(call(plaviz, "scenes", env=env).splitlines()) == len(catalog())
    for output in (["a.gif"], ["a.html", "--live"]):
        call(plaviz, "export", "clicks", "--fps", "2", "--size", "320x180", "-o", *output, env=env)
    assert Image.open("a.gif").n_frames > 20
    assert "Who clicks" in Path("a.html").read_text("utf-8")
    assert str(site) in call(
        sys.executable, "-c", "import plaviz.window.show as s; print(s.__file__)", env=env
    )
