"""Stochastic gradient descent, for a rule that gives only a loss and its push."""

import math
from collections.abc import Generator

from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.picks import BadPick, forced_picks
from plaviz.learn.rules.rule import Rule
from plaviz.learn.settings import ORDERS_IN_PASSES
from plaviz.learn.update import DIVERGED, OUT_OF_EPOCHS, Ending, Push, Pushes

EPOCHS_WITHOUT_GAIN = 5
RUNAWAY = 1e6  # a push this many times the hardest at the start has run away
LONGEST_CHANGE = 1e140  # of w in one update, so that ‖w‖² cannot overflow


class Descent(Rule):
    """Visit every point in turn, until the mean loss of a pass stops improving."""

    orders = ORDERS_IN_PASSES
    own_settings = ("tol", "descent_epochs")
    picks_before_passes = True

    def train(self, model: Model, passes: Passes) -> Pushes:
        w, eta, runaway = model.w0, model.eta, self._runaway_push(model)

        def visit(indices: list[int]) -> Generator[Push, None, float]:
            """Let these points push, and return their mean loss: infinite, if w runs away."""
            nonlocal w
            total = 0.0
            for index in indices:
                x, y = model.example(index)
                margin = y * model.score(w, index)
                push = self.push(margin)
                if abs(push) > runaway:
                    return math.inf
                total += self.loss(margin)
                if push:
                    w_old, w = w, w + eta * push * y * x
                    yield Push(index, eta * push, w_old, w)
            return total / max(len(indices), 1)

        for position, index in forced_picks(model):
            if not self.would_push(model, w, index):
                pushing = [each for each in range(len(model)) if self.would_push(model, w, each)]
                raise BadPick(model, position, pushing)
            if (yield from visit([index])) == math.inf:
                return DIVERGED

        best, without_gain = math.inf, 0
        while passes.begun < passes.most:
            passes.begun += 1
            order = passes.order(len(model), passes.begun).tolist()
            loss = yield from visit(order)
            if loss == math.inf:
                return DIVERGED
            without_gain = without_gain + 1 if loss > best - model.settings.tol else 0
            best = min(best, loss)
            if without_gain == EPOCHS_WITHOUT_GAIN and not model.settings.makes_every_pass:
                has_diverged = self.diverges(model, _last_orders(passes, len(model)))
                return DIVERGED if has_diverged else Ending("stalled", "loss")
        return OUT_OF_EPOCHS

    def diverges(self, model: Model, order: list[int]) -> bool:
        """Whether passes in that order make w grow without end, however slowly."""
        return False

    def _runaway_push(self, model: Model) -> float:
        margins = model.y * model.scores(model.w0)
        extremes = float(margins.min(initial=0)), float(margins.max(initial=0))
        hardest = max(abs(self.push(margin)) for margin in extremes)
        unit_change = model.eta * float(model.lengths.max(initial=1))
        return min(RUNAWAY * hardest, LONGEST_CHANGE / unit_change)


def _last_orders(passes: Passes, count: int) -> list[int]:
    """The visits of the passes without gain. One stands for them all, if they are alike."""
    numbers = range(passes.begun - EPOCHS_WITHOUT_GAIN + 1, passes.begun + 1)
    distinct = numbers if passes.settings.is_reshuffled else numbers[:1]
    return [index for number in distinct for index in passes.order(count, number).tolist()]
