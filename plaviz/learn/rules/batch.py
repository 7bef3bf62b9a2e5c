"""The batch perceptron: w ← w + η·Σ y·x, over all the mistakes at once."""

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.focus import Focus, VectorFocus
from plaviz.learn.models.linear import Linear
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.rules.perceptron import Perceptron, as_on_paper
from plaviz.learn.update import CONVERGED, OUT_OF_EPOCHS, ROUNDING, Ending, Push, Pushes


class Batch(Perceptron):
    name, orders = "batch", ("cycle",)
    takes_all, has_guarantee = True, False

    def train(self, model: Model, passes: Passes) -> Pushes:
        w, eta = model.w0, model.eta
        while passes.begun < passes.most:
            passes.begun += 1
            if not (wrong := model.mistakes(w)).any():
                return CONVERGED
            if not (total := summed(model, wrong)).any():
                return Ending("stalled", "balance")
            w_new = as_on_paper(w + eta * total, eta, total)
            yield Push(int(wrong.argmax()), eta, w, w_new)
            w = w_new
        return OUT_OF_EPOCHS if model.errors(w) else CONVERGED

    def focus(self, model: Model, w: Floats, index: int) -> Focus:
        """The sum acts as one positive point, which w gets wrong as it does every term."""
        wrong = model.mistakes(w)
        focus = VectorFocus(summed(model, wrong), 1.0, lambda w: _total(model, w, wrong))
        focus.group = np.flatnonzero(wrong)
        return focus


def summed(model: Model, among: Mask) -> Floats:
    """Σ y·x, with 0 where that is 0 on paper."""
    assert isinstance(model, Linear)
    X = model.X[among]
    total = model.y[among] @ X
    return np.asarray(np.where(np.abs(total) <= ROUNDING * np.abs(X).sum(axis=0), 0.0, total))


def _total(model: Model, w: Floats, among: Mask) -> float:
    margins = (model.y * model.scores(w))[among]
    return float(total) if abs(total := margins.sum()) > ROUNDING * np.abs(margins).sum() else 0.0


RULE = Batch()
