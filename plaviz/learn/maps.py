"""The lifts φ(x). Each keeps the features, and adds some that are made from them."""

import math
from dataclasses import replace
from itertools import combinations_with_replacement, groupby

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats
from plaviz.errors import OptionError

Term = tuple[int, ...]  # the features that it is the product of
SQUARED_LENGTH: Term = ()
DEGREES = {"none": 1, "quadratic": 2, "cubic": 3}


def lifted_count(name: str, features: int) -> int:
    if name in DEGREES:
        return math.comb(features + DEGREES[name], features) - 1
    return features + 1


def obstacle(name: str, data: Dataset) -> str:
    """Why that map cannot lift these points, or nothing if it can."""
    count, points = lifted_count(name, data.features), len(data) + len(data.test or ())
    if name == "product" and data.features != 2:
        return f"it multiplies two features, and there are {data.features}; use quadratic"
    if name != "none" and count > limits.FEATURES:
        return f"{count:,} lifted features is over the limit of {limits.FEATURES:,}; use --kernel"
    if name != "none" and count * points > limits.CELLS:
        return f"{count * points:,} lifted cells is over the limit of {limits.CELLS:,}; use fewer"
    return ""


def monomials(features: int, degree: int) -> list[Term]:
    """In scikit-learn's order."""
    powers = range(1, degree + 1)
    return [term for n in powers for term in combinations_with_replacement(range(features), n)]


def terms(name: str, features: int) -> list[Term]:
    if name in DEGREES:
        return monomials(features, DEGREES[name])
    return [*monomials(features, 1), SQUARED_LENGTH if name == "circle" else (0, 1)]


def products(X: Floats, of: list[Term]) -> Floats:
    columns = (X[:, term].prod(axis=1) if term else (X * X).sum(axis=1) for term in of)
    return np.column_stack(list(columns))


def lift(X: Floats, name: str) -> Floats:
    return X if name == "none" else products(X, terms(name, X.shape[1]))


def lifted(data: Dataset, name: str) -> Dataset:
    if name == "none":
        return data
    if reason := obstacle(name, data):
        raise OptionError("map", f"cannot be {name}: {reason}")
    names = tuple(_name(term, data.names) for term in terms(name, data.features))
    data = replace(data, X=lift(data.X, name), names=names, test=None, target=None)
    data.require_safe_scale("the lifted points")
    return data


def powers(term: Term) -> list[tuple[int, int]]:
    """Each feature in it, with its power."""
    return [(feature, len(list(repeats))) for feature, repeats in groupby(term)]


def _name(term: Term, names: tuple[str, ...]) -> str:
    factors = (names[feature] + f"^{power}" * (power > 1) for feature, power in powers(term))
    return "*".join(factors) or "|x|^2"
