"""A student's own trainer, as a rule with no guarantee."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats
from plaviz.errors import PlavizError, tell
from plaviz.learn.marking import Marking, mark, never_ends
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.rounding import Given
from plaviz.learn.rules.rule import Rule
from plaviz.learn.run import Run
from plaviz.learn.update import CLOSE, CONVERGED, Ending, Push, Pushes, Update

COPY_ADVICE = (
    "update {} gives an array that your trainer has also given for another w; if it changes w in "
    "place, as with w += y * x, take w_old = w.copy() first, and yield w.copy() as w_new"
)


def _fields(event: Any) -> Any:
    if isinstance(event, dict):
        return [event[name] for name in Update._fields]
    return [getattr(event, name) for name in Update._fields] if hasattr(event, "w_new") else event


def _as_update(event: Any, number: int) -> tuple[Update, Any, Any]:
    """Copy one event: an object, a dict or a tuple. Its own w_old and w_new come with it."""
    try:
        index, x, y, *weights = _fields(event)
        x, old, new = (np.array(each, float).ravel() for each in (x, *weights))
        return Update(int(index), x, int(y), old, new), weights[0], weights[1]
    except AttributeError, KeyError, TypeError, ValueError:
        raise PlavizError(
            f"update {number} must have {', '.join(Update._fields)}, not {event!r:.60}"
        ) from None


def _require_weights(update: Update, size: int, number: int) -> None:
    for w in (update.w_old, update.w_new):
        if len(w) != size or not (np.abs(w) <= limits.MAGNITUDE).all():
            raise PlavizError(f"update {number} needs {size} finite weights, bias first, not {w}")


def _factor(change: Floats, x: Floats, y: float) -> float:
    """The c > 0 in change = c·y·x, or NaN if there is none."""
    if not x.any():
        return math.nan
    factor = float(y * change @ x / (x @ x))
    along = np.allclose(change, factor * y * x, 0, CLOSE * np.abs(change).max())
    return float(f"{factor:.9g}") if along and factor > 0 else math.nan


def revealed_settings(first_event: Any, data: Dataset) -> dict[str, Any]:
    """Whether there is a bias, where the run starts and, if it shows, the learning rate."""
    first = _as_update(first_event, 1)[0]
    bias = len(first.w_old) != data.features
    _require_weights(first, data.features + bias, 1)
    settings = {"bias": bias, "w0": tuple(first.w_old.tolist())}
    if 0 <= first.index < len(data):
        x = np.r_[np.ones(int(bias)), data.X[first.index]]
        eta = _factor(first.w_new - first.w_old, x, data.y[first.index])
        if limits.ETA[0] <= eta <= limits.ETA[1]:
            settings["eta"] = eta
    return settings


def _require_point(update: Update, model: Model, number: int) -> None:
    index, size = update.index, model.data.features
    if not 0 <= index < len(model):
        raise PlavizError(f"update {number} has index {index}; use 0 to {len(model) - 1}")
    if len(update.x) < size or not np.allclose(update.x[-size:], model.data.X[index]):
        raise PlavizError(
            f"update {number} has x = {update.x}, but the point with index {index} is "
            f"{model.example(index)[0]}; index counts from 0, and x is bias first"
        )


class Own(Rule):
    """Its events are checked and passed on. The loss is that of the rule that it is meant to be."""

    name = "own"
    decides = ("rule", "order", "seed", "eta", "picks", "max_epochs")
    is_repeatable = False

    def __init__(self, events: Iterable[Any], meant: Rule, any_order: bool) -> None:
        self._events, self._meant, self._any_order = events, meant, any_order
        self.hunts_mistakes = meant.hunts_mistakes

    def train(self, model: Model, passes: Passes) -> Pushes:
        w, last_given, advised = model.w0, None, False
        for number, event in enumerate(self._events, 1):
            update, given_old, given_new = _as_update(event, number)
            _require_point(update, model, number)
            _require_weights(update, len(w), number)
            is_stale = given_new is last_given and np.array_equal(update.w_new, w)
            if (given_old is given_new or is_stale) and not advised:
                advised = True
                tell(COPY_ADVICE.format(number))
            w_old = w if np.array_equal(update.w_old, w) else update.w_old
            w, last_given = update.w_new, given_new
            yield Push(update.index, _factor(w - w_old, *model.example(update.index)), w_old, w)
        return Ending("stalled", "trainer") if model.errors(w) else CONVERGED

    def marking(self, run: Run) -> Marking:
        weights, cause = run.weights[1:], run.ending.cause
        gave_up_rightly = cause == "trainer" and len(run) > 0 and never_ends(run.model)
        is_cut = gave_up_rightly or cause not in ("trainer", "no_mistakes")
        marking = mark(run.model, weights, self._any_order, is_cut)
        # An event that changes nothing is no step to the marking, but has its number on screen.
        numbers = [*(Given(run.model, weights).lines + 1).tolist(), len(run) + 1]
        return marking._replace(
            first_wrong=marking.first_wrong and numbers[marking.first_wrong - 1],
            next_wrong=marking.next_wrong and numbers[marking.next_wrong - 1],
        )

    def loss(self, margin: float) -> float:
        return self._meant.loss(margin)

    def push(self, margin: float) -> float:
        return self._meant.push(margin)
