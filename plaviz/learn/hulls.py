"""The point of a convex hull that is nearest to 0. Separability and margins both come from it."""

from collections.abc import Callable

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.errand import checkpoint

WORKING_SET = 500


def nearest_mix(points: Floats) -> Floats | None:
    """Each point's share in the nearest point, by SciPy's non-negative least squares."""
    from scipy.optimize import nnls

    checkpoint()
    system = np.vstack([points.T / np.abs(points).max(), np.ones(len(points))])
    try:
        mix: Floats = nnls(system, np.eye(len(system))[-1], maxiter=50 * len(system))[0]
    except RuntimeError:
        return None
    return mix / mix.sum() if mix.any() else None


def through(support: Floats) -> Floats:
    """The shortest w with support·w = 1.

    The textbook takes w from the nearest point itself, which loses every digit in a thin gap.
    """
    return np.asarray(np.linalg.lstsq(support, np.ones(len(support)), rcond=1e-15)[0])


def by_working_set(signed: Floats, solve: Callable[[Indices], Floats | None]) -> Floats | None:
    """Solve signed·w ≥ 1 on a few rows, adding those that the answer violates until none is left.

    Only a handful of points decide the answer, so this is exact and far faster on large data.
    """
    size = WORKING_SET + 4 * signed.shape[1]
    working = np.arange(0, len(signed), len(signed) // size + 1)
    while (w := solve(working)) is not None:
        margins = signed @ w
        violated = np.setdiff1d(np.flatnonzero(margins < 1 - 1e-9), working)
        if not violated.size:
            return w
        working = np.r_[working, violated[np.argsort(margins[violated])[:size]]]
    return None
