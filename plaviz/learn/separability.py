"""Whether some w has y·w·x > 0 at every point. Either answer rests on evidence that is checked."""

from typing import Literal, NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint
from plaviz.learn.hulls import by_working_set, nearest_mix, through

EPSILON, TINY = np.finfo(float).eps, np.finfo(float).tiny
SUM_ERROR = 16 * EPSILON  # relative to a sum's terms
POLISHES = 6
WIDE = 100  # features


class Points(NamedTuple):
    signed: Floats  # y·x
    doubt: Floats  # how far rounding may have moved each of those numbers

    def are_separated_by(self, w: Floats) -> bool:
        return bool((self.signed @ w > self.doubt @ np.abs(w)).all())

    def cancel(self, rows: Indices, mix: Floats) -> bool:
        """Whether that mix of the y·x is 0, so that no w can be positive on them all.

        With a bias, this is a point in both classes' convex hulls.
        """
        left_over = np.abs(mix @ self.signed[rows])
        return bool(mix.any() and (mix >= 0).all() and (left_over <= mix @ self.doubt[rows]).all())


class Overlap(NamedTuple):
    """The proof that no w separates: these shares of these points' y·x add up to 0."""

    indices: Indices
    mix: Floats


Separation = Literal[True] | Overlap | None


def separation(X: Floats, y: Floats, bias: bool) -> Separation:
    """None if neither a separator nor a proof that there is none stands up to its check."""
    written = np.abs(X)
    if bias:  # centring changes no answer, and saves the digits that an offset would take
        X = np.c_[np.ones(len(X)), X - np.median(X, axis=0)]
        written = np.c_[np.zeros(len(X)), written]
    if (zeros := np.flatnonzero(~X.any(axis=1))).size:
        return Overlap(zeros[:1], np.ones(1))
    points = Points(y[:, None] * X, EPSILON * written + SUM_ERROR * np.abs(X))
    basis = _even_basis(points)
    if not basis.size:
        return None
    even = points.signed @ basis
    lengths = np.abs(even).max(axis=1).clip(TINY)
    even /= lengths[:, None]
    if X.shape[1] > WIDE and points.are_separated_by(basis @ _rough_separator(even)):
        return True
    overlap: Overlap | None = None

    def solve(rows: Indices) -> Floats | None:
        nonlocal overlap
        mix = nearest_mix(even[rows])
        if mix is None:
            return None
        support = rows[mix > 0]
        if np.abs(mix @ even[rows]).max() < 1e-6:  # near enough to 0 to be worth a closer look
            overlap = _hulls_meet(points, rows, mix / lengths[rows])
        w = through(even[support])
        return w if not overlap and (even[support] @ w > 0.5).all() else None

    w = by_working_set(even, solve)
    if w is not None and points.are_separated_by(basis @ w):
        return True
    return overlap


def _even_basis(points: Points) -> Floats:
    """A basis in which the points spread evenly, as the solver fails on badly scaled ones."""
    checkpoint()
    sizes = np.abs(points.signed).max(axis=0)
    sizes[sizes == 0] = 1
    scaled = points.signed / sizes
    lengths = np.abs(scaled).max(axis=1, keepdims=True)
    _, spreads, axes = np.linalg.svd(np.linalg.qr(scaled / lengths, "r"), full_matrices=False)
    # Where one column follows from others, the spread that is left is only rounding.
    real = spreads > np.abs(axes) @ np.linalg.norm(points.doubt / sizes / lengths, axis=0)
    return np.asarray(axes[real].T / spreads[real] / sizes[:, None])


def _rough_separator(even: Floats) -> Floats:
    """Descend the squared hinge loss. With many features, that finds a wide gap far sooner."""
    from scipy.optimize import minimize

    def loss_and_slope(w: Floats) -> tuple[float, Floats]:
        checkpoint()
        shortfalls = np.maximum(1 - even @ w, 0)
        return shortfalls @ shortfalls / 2, -shortfalls @ even

    start, options = np.zeros(even.shape[1]), {"maxiter": 150}
    return np.asarray(
        minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options=options).x
    )


def _hulls_meet(points: Points, rows: Indices, mix: Floats) -> Overlap | None:
    """Polish the solver's mix on the numbers as given, until it passes the check or will not."""
    for _ in range(POLISHES):
        real = mix > EPSILON * mix.max()
        rows, mix = rows[real], mix[real] / mix[real].sum()
        if points.cancel(rows, mix):
            return Overlap(rows, mix)
        # Each share changes in proportion, and each sum counts against its own doubt, so that
        # the small ones come out as exactly as the large.
        terms = (mix[:, None] * points.signed[rows] / (mix @ points.doubt[rows]).clip(TINY)).T
        system = np.vstack([terms * SUM_ERROR, mix])
        mix = mix - mix * np.linalg.lstsq(system, np.r_[system[:-1].sum(axis=1), 0])[0]
    return None
