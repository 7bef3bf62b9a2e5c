"""The perceptron learning algorithm."""

import math

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes, search_for
from plaviz.learn.rules.rule import Rule
from plaviz.learn.update import CONVERGED, OUT_OF_EPOCHS, ROUNDING, Push, Pushes


class Perceptron(Rule):
    name = "perceptron"
    hunts_mistakes = has_guarantee = True

    def train(self, model: Model, passes: Passes) -> Pushes:
        w, eta = model.w0, model.eta
        search = search_for(model, passes)

        while (index := search.next_mistake(w)) is not None:
            if passes.are_used_up:
                return OUT_OF_EPOCHS
            x, y = model.pushing(w, index)
            w_new = w + eta * y * x
            if eta != 1:
                w_new = as_on_paper(w_new, eta, x)
            yield Push(index, eta, w, w_new)
            w = w_new

        return CONVERGED

    def loss(self, margin: float) -> float:
        return max(0.0, -margin)

    def push(self, margin: float) -> float:
        return float(margin <= 0)


def as_on_paper(w: Floats, eta: float, x: Floats) -> Floats:
    """A weight that is a whole number of η's on paper is made exactly that.

    Otherwise the rounding in 0.1 + 0.1 + 0.1 would build up, and η could change the picks.
    """
    if math.log2(eta).is_integer():  # halving and doubling leave no rounding
        return w
    count = w / eta
    whole = count.round()
    is_whole = np.abs(count - whole) <= ROUNDING * (np.abs(count) + np.abs(x))
    return np.where(is_whole, eta * whole + 0.0, w)


RULE = Perceptron()
