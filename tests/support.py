"""Helpers that several test modules share."""

import importlib
import os
import re
import shutil
import subprocess
import sys
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
import pytest
import tomli_w
from hypothesis import strategies as st

import plaviz
from plaviz.export.job import Job
from plaviz.export.settings import Output
from plaviz.picture.marks import Label
from plaviz.picture.panels import panel_named
from plaviz.picture.picture import Picture
from plaviz.render.fonts import text_width
from plaviz.story.frame import frame_at
from plaviz.story.moment import OPENING
from plaviz.story.text import plain
from plaviz.story.timeline import Timeline
from plaviz.story.transcript import transcript

ROOT = Path(__file__).parent.parent
ENV = {**os.environ, "PYTHONPATH": str(ROOT)}
HEADLESS = {k: v for k, v in ENV.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "MPLBACKEND")}
PLAVIZ = [sys.executable, "-m", "plaviz"]
VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s;]*[^\s;,])"""
FLAGS = re.compile(rf"(?:pass|with) (--header|(?:--[-a-z]+ {VALUE} ?)+)")
SQUARE = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND, OR, XOR = [-1, -1, -1, 1], [-1, 1, 1, 1], [-1, 1, 1, -1]
SHORT_LECTURE = """
title = "Week 3"
[[part]]
title = "<b>One</b> & $two$"
text = '$a^2$'
[[part]]
source = "intro"
updates = "2"
beats = ["turn", "result"]
[[part.note]]
step = 2
beat = "result"
ask = "Enough?"
answer = "Just."
[[part]]
title = "End"
"""


def course_file(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the public course file {name} is not in ../shared/data")
    return path


def lacking(reason):
    """Skip for want of a package, except in CI, which must install it."""
    (pytest.fail if os.getenv("CI") else pytest.skip)(reason)


def require(present, what):
    return present or lacking(f"{what} is not installed")


def library(name):
    """Import a package that may be absent or, as Rust's are under Wine 8, unable to load."""
    try:
        with warnings.catch_warnings(action="error", category=UserWarning):  # polars only warns
            return importlib.import_module(name)
    except (ImportError, UserWarning) as error:
        return lacking(f"{name} cannot be imported: {error}")


def workbook_writer(name):
    library("python_calamine")  # which reads it back
    return library(name)


def content_of(case):
    """A file's bytes, from bytes, text, or a function if making them needs a library."""
    content = case() if callable(case) else case
    return content if isinstance(content, bytes) else content.encode()


def likely_flags(message):
    """The first flags that a message says to pass."""
    found = FLAGS.search(message)
    return found[1].strip() if found else ""


def program(name):
    return require(shutil.which(name), name)


