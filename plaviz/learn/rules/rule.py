"""What every rule provides."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from plaviz.data.dataset import Floats
from plaviz.learn.focus import Focus
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.settings import ORDERS
from plaviz.learn.update import Pushes

if TYPE_CHECKING:
    from plaviz.learn.marking import Marking
    from plaviz.learn.run import Run


class Rule(ABC):
    """A point's margin is y·w·x, which is positive on the right side of the boundary."""

    name: str  # also its section in the phrase books
    orders: tuple[str, ...] = ORDERS
    own_settings: tuple[str, ...] = ()  # those that only some rules have a use for
    decides: tuple[str, ...] = ()  # settings that it overrules, so that no picture states them
    hunts_mistakes = False  # only mistakes push, and it ends when none is left
    has_guarantee = False  # the convergence proof holds, and a repeated state repeats for ever
    takes_all = False  # every mistake pushes at once, so a pass is one visit and one update
    picks_before_passes = False  # forced picks are no part of a pass
    aim = 0.0  # the margin at which a point stops pushing forward, if that is off the boundary
    is_repeatable = True  # it can be run again, as after an edit

    @abstractmethod
    def train(self, model: Model, passes: Passes) -> Pushes:
        """Yield each update, and return how it ended."""

    @abstractmethod
    def loss(self, margin: float) -> float:
        """What the rule descends, for one point."""

    @abstractmethod
    def push(self, margin: float) -> float:
        """Minus the slope of the loss: w ← w + η·push·y·x."""

    def focus(self, model: Model, w: Floats, index: int) -> Focus:
        """What the update that starts from w, at that point, is about."""
        return model.focus(w, index)

    def marking(self, run: Run) -> Marking | None:
        """Whether its run is right, if that can be in doubt."""
        return None

    def steady_eta(self, model: Model) -> float:
        """An η at which it surely does not diverge."""
        return math.inf

    def would_push(self, model: Model, w: Floats, index: int) -> bool:
        if self.hunts_mistakes:
            return model.is_wrong(w, index)
        return bool(self.push(model.y[index] * model.score(w, index)))
