"""Traces by a student who is written out here, with and without slips."""

import json
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import run

from plaviz.homework import mark_file, set_exercises
from plaviz.scene.write import write_scene


@cache
def sheets(seed, updates):
    return [tale.scene for tale in set_exercises(students=8, points=6, updates=updates, seed=seed)]


exercises = st.builds(
    lambda seed, updates, nth: sheets(seed, updates)[nth],
    st.integers(0, 2),
    st.sampled_from([4, 7]),
    st.integers(0, 7),
)


def by_hand(scene, slip=None, at=None, restarts=False, on_the_line=0):
    """Each w of a student, who passes the push of step `at`, or every push, through `slip`."""
    X, y = np.c_[np.ones(len(scene.data)), scene.data.X], scene.data.y
    w, start, trace = np.zeros(3), 0, []
    while len(trace) < 12:
        visits = islice(cycle(range(len(y))), start, start + len(y))
        row = next((i for i in visits if (np.sign(X[i] @ w) or on_the_line) != y[i]), None)
        if row is None:
            break
        push = y[row] * X[row]
        trace.append(w := w + (slip(push) if slip and at in (None, len(trace) + 1) else push))
        start = 0 if restarts else row + 1
    return [w.tolist() for w in trace]


def marked(scene, trace):
    write_scene(scene, Path("sheet.toml"))
    Path("trace.csv").write_text("w0,w1,w2\n" + "".join(f"{a},{b},{c}\n" for a, b, c in trace))
    return mark_file("sheet.toml", "trace.csv")[0]


def first_difference(trace, right):
    return next(n for n in range(1, 99) if trace[:n] != right[:n])


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--notation w-b --order first",
        "--notation bias-last --eta 0.1 --tie positive",
        "--notation threshold --w0 1,-2,1 --order reshuffle",
        "--notation theta,zero-one --no-bias --scan",
        "--lang zh-Hant --scan",
    ],
)
def test_every_key_is_accepted(cli, flags):
    cli("exercise", "--students", 3, *flags.split(), "-o", "hw")
    for scene in ("hw/01.toml", "hw/02.toml", "hw/03.toml"):
        for key in ("key.csv", "key.tsv", "key.md"):
            cli("train", scene, "--log", key)
            status, out, err = cli("check", scene, key)
            assert (status, "5" in out) == (0, True), out + err


@given(exercises)
def test_a_right_trace_is_right(scene):
    assert marked(scene, by_hand(scene)).is_correct


SLIPS = {
    "sign": np.negative,
    "bias": lambda push: push * (0, 1, 1),
    "eta": lambda push: 3 * push,
    "arithmetic": lambda push: np.add(push, (0, 0, 37)),
}


@pytest.mark.parametrize("kind", SLIPS)
@given(scene=exercises, at=st.integers(1, 4))
def test_one_slip_is_named_and_the_rest_follows_from_it(kind, scene, at):
    trace = by_hand(scene, SLIPS[kind], at)
    marking = marked(scene, trace)
    assert (marking.first_wrong, marking.slip.kind) == (at, kind)
    assert marking.expected.tolist() == by_hand(scene)[at - 1]
    assert marking.follows is (True if len(trace) > at else None)


@pytest.mark.parametrize("kind", ["sign", "bias"])
@given(scene=exercises)
def test_a_slip_in_every_step_is_one_slip(kind, scene):
    marking = marked(scene, by_hand(scene, SLIPS[kind]))
    assert (marking.first_wrong, marking.slip.kind, marking.next_wrong) == (1, kind, None)


CONVENTIONS = [
    ("order", {"restarts": True}),
    ("tie", {"on_the_line": 1}),
    ("tie", {"on_the_line": -1}),
]


@pytest.mark.parametrize(("kind", "habit"), CONVENTIONS)
@given(scene=exercises)
def test_another_courses_convention_is_named(kind, habit, scene):
    trace, right = by_hand(scene, **habit), by_hand(scene)
    explanations = {name for name, each in CONVENTIONS if by_hand(scene, **each) == trace}
    assume(trace and trace != right and explanations == {kind})
    marking = marked(scene, trace)
    assert (marking.first_wrong, marking.slip.kind) == (first_difference(trace, right), kind)


@given(exercises, st.integers(1, 2))
def test_a_second_slip_does_not_follow_from_the_first(scene, at):
    trace = by_hand(scene, SLIPS["arithmetic"], at)
    assume(len(trace) > at + 1)
    trace[at + 1][1] += 23
    marking = marked(scene, trace)
    assert (marking.first_wrong, marking.follows, marking.next_wrong) == (at, False, at + 2)


@given(exercises, st.integers(0, 2), st.sampled_from([-1, 1, 0.5, 10]))
def test_a_mistyped_last_w_is_wrong(scene, place, error):
    trace = by_hand(scene)
    trace[-1][place] += error
    assert marked(scene, trace).first_wrong == len(trace)


@given(exercises)
def test_stopping_early_or_late(scene):
    trace = by_hand(scene)
    short, long = marked(scene, trace[:-1]), marked(scene, [*trace, [40, 50, 60]])
    assert (short.first_wrong, short.slip.kind in ("early", "tie")) == (len(trace), True)
    assert (long.first_wrong, long.slip.kind) == (len(trace) + 1, "extra")


@pytest.mark.parametrize("digits", [2, 3, 4])
def test_rounding_is_allowed_but_no_more(cli, digits):
    weights = run("proof").weights
    carried = np.diff(weights, axis=0).round(digits).cumsum(axis=0)
    off = weights[1:].round(digits)
    off[4, 1] += 4 * 10.0**-digits
    for trace, first_wrong in ((weights[1:], None), (carried, None), (off, 5)):
        np.savetxt("trace.csv", trace, f"%.{digits}f", ",")
        status, out, _ = cli("check", "proof", "trace.csv", "--json")
        assert (status, json.loads(out)["first_wrong"]) == (bool(first_wrong), first_wrong)


def test_the_words_name_the_step_the_slip_and_what_follows(cli):
    Path("trace.csv").write_text("1,3,3\n2,4,4\n1,3,3\n")
    status, out, _ = cli("check", "textbook", "trace.csv")
    assert (status, out.splitlines()) == (
        1,
        [
            "Step 2 is wrong.",
            "It has w = (2, 4, 4).",
            "Row 3 should push, and give w = (0, 2, 2).",
            "Likely a sign: the push is yx, and it is added.",
            "The later steps follow from that one.",
        ],
    )
