"""A student's own trainer: its events, checked, and the settings that they reveal."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats, Indices
from plaviz.errors import PlavizError, tell
from plaviz.learn.problem import Problem
from plaviz.learn.update import Stop, Update, Updates, read_only

CLOSE = 1e-6  # relatively; a trainer may work in single precision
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
        x, old, new = (read_only(np.array(each, float).ravel()) for each in (x, *weights))
        return Update(int(index), x, int(y), old, new), weights[0], weights[1]
    except (AttributeError, KeyError, TypeError, ValueError):
        raise PlavizError(
            f"update {number} must have {', '.join(Update._fields)}, not {event!r:.60}"
        ) from None


def _require_weights(update: Update, size: int, number: int) -> None:
    for w in (update.w_old, update.w_new):
        if len(w) != size or not (np.abs(w) <= limits.MAGNITUDE).all():
            raise PlavizError(f"update {number} needs {size} finite weights, bias first, not {w}")


def push_factor(change: Floats, x: Floats, y: float) -> float | None:
    """The c > 0 in change = c·y·x, if there is one."""
    if not x.any():
        return None
    factor = float(y * change @ x / (x @ x))
    along = np.allclose(change, factor * y * x, 0, CLOSE * np.abs(change).max())
    return float(f"{factor:.9g}") if along and factor > 0 else None


def revealed_settings(first_event: Any, data: Dataset) -> dict[str, Any]:
    """Whether there is a bias, where the run starts and, if it shows, the learning rate."""
    first = _as_update(first_event, 1)[0]
    bias = len(first.w_old) != data.features
    _require_weights(first, data.features + bias, 1)
    settings = {"bias": bias, "w0": tuple(first.w_old.tolist())}
    if 0 <= first.index < len(data):
        x = np.r_[np.ones(int(bias)), data.X[first.index]]
        eta = push_factor(first.w_new - first.w_old, x, data.y[first.index])
        if eta and limits.ETA[0] <= eta <= limits.ETA[1]:
            settings["eta"] = eta
    return settings


def checked(problem: Problem, events: Iterable[Any]) -> Updates:
    w, last_given, advised = problem.w0, None, False
    for number, event in enumerate(events, 1):
        update, given_old, given_new = _as_update(event, number)
        index, size = update.index, problem.data.features
        if not 0 <= index < len(problem):
            raise PlavizError(f"update {number} has index {index}; use 0 to {len(problem) - 1}")
        _require_weights(update, len(problem.w0), number)
        if len(update.x) < size or not np.allclose(update.x[-size:], problem.data.X[index]):
            raise PlavizError(
                f"update {number} has x = {update.x}, but the point with index {index} is "
                f"{problem.X[index]}; index counts from 0, and x is bias first"
            )
        is_stale = given_new is last_given and np.array_equal(update.w_new, w)
        if (given_old is given_new or is_stale) and not advised:
            advised = True
            tell(COPY_ADVICE.format(number))
        w, last_given = update.w_new, given_new
        yield update
    return Stop("stalled", "trainer") if problem.errors(w) else Stop("converged", "no_mistakes")


def first_stray(problem: Problem, picks: Indices, weights: Floats) -> int | None:
    """The first update that does not add η·y·x for a point with y·w·x ≤ 0, as the proof needs."""
    old, signed = weights[:-1], problem.signed[picks]
    pushes = problem.eta * signed
    is_push = np.abs(weights[1:] - old - pushes) <= CLOSE * (np.abs(old) + np.abs(pushes))
    was_wrong = (old * signed).sum(axis=1) <= CLOSE * np.abs(old * signed).sum(axis=1)
    strays = np.flatnonzero(~(is_push.all(axis=1) & was_wrong))
    return int(strays[0]) + 1 if strays.size else None