def python(code, env=HEADLESS):
    """Run code in a new interpreter, and return what it prints."""
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@contextmanager
def desktop(size="1600x1000", dpi=96):
    xvfb, manager, _ = map(program, ("Xvfb", "openbox", "xdotool"))
    read, write = os.pipe()
    command = [xvfb, "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    command += ["-dpi", str(dpi)]
    command.append("-noreset")  # or it would refuse clients for a while after the last one leaves
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with open(read) as pipe:
            name = f":{pipe.readline().strip()}"
        with subprocess.Popen(
            [manager], env=HEADLESS | {"DISPLAY": name}, stderr=subprocess.DEVNULL
        ) as frames:
            try:
                yield name
            finally:
                frames.terminate()
                server.terminate()


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return value


def story(*source, **options):
    return plaviz.animate(*source, **options).story


def run(*source, **options):
    return story(*source, **options).runs[0]


def result(*source, **options):
    return plaviz.animate(*source, **options).result()


def lecture(text):
    Path("talk.toml").write_text(text, "utf-8")
    return "talk.toml"


def noted(*notes, **keys):
    """The story of a scene file with a dozen points, and a [[note]] for each of `notes`."""
    data = run("intro").model.data
    keys = {"rows": np.c_[data.X, data.y].tolist(), "w0": [1, -3, -2]} | keys
    text = tomli_w.dumps(keys) + "".join(f"\n[[note]]\n{note}" for note in notes)
    Path("noted.toml").write_text(text, "utf-8")
    return story("noted.toml")


def script_of(tale):
    return [transcript(tale, stop) for stop in tale.timeline]


def nth_stop(index):
    """In a long run: 0 is the whole opening, 1 to 5 the first update's, and so on."""
    return Timeline(index)[index]


def some_stops(tale, most_updates, most_checks=None):
    """Those of the first updates and the last two."""
    numbers = range(tale.updates + 1)
    return tale.excerpt([*numbers[: most_updates - 1], *numbers[-2:]]).stops(most_checks)


def pixels(tale, moment, size=(640, 360)):
    return next(Job(tale, Output()).shots([moment], size)).pixels[..., :3].copy()


def picture(tale, size=(1280, 720)):
    return Picture.of_size(tale, size, text_width)


def panel_of(tale, name, size=(1280, 720)):
    return next(each for each in picture(tale, size).panels if isinstance(each, panel_named(name)))


def with_role(marks, role):
    return [mark for mark in marks if mark.role == role]


def labels(tile):
    return [mark for mark in tile.marks if isinstance(mark, Label) and plain(mark.text).strip()]


def words_on_screen(tale, moment, size=(1280, 720)):
    tiles = picture(tale, size).tiles(moment)
    return words_in(tiles)


def words_in(tiles):
    """The labels between bars. A wrapped line ends in a space, and is joined to the next."""
    texts = (plain(label.text) for tile in tiles for label in labels(tile))
    return "".join(text if text.endswith(" ") else f"{text} | " for text in texts)


def said(tale, moment):
    run = tale.runs[0]
    return " ".join(map(plain, tale.narrations[run].caption(frame_at(run, moment))))


def marks_at(tale, moment, size=(1280, 720)):
    return [mark for tile in picture(tale, size).tiles(moment) for mark in tile.marks]


def text_of(tale, role, moment=OPENING):
    marks = with_role(marks_at(tale, moment), role)
    return "".join(plain(mark.text) for mark in marks if isinstance(mark, Label))


def decoded(path):
    with av.open(str(path)) as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def difference(a, b):
    return np.abs(np.asarray(a, int) - np.asarray(b, int))


@st.composite
def datasets(draw, features=(1, 5), separable=None):
    """Small datasets: whole numbers with many ties, or real ones on unequal scales."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    shape = draw(st.integers(2, 14)), draw(st.integers(*features))
    if draw(st.booleans()):
        X = rng.integers(-3, 4, shape).astype(float)
        X[0, 0] = 2  # a first column of ones would be taken for x0
    else:
        X = rng.normal(size=shape) * 10.0 ** rng.integers(-1, 3, shape[1])
    if separable or (separable is None and draw(st.booleans())):
        return X, np.where(X @ (rng.normal(size=shape[1]) / np.abs(X).max()) > 0.1, 1, -1)
    return X, rng.choice([-1, 1], shape[0])


@st.composite
def problems(draw, features=(1, 5), separable=None, max_updates=25):
    """X, y and options that cover every order and tie rule."""
    X, y = draw(datasets(features, separable))
    bias = bool(separable) or draw(st.booleans())
    size = X.shape[1] + bias
    options = {
        "order": draw(st.sampled_from(["cycle", "first", "shuffle", "reshuffle", "random"])),
        "tie": draw(st.sampled_from(["mistake", "negative", "positive"])),
        "eta": draw(st.sampled_from([1, 0.1, 0.25, 3])),
        "seed": draw(st.integers(0, 9)),
        "w0": draw(st.none() | st.lists(st.integers(-9, 9), min_size=size, max_size=size)),
    }
    if options["order"] in ("cycle", "first"):
        del options["seed"]
    return X, y, options | {"bias": bias, "max_updates": max_updates}
