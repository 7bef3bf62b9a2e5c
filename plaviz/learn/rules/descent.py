"""Stochastic gradient descent, for a rule that gives only a loss and its push."""

import math
from collections.abc import Generator

from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.picks import BadPick, forced_picks
from plaviz.learn.rules.rule import Rule
from plaviz.learn.settings import ORDERS_IN_PASSES
from plaviz.learn.update import OUT_OF_EPOCHS, Ending, Push, Pushes

EPOCHS_WITHOUT_GAIN = 5


class Descent(Rule):
    """Visit every point in turn, until the mean loss of a pass stops improving."""

    orders = ORDERS_IN_PASSES
    own_settings = ("tol", "descent_epochs")

    def train(self, model: Model, passes: Passes) -> Pushes:
        w, eta = model.w0, model.eta

        def visit(indices: list[int]) -> Generator[Push, None, float]:
            """Let each of these points push, and return their mean loss."""
            nonlocal w
            total = 0.0
            for index in indices:
                x, y = model.example(index)
                margin = y * model.score(w, index)
                total += self.loss(margin)
                if push := self.push(margin):
                    w_old, w = w, w + eta * push * y * x
                    yield Push(index, eta * push, w_old, w)
            return total / max(len(indices), 1)

        for position, index in forced_picks(model):
            if not self.would_push(model, w, index):
                pushing = [each for each in range(len(model)) if self.would_push(model, w, each)]
                raise BadPick(model, position, pushing)
            yield from visit([index])

        order = passes.order(len(model)).tolist()
        best, without_gain = math.inf, 0
        while passes.begun < passes.most:
            passes.begun += 1
            loss = yield from visit(order)
            without_gain = without_gain + 1 if loss > best - model.settings.tol else 0
            best = min(best, loss)
            if without_gain == EPOCHS_WITHOUT_GAIN:
                return Ending("stalled", "loss")
        return OUT_OF_EPOCHS
