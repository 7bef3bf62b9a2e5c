"""The details in which courses differ."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plaviz import limits
from plaviz.errors import OptionError
from plaviz.learn.rules import RULES, rule_named
from plaviz.options import SEED, SWITCH, Options, choice, option, real, several, whole

if TYPE_CHECKING:
    from plaviz.learn.rules.rule import Rule

ORDERS = ("cycle", "first", "shuffle", "reshuffle", "random")
ORDERS_IN_PASSES = ("cycle", "shuffle", "reshuffle")
TIES = ("mistake", "negative", "positive")
PERCEPTRON_UPDATES = 1_000
EPOCHS = whole(1, limits.UPDATES)
WEIGHT = real(-limits.MAGNITUDE, limits.MAGNITUDE)
WEIGHTS = several(WEIGHT, "finite numbers, bias first, such as -1,2,3", "B,W1,W2", 1)


@dataclass(frozen=True)
class Training(Options):
    """Training"""

    rule: str = option("perceptron", choice(*RULES), "the loss that each update descends")
    order: str = option("cycle", choice(*ORDERS), "how the next mistake is found")
    tie: str = option("mistake", choice(*TIES), "what w·x = 0 counts as")
    picks: tuple[int, ...] = option(
        (),
        several(whole(1, limits.CELLS), "row numbers from 1, such as 1,3,3", "ROWS"),
        "force the opening updates onto these rows",
    )
    w0: tuple[float, ...] | None = option(None, WEIGHTS, "the starting w, bias first (default: 0)")
    eta: float = option(1.0, real(*limits.ETA), "the learning rate")
    bias: bool = option(True, SWITCH, "give each point x0 = 1, so that w has a bias")
    seed: int = option(0, SEED, "the seed of shuffle, reshuffle and random")
    max_updates: int | None = option(
        None, whole(0, limits.UPDATES), "stop after N updates (default: 1,000 for the perceptron)"
    )
    max_epochs: int | None = option(None, EPOCHS, "stop after N passes over the points")
    pocket: bool = option(False, SWITCH, "keep the w with the fewest mistakes")
    patience: int | None = option(
        None, whole(1, limits.UPDATES), "stop after N updates without a better w"
    )
    tol: float = option(0.001, real(0, 1e6), "descent: the least gain in an epoch's loss")
    descent_epochs: int = option(1_000, EPOCHS, "descent: the limit without --max-epochs")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.order not in (orders := self.chosen_rule.orders):
            advice = f"use one of {', '.join(orders)}"
            raise OptionError(
                "order", f"cannot be {self.order!r} with the {self.rule} rule; {advice}"
            )

    @property
    def chosen_rule(self) -> Rule:
        return rule_named(self.rule)

    @property
    def in_passes(self) -> bool:
        """Whether the order visits every point in turn."""
        return self.order in ORDERS_IN_PASSES

    @property
    def is_seeded(self) -> bool:
        return self.order in ("shuffle", "reshuffle", "random")

    @property
    def is_reshuffled(self) -> bool:
        return self.order == "reshuffle"

    @property
    def has_visits(self) -> bool:
        """Whether the order looks at one point after another."""
        return self.order != "random"

    @property
    def epoch_limit(self) -> float:
        if self.max_epochs and self.in_passes:
            return self.max_epochs
        return (
            self.descent_epochs if "descent_epochs" in self.chosen_rule.own_settings else math.inf
        )

    def update_limit(self, components: int) -> int:
        """The most updates that a run may make, when w has that many components."""
        if self.max_updates is not None:
            stored = self.max_updates * components
            limits.require(stored, limits.STORED_WEIGHTS, "stored weights", "lower --max-updates")
            return self.max_updates
        if self.epoch_limit == math.inf:
            return max(PERCEPTRON_UPDATES, len(self.picks))
        return min(limits.UPDATES, limits.STORED_WEIGHTS // components)
