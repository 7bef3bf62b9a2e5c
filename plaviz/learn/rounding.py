"""A trace as a student gives it: w's whose last digits may be rounded."""

from decimal import Decimal

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.models.model import Model
from plaviz.learn.update import CLOSE

MOST_OF_A_PUSH = 0.25  # however few digits are given, a larger error is no rounding
SAMPLE = 1_000  # points that show how large a push is
TYPED_DIGITS = 5_000  # past this many numbers, a program wrote them and nobody rounded


class Given:
    """Only the w's that differ from the one before: a table may have a line for every visit."""

    def __init__(self, model: Model, weights: Floats) -> None:
        differs = (weights != np.vstack([model.w0, weights])[:-1]).any(axis=1)
        self.lines = np.flatnonzero(differs)  # where each is among all that were given
        self.weights = weights = weights[differs]
        indices = range(0, len(model), len(model) // SAMPLE + 1)
        push = model.eta * np.abs([model.example(index)[0] for index in indices] or 0).mean(axis=0)
        rounded = np.minimum((1 - CLOSE) * _last_places(weights), MOST_OF_A_PUSH * push)
        self._slack = np.maximum(rounded, 10 * CLOSE * (np.abs(weights) / 10 + push))

    def __len__(self) -> int:
        return len(self.weights)

    def near(self, step: int, w: Floats) -> Mask:
        """For each component, whether the w of that step, from 0, may be a rounding of it."""
        return np.asarray(np.abs(self.weights[step] - w) <= self._slack[step])

    def agrees(self, step: int, old: Floats, change: Floats) -> Mask:
        """Whether that step is old + change, also if the rounded w was carried on.

        Given many changes, it answers for each.
        """
        carried = self.weights[step - 1] if step else old
        either = self.near(step, old + change) | self.near(step, carried + change)
        return np.asarray(either.all(axis=-1))


def _last_places(weights: Floats) -> Floats:
    """The value of each number's last digit. Beside decimals, a small whole 3 stands for 3.0."""
    if weights.size > TYPED_DIGITS:
        return np.zeros_like(weights)
    written = (Decimal(f"{value:.15g}").as_tuple().exponent for value in weights.flat)
    places = 10.0 ** np.minimum(np.fromiter(written, float), 0).reshape(weights.shape)
    is_short = (places == 1) & (np.abs(weights) < 100) & (places < 1).any()
    return np.where(is_short, 0.1, places)
