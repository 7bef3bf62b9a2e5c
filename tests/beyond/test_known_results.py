"""Published results for other rules and models, and those of an independent implementation."""

import numpy as np
import pytest
from pytest import approx
from support import SQUARE, XOR, course_file, library, result, run

import plaviz

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
DUDA_HART_STORK = (
    "0.1 1.1 6.8 7.1 -3.5 -4.1 2.0 2.7 4.1 2.8 3.1 5.0 -0.8 -1.3 0.9 1.2 5.0 6.4 3.9 4.0 "
    "7.1 4.2 -1.4 -4.3 4.5 0.0 6.3 1.6 4.2 1.9 1.4 -3.2 2.4 -4.0 2.5 -6.1 8.4 3.7 4.1 -2.2"
)
SIX = [[2, 0], [0, 2], [-2, -1], [3, 1], [-1, 3], [-1, -2]], list("abcabc")


def test_li_hangs_passes_and_their_average():
    found = result(*LI_HANG, average=True)
    assert (found["updates"], found["epochs"], run(*LI_HANG).visits.spans.sum()) == (7, 6, 18)
    assert found["w"] == approx(np.array([-23, 31, 31]) / 18)
    assert (found["status"], found["errors"]) == ("converged", 1)  # the average's


@pytest.mark.parametrize("order", ["cycle", "first"])
def test_li_hangs_dual_form(order):
    found = result(*LI_HANG, kernel="linear", order=order)
    assert (found["alpha"], found["b"], found["w"]) == ([2, 0, 5], -3, [-3, 1, 1])
    gram = run(*LI_HANG, kernel="linear").model.gram
    assert [gram.column(n).tolist() for n in range(3)] == [[18, 21, 6], [21, 25, 7], [6, 7, 2]]


def test_ten_passes_over_the_mit_toy_data():
    path = course_file("mit_toy_data.tsv")
    found = result(path, max_epochs=10)
    assert (found["updates"], found["w"]) == (45, approx([-1, 1.494, 2.431]))
    assert result(path, max_epochs=10, average=True)["w"] == approx([-2.288, 0.966681, 0.9467965])
    adaline = result(path, rule="adaline", eta=0.01, max_epochs=10, tol=0)
    assert (adaline["epochs"], adaline["w"]) == (10, approx([-0.5766594, 0.3515153, 0.3549032]))


@pytest.mark.parametrize(("passes", "w"), [(1, [1.5, -0.5, 1]), (2, [1.75, -0.25, 1.5])])
def test_the_average_in_mits_first_project(passes, w):
    assert result([[-1, 0], [1, 2]], [1, 1], average=True, max_epochs=passes)["w"] == w


def test_the_batch_rule_on_duda_hart_and_storks_points():
    X = np.array(DUDA_HART_STORK.split(), float).reshape(-1, 2)
    found = result(X, [1] * 10 + [-1] * 10, rule="batch")
    assert (found["updates"], found["epochs"], found["w"]) == (23, 24, approx([34, -30.4, 34.1]))
    assert found["rows"][0] == list(range(1, 21))


def test_xor_with_a_product():
    found = result(SQUARE, XOR, map="product")
    assert (found["updates"], found["epochs"], found["w"]) == (29, 12, [-1, 2, 2, -5])


@pytest.mark.parametrize(
    ("kernel", "alpha", "b"), [("poly", [8, 6, 6, 5], -1), ("rbf", [1] * 4, 0)]
)
def test_xor_with_a_kernel(kernel, alpha, b):
    found = result(SQUARE, XOR, kernel=kernel)
    assert (found["alpha"], found["b"], found["w"], found["separable"]) == (alpha, b, None, True)


def test_an_interval_with_a_square():
    found = result(np.arange(-3, 4), [-1, -1, 1, 1, 1, -1, -1], map="circle")
    assert (found["updates"], found["w"]) == (8, [6, 1, -3])


def test_six_points_in_three_classes():
    found = result(*SIX, multiclass=True)
    assert (found["rows"], found["classes"]) == ([1, 2, 3], ["a", "b", "c"])
    assert found["w"] == [[0, 2, -2], [-1, 0, 3], [1, -2, -1]]
    last = list(plaviz.train(*SIX, multiclass=True))[-1]
    assert (last.index, last.y, last.w_new.tolist()) == (2, 2, found["w"])


def test_all_three_irises():
    found = result(course_file("iris.data"), multiclass=True, max_updates=20)
    expected = [[1, 1.5, 5.2, -7.1, -3], [1, 11.7, 1.4, -2.5, -5.5], [-2, -13.2, -6.6, 9.6, 8.5]]
    assert np.array(found["w"]) == approx(np.array(expected))
    assert found["separable"] is False


@pytest.mark.parametrize(("rule", "loss"), [("perceptron", "perceptron"), ("log", "log_loss")])
def test_the_average_is_scikit_learns_also_after_convergence(rule, loss):
    data = run("random").model.data
    oracle = library("sklearn.linear_model").SGDClassifier(
        loss, penalty=None, learning_rate="constant", eta0=1, shuffle=False, tol=None, max_iter=90
    )
    oracle.set_params(average=True).fit(data.X, data.y)
    found = result("random", rule=rule, average=True, max_epochs=90, order="cycle")
    assert (found["epochs"], found["w"]) == (90, approx([*oracle.intercept_, *oracle.coef_[0]]))


@pytest.mark.parametrize(("name", "degree"), [("quadratic", 2), ("cubic", 3)])
def test_monomials_are_in_scikit_learns_order_and_follow_standardizing(name, degree):
    model = run("plane", map=name, standardize=True).model
    features = library("sklearn.preprocessing").PolynomialFeatures(degree)
    assert model.data.X.std(axis=0) == approx(1)
    assert features.fit_transform(model.data.X) == approx(model.X)
