"""The slips that students make, and the marks that each leaves on a trace."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.models import model_for
from plaviz.learn.models.model import EVERY_POINT, Model
from plaviz.learn.rounding import Given
from plaviz.learn.run import Run
from plaviz.learn.settings import TIES
from plaviz.learn.steps import Steps, steps_of


class Slip(NamedTuple):
    kind: str  # sign, bias, tie, order, eta, start, notation, no_mistake, arithmetic, early, extra
    setting: str = ""  # the tie rule or the order that the whole trace follows
    row: int | None = None  # the point that was used instead


def _without_bias(change: Floats) -> Floats:
    return np.asarray(change * (np.arange(change.shape[-1]) > 0))


# What each of these slips makes of every push, if it is a habit.
HABITS: dict[str, Callable[[Floats], Floats]] = {"sign": np.negative, "bias": _without_bias}


def pushes(model: Model, w: Floats, among: Indices | None = None) -> tuple[Indices, Floats]:
    """The points that would move w, and the change that each would make."""
    rule, chosen = model.settings.chosen_rule, EVERY_POINT if among is None else among
    if rule.hunts_mistakes:
        factors = model.mistakes(w, chosen).astype(float)
    else:
        margins = model.y[chosen] * model.scores(w, chosen)
        factors = np.array([rule.push(margin) for margin in margins.tolist()])
    moving = np.flatnonzero(factors * model.lengths[chosen])
    indices = moving if among is None else among[moving]
    return indices, factors[moving, None] * model.pushes[indices]


def slip_of_the_whole(model: Model, given: Given, done: int, any_order: bool) -> Slip | None:
    """Another convention, under which every step is right. `done` are right as it is."""
    for slip, setting in _conventions(model, any_order):
        settings = replace(model.settings, picks=(), max_updates=len(given) + 1, **setting)
        steps = steps_of(Run(model_for(model.data, settings)))
        ends_there = len(steps.picks) == len(given)
        if steps.agreement(given) == len(given) and (ends_there or done < len(given)):
            return slip
    if model.bias and done < len(given) and len(given) > 1:
        right = steps_of(
            Run(model_for(model.data, replace(model.settings, max_updates=len(given))))
        )
        for weights in _rearranged(given.weights):
            if right.agreement(Given(model, weights)) == len(given):
                return Slip("notation")
    return None


def _conventions(model: Model, any_order: bool) -> Iterator[tuple[Slip, dict[str, Any]]]:
    settings = model.settings
    if settings.chosen_rule.hunts_mistakes:
        ties = [tie for tie in TIES if tie != settings.tie]
        others = [order for order in ("cycle", "first") if order != settings.order]
        for order in [settings.order, *others] if any_order else [settings.order]:
            yield from ((Slip("tie", tie), {"tie": tie, "order": order}) for tie in ties)
        yield from ((Slip("order", order), {"order": order}) for order in others if not any_order)
    if settings.eta != 1:
        yield Slip("eta"), {"eta": 1.0}
    if model.w0.any():
        yield Slip("start"), {"w0": None}


def _rearranged(weights: Floats) -> Iterator[Floats]:
    """With the bias at the other end, or written as a threshold."""
    flip = np.r_[-1.0, np.ones(weights.shape[1] - 1)]
    yield weights * flip
    for way in (1, -1):
        yield from (np.roll(weights * each, way, axis=1) for each in (1.0, flip))
    yield np.roll(weights, 1, axis=1) * flip


def slip_in_step(model: Model, given: Given, step: int, right: Steps) -> tuple[Slip, int | None]:
    """What went wrong in that step, from 0, and the point that it seems to have used."""
    old, due = right.weights[step], right.picks[step] if step < len(right.picks) else None
    if step == len(given):
        return Slip("early" if model.scores(old)[model.mistakes(old)].any() else "tie"), due
    push = np.zeros_like(old) if due is None else right.weights[step + 1] - old
    if due is not None and given.agrees(step, old, -push):
        return Slip("sign"), due
    if due is not None and model.bias and given.agrees(step, old, _without_bias(push)):
        return Slip("bias"), due
    if (others := np.flatnonzero(given.agrees(step, old, model.pushes))).size:
        index = int(others[model.mistakes(old, others).argmax()])
        return Slip(_for_a_pick(model, old, index, due), row=int(model.data.rows[index])), index
    if due is None:
        return Slip("extra"), None
    return Slip(_for_a_sum(model, given, step, old, push)), due


def _for_a_pick(model: Model, old: Floats, index: int, due: int | None) -> str:
    """The slip, where the sum is right but for another point."""
    if not model.is_wrong(old, index):
        return "no_mistake" if model.score(old, index) else "tie"
    if due is None:
        return "extra"
    return "tie" if old.any() and not model.score(old, due) else "order"


def _for_a_sum(model: Model, given: Given, step: int, old: Floats, push: Floats) -> str:
    """The slip, where the point is right but the sum is not."""
    is_right = given.near(step, old + push)
    if (is_right | given.near(step, old - push) | given.near(step, -old - push)).all():
        return "sign"
    if model.bias and not given.weights[:, 0].any() and (is_right[1:].all() or not push[1:].any()):
        return "bias"
    factor = float((given.weights[step] - old) @ push / (push @ push))
    # One wrong number is no evidence of a rate, though a rate near 1 may fit it.
    is_scaled = factor > 0 and (~is_right).sum() > 1 and given.agrees(step, old, factor * push)
    return "eta" if is_scaled else "arithmetic"
