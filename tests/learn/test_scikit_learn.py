"""scikit-learn as an independent oracle."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.svm import SVC
from support import course_file, run

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
LOSS = {"hinge": "hinge", "log": "log_loss"}


def points(**options):
    data = run("random", **options).model.data
    return data.X, data.y


def weights(model):
    return np.r_[model.intercept_, model.coef_[0]]


def sgd(rule, eta, **options):
    return SGDClassifier(
        LOSS[rule], penalty=None, learning_rate="constant", eta0=eta, shuffle=False, **options
    )


@pytest.mark.parametrize("seed", range(4))
def test_perceptron_weights(seed):
    X, y = points(data_seed=seed, dimension=seed + 1)
    assert run(X, y).answer == approx(weights(Perceptron(shuffle=False, tol=None).fit(X, y)))


def test_perceptron_weights_on_the_homework():
    found = run(course_file("ntu_hw1_15_train.dat"), tie="negative")
    model = Perceptron(shuffle=False, tol=None).fit(found.model.data.X, found.model.y)
    assert found.answer == approx(weights(model))


@pytest.mark.parametrize("rule", LOSS)
def test_weights_after_a_fixed_number_of_epochs(rule):
    X, y = points(noise=0.1, dimension=3)
    found = run(X, y, rule=rule, eta=0.1, max_epochs=4)
    assert (found.ending.status, found.epochs) == ("limit", 4)
    assert found.answer == approx(
        weights(sgd(rule, 0.1, tol=None, max_iter=4).fit(X, y)), abs=1e-12
    )


@pytest.mark.parametrize("rule", LOSS)
@pytest.mark.parametrize(
    ("noise", "eta", "tol"), [(0, 1, 0.001), (0.1, 0.1, 0.001), (0, 0.05, 0.01)]
)
def test_the_stopping_epoch(rule, noise, eta, tol):
    X, y = points(noise=noise, data_seed=3)
    found, model = run(X, y, rule=rule, eta=eta, tol=tol), sgd(rule, eta, tol=tol).fit(X, y)
    assert (found.ending.status, found.epochs) == ("stalled", model.n_iter_)
    assert found.answer == approx(weights(model), abs=1e-10)


@pytest.mark.parametrize(
    ("seed", "dimension", "offset"), [(0, 2, 0), (1, 2, 5), (2, 3, 0), (3, 1, -2)]
)
def test_the_support_vector_line(seed, dimension, offset):
    X, y = points(data_seed=seed, dimension=dimension)
    model = SVC(kernel="linear", C=1e8, tol=1e-9).fit(X + offset, y)
    assert run(X + offset, y).theory.support_vector_line == approx(
        weights(model), rel=2e-3, abs=2e-3
    )
