"""A list of w's, as the events of a trainer. Each update's point is worked out from its change."""

from collections.abc import Iterator
from numbers import Real
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats
from plaviz.errors import PlavizError, tell
from plaviz.learn.models import model_for
from plaviz.learn.models.model import Model
from plaviz.learn.settings import Training
from plaviz.learn.steps import points_that_push
from plaviz.learn.update import CLOSE, Update


def is_a_w(event: Any) -> bool:
    if hasattr(event, "shape"):
        return bool(np.ndim(event) and event.dtype != object)
    return isinstance(event, list | tuple) and all(isinstance(each, Real) for each in event)


def as_weights(event: Any, number: int, sizes: tuple[int, ...]) -> Floats:
    w = np.array(event, float).ravel() if is_a_w(event) else np.empty(0)
    if len(w) not in sizes or not (np.abs(w) <= limits.MAGNITUDE).all():
        raise PlavizError(f"w number {number} needs {sizes[-1]} finite weights, not {event!r:.60}")
    return w


def shown_settings(opening: list[Floats], data: Dataset, known: dict[str, Any]) -> dict[str, Any]:
    """What the first w's show of the bias, the start and η, where those are not `known`."""
    bias = len(opening[0]) > data.features
    model = model_for(data, Training(bias=bias))
    start = np.array(known.get("w0") or model.w0)
    if len(start) != len(opening[0]):
        raise PlavizError(f"each w needs {len(start)} weights, as the starting one has")
    first, second = opening[0], opening[-1]
    # A first step with a slip in it must not pass for a start.
    could_be_step = _factor(model, first, slice(int(bias), None)) is not None or not first.any()
    if "w0" not in known and not could_be_step and (_factor(model, second - first) or 0) > 0:
        tell("the first w is no push from 0, so it is taken as the start")
        start = first
    eta = _factor(model, second - first if np.array_equal(first, start) else first - start)
    shown = {"bias": bias, "w0": tuple(start.tolist())}
    return shown | ({"eta": eta} if "eta" not in known and eta and eta > 0 else {})


def _factor(model: Model, change: Floats, among: slice = slice(None)) -> float | None:
    """A c for which change = c·y·x at some point: 1 if that fits, or else the largest."""
    pushes, change = model.pushes[:, among], change[among]
    sizes = np.einsum("ij,ij->i", pushes, pushes)
    factors = pushes @ change / np.where(sizes, sizes, 1)
    errors = np.abs(factors[:, None] * pushes - change).max(axis=1, initial=0)
    fitting = factors[errors <= CLOSE * np.abs(change).max()]
    if not fitting.size:
        return None
    return 1.0 if np.isclose(fitting, 1).any() else float(f"{fitting.max():.6g}")


def events_of(history: Iterator[Any], model: Model) -> Iterator[Update]:
    old = model.w0
    for number, event in enumerate(history, 1):
        new = as_weights(event, number, (len(old),))
        if (new != old).any():
            x, y = model.example(index := _point_behind(model, old, new - old))
            yield Update(index, x, int(y), old, new)
            old = new


def _point_behind(model: Model, old: Floats, change: Floats) -> int:
    """One whose push it is or, failing that, the mistake whose push is most like it."""
    if (exact := points_that_push(model, change)).size:
        return int(exact[model.mistakes(old, exact).argmax()])
    mistakes = model.mistakes(old)
    unlike = np.abs(np.abs(model.pushes) - np.abs(change)).sum(axis=1)
    return int(np.where(mistakes | ~mistakes.any(), unlike, np.inf).argmin())
