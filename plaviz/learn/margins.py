"""The widest margin of separable points."""

from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.hulls import by_working_set, nearest_mix, through

AGREEMENT = 1e-4  # how close the margin's lower and upper bounds must be, relatively


class Margin(NamedTuple):
    u: Floats  # the unit vector that maximises the least of y·u·x
    width: float  # that least value, ρ


def _shortest_solution(signed: Floats) -> Floats | None:
    """The shortest w with signed·w ≥ 1, or None if rounding makes the answer doubtful."""
    mix = nearest_mix(signed)
    if mix is None or not (w := through(signed[mix > 0])).any():
        return None
    lower, upper = (signed @ w).min() / np.linalg.norm(w), np.linalg.norm(mix @ signed)
    return w if lower > 0 and abs(upper - lower) <= AGREEMENT * lower else None


def widest_margin(signed: Floats) -> Margin | None:
    w = by_working_set(signed, lambda rows: _shortest_solution(signed[rows]))
    if w is None:
        return None
    u = w / np.linalg.norm(w)
    return Margin(u, float((signed @ u).min()))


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
