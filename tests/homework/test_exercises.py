"""Sheets and keys, held against a perceptron that is written out here."""

import re
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from support import run

from plaviz.homework import set_exercises

USUAL = {"students": 4, "points": 6, "updates": 5, "seed": 0}


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def written(w):
    return f"({', '.join(f'{each + 0:g}' for each in w)})".replace("-", "−")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"points": 4, "updates": 3, "bias": False},
        {"points": 8, "updates": 9, "order": "first", "seed": 3},
        {"tie": "negative", "eta": 0.5, "w0": (1, -1, 2)},
        {"order": "shuffle", "updates": 4},
    ],
)
def test_each_is_different_small_and_takes_just_those_updates(options):
    wanted = USUAL | options
    runs = [tale.runs[0] for tale in set_exercises(**wanted)]
    assert len({each.weights.tobytes() for each in runs}) == 4
    for each in runs:
        X, y = each.model.data.X, each.model.y
        assert np.array_equal(X, X.round().clip(-5, 5))
        assert len(np.unique(X, axis=0)) == wanted["points"]
        assert (each.status, len(each)) == ("converged", wanted["updates"])
        assert set(y[each.picks]) == {-1, 1}
        assert (y * each.model.scores(each.answer) > 0).all()
    visits = [len(each) + each.visits.checks.sum() for each in runs]
    assert max(visits) <= 1.36 * min(visits)


def test_a_seed_gives_the_same_sheets_however_large_the_class():
    def points(**options):
        return [tale.scene.data.X.tolist() for tale in set_exercises(**USUAL | options)]

    assert points(students=6)[:4] == points() != points(seed=1)


@pytest.mark.parametrize(("notation", "order"), [("augmented", [0, 1, 2]), ("w-b", [1, 2, 0])])
def test_the_key_has_the_trace_and_the_sheet_has_none_of_it(cli, notation, order):
    words = "exercise", "--students", 2, "--notation", notation, "--title", "HW $1$", "-o", "hw"
    assert cli(*words)[0] == 0
    sheets, keys = pages("hw/sheets.pdf"), pages("hw/keys.pdf")
    for number, sheet, key in zip(("01", "02"), sheets, keys, strict=True):
        trace = [written(w[order]) for w in run(f"hw/{number}.toml").weights[1:]]
        assert re.search(".*".join(map(re.escape, trace)), key)
        assert not any(w in sheet for w in trace)
        assert all(text in sheet for text in (f"Sheet {number}", "HW $1$", "Name"))
        assert "The line" in key


@pytest.mark.parametrize(
    ("flags", "fact"),
    [
        ("--points 2 --updates 30 --no-bias --w0 900,900", "could not find"),
        ("--updates 1", "from 2"),
        ("--points 21", "20"),
        ("--students 501", "500"),
        ("--order random", "by hand"),
        ("--rule hinge", "perceptron"),
    ],
)
def test_an_impossible_request_writes_nothing(refusal, flags, fact):
    assert fact in refusal("exercise", *flags.split(), "-o", "hw")
    assert not Path("hw").exists()


def test_sheets_that_may_have_been_handed_out_are_not_replaced(cli, refusal):
    assert [cli("exercise", "--students", n, "-o", "hw")[0] for n in (1, 2)] == [0, 0]
    before = {each: each.read_bytes() for each in Path("hw").iterdir()}
    assert "01.toml" in refusal("exercise", "--students", 2, "--seed", 1, "-o", "hw")
    assert {each: each.read_bytes() for each in Path("hw").iterdir()} == before
