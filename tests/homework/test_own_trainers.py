"""A student's own trainer gets the same marking as a typed trace."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SQUARE, XOR, datasets, library, result, run, story, words_on_screen

import plaviz

X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
WEIGHTS = run(X, Y).weights


def perceptron(**options):
    return library("sklearn.linear_model").Perceptron(**options)


@pytest.mark.parametrize(
    "history", [WEIGHTS, WEIGHTS[1:].tolist(), list(WEIGHTS.repeat(3, axis=0)), 0.1 * WEIGHTS]
)
def test_a_list_of_weights(history):
    found = result(X, Y, updates=history)
    assert (found["status"], found["correct"], found["rows"]) == ("converged", True, run(X, Y).rows)


def test_a_mistyped_last_w_has_not_converged_though_it_separates():
    history = [*WEIGHTS[:-1], (-4, 1, 1)]
    found = result(X, Y, updates=history)
    assert (found["errors"], found["status"], found["first_wrong"]) == (0, "wrong", 7)
    assert found["expected"] == [-3, 1, 1]
    tale = story(X, Y, updates=history)
    shown = words_on_screen(tale, tale.verdict)
    assert "Step 7 is wrong" in shown
    assert "Converged" not in shown


def test_any_order_is_right_unless_one_is_asked_for():
    other = run("credit-card", order="first")
    data = other.model.data.X, other.model.y
    assert other.rows != run("credit-card").rows
    assert result(*data, updates=other.weights)["correct"]
    assert result(*data, updates=other.weights, order="cycle")["slip"] == "order"


def test_giving_up_is_right_only_where_the_run_has_no_end():
    assert result(SQUARE, XOR, updates=run("xor").weights[:7])["correct"]
    assert result(X, Y, updates=WEIGHTS[:3])["slip"] == "early"


@given(datasets(separable=True), st.booleans(), st.sampled_from([1, 0.25]))
def test_scikit_learns_updates_end_on_its_own_weights(data, shuffle, eta):
    X, y = data[0], np.r_[-data[1][1], data[1][1:]]  # so that there are two classes
    model = perceptron(shuffle=shuffle, eta0=eta, random_state=3, max_iter=4, tol=None)
    found = result(X, y, updates=model)
    assert not hasattr(model, "coef_")
    assert found["w"] == pytest.approx([*model.fit(X, y).intercept_, *model.coef_[0]])
    assert found["slip"] in (None, "early", "tie")
    assert found["first_wrong"] in (None, found["updates"] + 1)


@pytest.mark.parametrize(
    ("make", "fact"),
    [
        (lambda: perceptron(penalty="l2"), "penalty"),
        (lambda: perceptron().fit([[9, 1], [2, 7]], [0, 1]), "fitted on"),
        (lambda: library("sklearn.svm").SVC(), "only a Perceptron"),
        (lambda: [[0, 0, 0], [1, 3]], "w number 2"),
        (lambda: 7, "list of w's"),
    ],
)
def test_what_cannot_be_shown_truly_is_refused(make, fact):
    with pytest.raises(plaviz.PlavizError, match=fact):
        plaviz.animate(X, Y, updates=make())
