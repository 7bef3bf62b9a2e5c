"""Separability and margins, by SciPy's linear programming and non-negative least squares."""

from collections.abc import Callable

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errors import PlavizError

AGREEMENT = 1e-4  # how close the margin's lower and upper bounds must be, relatively
WORKING_SET = 500


def _by_working_set(signed: Floats, solve: Callable[[Indices], Floats | None]) -> Floats | None:
    """Solve signed·w ≥ 1 on a few rows, adding those that the answer violates until none is left.

    Only a handful of points decide the answer, so this is exact and far faster on large data.
    """
    size = WORKING_SET + 2 * signed.shape[1]
    working = np.arange(0, len(signed), len(signed) // size + 1)
    while (w := solve(working)) is not None:
        margins = signed @ w
        violated = np.setdiff1d(np.flatnonzero(margins < 1 - 1e-9), working)
        if not violated.size:
            return w
        working = np.r_[working, violated[np.argsort(margins[violated])[:size]]]
    return None


def is_separable(X: Floats, y: Floats, bias: bool) -> bool:
    from scipy.optimize import linprog

    # HiGHS fails on badly scaled data. No step here changes the answer: centring (with a bias),
    # an invertible change of basis, or a positive factor on a row.
    if bias:
        X = np.c_[np.ones(len(X)), X - np.median(X, axis=0)]
    signed = y[:, None] * X
    if not signed.any(axis=1).all():
        return False
    signed = signed[:, signed.any(axis=0)]
    signed = signed / np.abs(signed).max(axis=0)
    signed /= np.abs(signed).max(axis=1, keepdims=True)
    _, strengths, axes = np.linalg.svd(signed, full_matrices=False)
    real = strengths > 1e-13 * strengths[0]
    signed = signed @ (axes[real].T / strengths[real])
    signed /= np.linalg.norm(signed, axis=1, keepdims=True)

    def solve(rows: Indices) -> Floats | None:
        # Maximise the least margin over w in a box. That is always feasible and bounded, which
        # HiGHS settles more surely than a question of infeasibility.
        size = signed.shape[1]
        result = linprog(
            np.r_[np.zeros(size), -1.0],
            A_ub=np.c_[-signed[rows], np.ones(len(rows))],
            b_ub=np.zeros(len(rows)),
            bounds=[(-1e3, 1e3)] * size + [(None, None)],
            options={"dual_feasibility_tolerance": 1e-10},  # or it stops at w = 0 in a thin gap
        )
        if not result.success:
            raise PlavizError(f"the solver could not decide separability: {result.message}")
        w: Floats = result.x[:-1]
        least = (signed[rows] @ w).min()
        return w / least if least > 1e-9 else None

    return _by_working_set(signed, solve) is not None


def _shortest_solution(signed: Floats) -> Floats | None:
    """The shortest w with signed·w ≥ 1, or None if rounding makes the answer doubtful."""
    from scipy.optimize import nnls

    scale = np.abs(signed).max()
    system = np.vstack([signed.T / scale, np.ones(len(signed))])
    try:
        mix, _ = nnls(system, np.r_[np.zeros(signed.shape[1]), 1.0], maxiter=50 * len(system))
    except RuntimeError:
        return None
    # The textbook recovery of w from the residual loses all its digits on narrow margins.
    support = signed[mix > 0]
    w: Floats = np.linalg.lstsq(support, np.ones(len(support)), rcond=1e-15)[0]
    if not w.any():
        return None
    lower = (signed @ w).min() / np.linalg.norm(w)
    upper = np.linalg.norm(signed.T @ mix) / mix.sum()
    return w if lower > 0 and abs(upper - lower) <= AGREEMENT * lower else None


def widest_margin(signed: Floats) -> Floats | None:
    """The unit vector u that maximises the least of signed·u."""
    w = _by_working_set(signed, lambda rows: _shortest_solution(signed[rows]))
    return None if w is None else w / np.linalg.norm(w)


def support_vector_line(X: Floats, y: Floats) -> Floats | None:
    """The hard-margin support-vector w, bias first, with the bias outside the norm.

    Its normal is the shortest v with v·(p - n) ≥ 2 for every positive p and negative n. Only the
    pairs that turn out to matter are ever formed.
    """
    positive, negative = X[y > 0], X[y < 0]
    pairs = [(0, 0)]
    while True:
        left, right = np.transpose(pairs)
        v = _shortest_solution((positive[left] - negative[right]) / 2)
        if v is None:
            return None
        above, below = (positive - X[0]) @ v, (negative - X[0]) @ v
        worst = int(above.argmin()), int(below.argmax())
        if above.min() - below.max() >= 2 - 1e-9 or worst in pairs:
            return np.asarray(np.r_[-(above.min() + below.max()) / 2 - X[0] @ v, v])
        pairs.append(worst)
