"""The details in which courses differ."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plaviz import limits
from plaviz.data.settings import Classing
from plaviz.errors import Clash
from plaviz.learn.rules import RULES, rule_named
from plaviz.options import SEED, SWITCH, choice, option, real, several, whole

if TYPE_CHECKING:
    from plaviz.learn.rules.rule import Rule

ORDERS = ("cycle", "first", "shuffle", "reshuffle", "random")
ORDERS_IN_PASSES = ("cycle", "shuffle", "reshuffle")
TIES = ("mistake", "negative", "positive")
MAPS = ("circle", "product", "quadratic", "cubic")
KERNELS = ("linear", "poly", "rbf")
PERCEPTRON_UPDATES = 1_000
EPOCHS = whole(1, limits.UPDATES)
WEIGHT = real(-limits.MAGNITUDE, limits.MAGNITUDE)
WEIGHTS = several(WEIGHT, "finite numbers, bias first, such as -1,2,3", "B,W1,W2", 1)


@dataclass(frozen=True)
class Training(Classing):
    """Training"""

    rule: str = option("perceptron", choice(*RULES), "how the points push w")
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
    average: bool = option(False, SWITCH, "answer with the mean of w over every visit")
    patience: int | None = option(
        None, whole(1, limits.UPDATES), "stop after N updates without a better w"
    )
    tol: float = option(0.001, real(0, 1e6), "descent: the least gain in an epoch's loss")
    descent_epochs: int = option(1_000, EPOCHS, "descent: the limit without --max-epochs")
    map: str = option("none", choice("none", *MAPS), "lift the points with more features")
    kernel: str = option("none", choice("none", *KERNELS), "learn in the dual form")
    degree: int = option(2, whole(1, 10), "the power in the poly kernel, (x·z + 1)^N")
    gamma: float = option(1.0, real(*limits.ETA), "the rbf kernel's exp(−X·‖x − z‖²)")

    def __post_init__(self) -> None:
        super().__post_init__()
        if clash := next(self._clashes(), None):
            raise Clash(*clash)

    def _clashes(self) -> Iterator[tuple[str, str, str]]:
        rule, with_rule = self.chosen_rule, f"with the {self.rule} rule"
        if self.order not in rule.orders:
            advice = f"use one of {', '.join(rule.orders)}"
            advice = "it takes all the points at once" if rule.takes_all else advice
            yield "order", "rule", f"cannot be {self.order!r} {with_rule}; {advice}"
        if self.picks and rule.takes_all:
            yield "picks", "rule", f"cannot be forced {with_rule}, where all mistakes push at once"
        if self.average and not self.in_passes:
            advice = f"use --order {', '.join(ORDERS_IN_PASSES)}"
            yield "average", "order", f"needs passes, and --order {self.order} makes none; {advice}"
        if self.average and self.pocket:
            yield "average", "pocket", "and --pocket each choose the answer; give one of them"
        for name, is_on in (("kernel", self.is_dual), ("multiclass", self.multiclass)):
            if is_on and not rule.has_guarantee:
                yield name, "rule", f"is defined for --rule perceptron, and not {with_rule}"
        if self.is_dual and self.is_mapped:
            yield "kernel", "map", "and --map each lift the points; give one of them"
        if self.is_dual and self.multiclass:
            yield "kernel", "multiclass", "is for two classes; with --multiclass, use --map"
        if self.is_dual and self.w0:
            yield "w0", "kernel", "cannot be given with a kernel, where every α starts from 0"
        if self.multiclass and self.tie != "mistake":
            yield "tie", "multiclass", "is always a mistake with --multiclass, which has no sign"

    @property
    def is_mapped(self) -> bool:
        return self.map != "none"

    @property
    def is_dual(self) -> bool:
        return self.kernel != "none"

    @property
    def is_curved(self) -> bool:
        """Whether the boundary is flat only in another space than the features' own."""
        return self.is_mapped or self.kernel in ("poly", "rbf")

    @property
    def is_flat(self) -> bool:
        """Whether the boundary is one line or plane among the features themselves."""
        return not (self.is_curved or self.multiclass)

    @property
    def is_one_vector(self) -> bool:
        """Whether the weights are one w, with a component for each feature, lifted or not."""
        return not (self.is_dual or self.multiclass)

    @property
    def is_plain(self) -> bool:
        return self.is_one_vector and not self.is_mapped

    @property
    def makes_every_pass(self) -> bool:
        """The average goes on changing after w has stopped."""
        return self.average and self.max_epochs is not None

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
        return min(limits.UPDATES, limits.STORED_WEIGHTS // max(components, 1))
