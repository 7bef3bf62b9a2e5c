"""Whether some w has y·w·x > 0 at every point. Either answer rests on evidence that is checked."""

from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint
from plaviz.learn.hulls import by_working_set, nearest_mix, through

EPSILON = np.finfo(float).eps
SUM_ERROR = 16 * EPSILON  # relative to a sum's terms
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


def is_separable(X: Floats, y: Floats, bias: bool) -> bool | None:
    """None if neither a separator nor a proof that there is none stands up to its check."""
    written = np.abs(X)
    if bias:  # centring changes no answer, and saves the digits that an offset would take
        X = np.c_[np.ones(len(X)), X - np.median(X, axis=0)]
        written = np.c_[np.zeros(len(X)), written]
    if not X.any(axis=1).all():
        return False
    points = Points(y[:, None] * X, EPSILON * written + SUM_ERROR * np.abs(X))
    basis = _even_basis(points)
    if not basis.size:
        return None
    even = points.signed @ basis
    even /= np.abs(even).max(axis=1, keepdims=True).clip(np.finfo(float).tiny)
    if X.shape[1] > WIDE and points.are_separated_by(basis @ _rough_separator(even)):
        return True
    overlap = False

    def solve(rows: Indices) -> Floats | None:
        nonlocal overlap
        mix = nearest_mix(even[rows])
        if mix is None:
            return None
        support = rows[mix > 0]
        # A tiny share may be the solver's rounding, or the depth of a thin overlap.
        main = rows[mix > 1e-11 * mix.max()]
        overlap = _hulls_meet(points, main) or (
            len(main) < len(support) and _hulls_meet(points, support)
        )
        w = through(even[support])
        return w if not overlap and (even[support] @ w > 0.5).all() else None

    w = by_working_set(even, solve)
    if w is not None and points.are_separated_by(basis @ w):
        return True
    return False if overlap else None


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


def _hulls_meet(points: Points, rows: Indices) -> bool:
    """Work out the mix of those rows again, on the numbers as given, and check it."""
    system = points.signed[rows] / points.doubt[rows].max(axis=0).clip(np.finfo(float).tiny)
    lengths = np.abs(system).max(axis=1)
    system = np.vstack([system.T / lengths, np.ones(len(rows))])
    inverse, wanted, mix = np.linalg.pinv(system), np.eye(len(system))[-1], np.zeros(len(rows))
    for _ in range(3):  # each round mends the rounding of the last
        mix += inverse @ (wanted - system @ mix)
    return points.cancel(rows, mix / lengths)
