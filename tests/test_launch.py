"""The command loads its libraries lazily, which must change nothing but its speed."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat
from support import HEADLESS, PLAVIZ, SHORT_LECTURE, lecture, python

SMALL = "--size 320x180 --updates 1"
VARYING = re.compile(rb"\b[pm][0-9a-f]{10}\b|D:\d{14}")  # an SVG's ids, and a PDF's date


@pytest.mark.parametrize(
    "words",
    [
        f"export noisy {SMALL} -o out.mp4",
        f"export kernel {SMALL} -o out.gif",
        "export digits --lang zh-Hans -o out.png",
        "export proof -o out.svg",
        "export talk.toml --lang en -o out.pdf",
        "experiment random --runs 20 -o out.png",
        "experiment random --runs 20 -o out.pdf",
        "train narrow.mat --max-updates 3 --log out.csv",
        "train wide.mat --max-updates 3 --log out.csv",
    ],
)
def test_a_process_of_its_own_gives_the_same_output(cli, words):
    lecture(SHORT_LECTURE)
    for name, features in (("narrow", 3), ("wide", 120)):
        X = np.random.default_rng(0).normal(size=(150, features))
        savemat(f"{name}.mat", {"X": X, "y": np.sign(X[:, 0])})
    status, printed, _ = cli(*words.split())
    written = (path := Path(words.split()[-1])).read_bytes()
    path.unlink()
    done = subprocess.run([*PLAVIZ, *words.split()], env=HEADLESS, capture_output=True)
    assert (done.returncode, done.stdout.decode().split()) == (status, printed.split()), done.stderr
    assert VARYING.sub(b"", path.read_bytes()) == VARYING.sub(b"", written)


def test_a_verdict_does_not_load_all_of_scipy():
    code = """
import sys
from plaviz.launch import launch
sys.argv[1:] = ["export", "noisy", "-o", "a.png"]
launch()
print(*(name in sys.modules for name in ("scipy.optimize", "scipy.special", "matplotlib.axes")))
"""
    assert python(code) == "True False False"


def test_the_library_leaves_its_hosts_imports_alone():
    code = "import sys, plaviz; plaviz.animate('noisy').result(); print(sys.get_lazy_imports())"
    assert python(code) == "normal"
