"""Passes, or epochs, against the textbook's two nested loops."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import Perceptron
from support import course_file, result, run, story, words_on_screen

from plaviz.learn.orders import Passes
from plaviz.learn.settings import Training


def nested_loops(X, y, order, most):
    X, rows = np.c_[np.ones(len(X)), X], []
    w = np.zeros(X.shape[1])
    for epoch in range(1, most + 1):
        before = len(rows)
        for index in order:
            if y[index] * w @ X[index] <= 0:
                w += y[index] * X[index]
                rows.append(index + 1)
        if len(rows) == before:
            return rows, epoch
    return rows, most


@given(st.integers(0, 9999), st.sampled_from(["cycle", "shuffle"]), st.integers(1, 12))
def test_updates_and_passes(seed, order, most):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(1, 7))
    X, y = rng.integers(2, 9, (count, 2)) - 5.5, rng.choice([-1, 1], count)
    options = {"order": order, "max_epochs": most} | ({"seed": seed} if order == "shuffle" else {})
    found = result(X, y, **options)
    visits = Passes(Training(**options)).order(count)
    assert (found["rows"], found["epochs"]) == nested_loops(X, y, visits, most)
    assert (found["status"] == "converged") == (found["errors"] == 0)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ("converged", 7, 6)),
        ({"max_epochs": 5}, ("converged", 7, 5)),
        ({"max_epochs": 4}, ("limit", 6, 4)),
        ({"max_updates": 7}, ("converged", 7, 6)),
        ({"max_updates": 3}, ("limit", 3, 2)),
        ({"max_updates": 3, "max_epochs": 4}, ("limit", 3, 2)),
        ({"w0": (-3, 1, 1)}, ("converged", 0, 1)),
        ({"picks": (1, 3, 3), "max_epochs": 1}, ("limit", 3, 2)),
        ({"rule": "log", "max_updates": 4}, ("limit", 4, 2)),
    ],
)
def test_li_hangs_three_points(options, expected):
    found = result("textbook", order="cycle", **options)
    assert (found["status"], found["updates"], found["epochs"]) == expected


def test_the_mit_homework():
    found = result(course_file("mit_toy_data.tsv"), max_epochs=10)
    assert (found["updates"], found["epochs"]) == (45, 10)
    assert found["w"] == approx([-1, 1.494, 2.431])


def test_no_default_limit_on_updates_cuts_the_passes_short():
    found = run("ring", max_epochs=60)
    model = Perceptron(shuffle=False, tol=None, max_iter=60)
    model.fit(found.model.data.X, found.model.y)
    assert len(found) > 1000
    assert found.answer == approx(np.r_[model.intercept_, model.coef_[0]])


def test_the_picture_states_the_limit_and_other_orders_have_no_passes():
    tale = story("and", max_epochs=2)
    shown = words_on_screen(tale, tale.verdict)
    assert all(text in shown for text in ("epoch limit 2", "out of epochs"))
    assert "epochs" not in result("textbook")
