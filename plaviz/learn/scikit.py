"""The updates of a scikit-learn Perceptron, which tells only its last w.

They are replayed in its own order of visits, and must end on the w that it found.
"""

import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices
from plaviz.errors import PlavizError
from plaviz.learn.orders import BLOCK
from plaviz.learn.update import Update

NOT_THE_PLAIN_RULE = ("penalty", "class_weight", "early_stopping", "warm_start")


def is_estimator(trainer: Any) -> bool:
    return hasattr(trainer, "get_params") and hasattr(trainer, "fit")


def events_of(estimator: Any, data: Dataset) -> Iterator[Update]:
    """The estimator itself is left as it is."""
    from sklearn.base import clone
    from sklearn.linear_model import Perceptron

    if not isinstance(estimator, Perceptron):
        raise PlavizError(f"of scikit-learn's models, only a Perceptron can be shown: {estimator}")
    for name in NOT_THE_PLAIN_RULE:
        if getattr(estimator, name):
            raise PlavizError(f"with {name}, its updates are not the perceptron's; leave that out")
    seed = estimator.random_state
    copy = clone(estimator).set_params(random_state=seed if isinstance(seed, int) else 0)
    last = _weights(_fitted(copy, data.X, data.y))
    if hasattr(estimator, "coef_"):
        found = _weights(estimator)  # its positive class may be the other one
        if found.shape != last.shape or not any(np.allclose(s * found, last) for s in (1, -1)):
            raise PlavizError(
                "this Perceptron has other weights than it learns from these points; give the "
                "points that it was fitted on, and a whole number as its random_state"
            )
    return _replay(copy, data, last)


def _fitted(estimator: Any, X: Any, y: Floats) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # the verdict says how it ended
            return estimator.fit(X, y)
    except ValueError as error:
        raise PlavizError(f"scikit-learn cannot fit it: {error}") from None


def _weights(estimator: Any) -> Floats:
    bias = estimator.intercept_ if estimator.fit_intercept else []
    return np.append(bias, estimator.coef_)


def _shuffle(estimator: Any, y: Floats) -> Indices:
    """How it reorders the points before each pass.

    A model with the same seed is given a weight for each point, and a rate that keeps falling.
    """
    from scipy.sparse import identity
    from sklearn.linear_model import SGDClassifier

    probe = SGDClassifier(
        penalty=None,
        fit_intercept=False,
        learning_rate="invscaling",
        eta0=1,
        max_iter=1,
        tol=None,
        random_state=estimator.random_state,
    )
    return np.argsort(-np.abs(_fitted(probe, identity(len(y), format="csr"), y).coef_[0]))


def _replay(estimator: Any, data: Dataset, last: Floats) -> Iterator[Update]:
    X = np.c_[np.ones((len(data), int(estimator.fit_intercept))), data.X]
    order, w = np.arange(len(data)), np.zeros(X.shape[1])
    shuffle = _shuffle(estimator, data.y) if estimator.shuffle else order
    for _ in range(estimator.n_iter_):
        order, place = order[shuffle], 0
        while len(block := order[place : place + BLOCK]):
            wrong = np.flatnonzero(data.y[block] * (X[block] @ w) <= 0)
            place += int(wrong[0]) + 1 if wrong.size else BLOCK
            for index in block[wrong[:1]].tolist():
                old, w = w, w + estimator.eta0 * data.y[index] * X[index]
                yield Update(index, X[index], int(data.y[index]), old, w)
    if not np.allclose(w, last):
        raise PlavizError(
            "scikit-learn's updates could not be replayed, as rounding decides a score near 0"
        )
