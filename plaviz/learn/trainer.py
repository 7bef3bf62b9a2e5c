"""Run a rule, or a student's own trainer, until a limit stops it."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Floats
from plaviz.errors import PlavizError
from plaviz.learn.descent import descent
from plaviz.learn.perceptron import perceptron
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training
from plaviz.learn.update import Stop, Update, Updates, read_only


def train(problem: Problem, settings: Training, own: Iterable[Any] | None = None) -> Updates:
    if own is not None:
        updates = _checked(problem, own)
    else:
        updates = (perceptron if settings.rule == "perceptron" else descent)(problem, settings)
    limit = settings.update_limit(len(problem.w0))
    fewest, waited = problem.errors(problem.w0) if settings.patience else 0, 0
    w = problem.w0
    for _ in range(limit):
        try:
            update = next(updates)
        except StopIteration as end:
            stop: Stop = end.value
            return stop
        yield update
        w = update.w_new
        if settings.patience:
            errors = problem.errors(w)
            fewest, waited = (errors, 0) if errors < fewest else (fewest, waited + 1)
            if waited == settings.patience:
                return Stop("stalled", "patience")
    if settings.rule == "perceptron" and not problem.errors(w):
        return Stop("converged", "no_mistakes")
    return Stop("limit", "updates")


def as_update(event: Any, number: int) -> Update:
    """Copy one event of a student's trainer: an object, a dict or a tuple of Update's fields."""
    names = Update._fields
    try:
        if isinstance(event, dict):
            event = [event[name] for name in names]
        elif hasattr(event, "w_new"):
            event = [getattr(event, name) for name in names]
        index, x, y, w_old, w_new = event
        x, w_old, w_new = (read_only(np.array(each, float).ravel()) for each in (x, w_old, w_new))
        return Update(int(index), x, int(y), w_old, w_new)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise PlavizError(
            f"update {number} must have {', '.join(names)}, not {event!r:.60}"
        ) from None


def require_weights(w: Floats, size: int, number: int) -> None:
    if len(w) != size or not (np.abs(w) <= limits.MAGNITUDE).all():
        raise PlavizError(f"update {number} needs {size} finite weights, bias first, not {w}")


def _checked(problem: Problem, events: Iterable[Any]) -> Updates:
    w = problem.w0
    for number, event in enumerate(events, 1):
        update = as_update(event, number)
        index, w = update.index, update.w_new
        if not 0 <= index < len(problem):
            raise PlavizError(f"update {number} has index {index}; use 0 to {len(problem) - 1}")
        for each in (update.w_old, w):
            require_weights(each, len(problem.w0), number)
        size = problem.data.features
        if len(update.x) < size or not np.allclose(update.x[-size:], problem.data.X[index]):
            raise PlavizError(
                f"update {number} has x = {update.x}, but the point with index {index} is "
                f"{problem.X[index]}; index counts from 0, and x is bias first"
            )
        yield update
    return Stop("stalled", "trainer") if problem.errors(w) else Stop("converged", "no_mistakes")
