"""Points from Python: arrays, lists and data frames."""

from dataclasses import replace
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats, numbered
from plaviz.data.labels import class_key, read_labels
from plaviz.data.read import select, to_dataset
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table
from plaviz.errors import PlavizError, counted


def from_python(X: Any, y: Any, reading: Reading, bias: bool = True) -> tuple[Dataset, str]:
    """Return the points, and a line on anything left out. `y` may name a data frame's column."""
    if hasattr(X, "columns"):
        table = _frame_table(X, y)
        label = y if isinstance(y, str) else reading.label if y is None else table.columns[-1].name
        classes = reading.classes or _signs_only(
            table.column(label, "label").cells if label else ()
        )
        selection = select(table, replace(reading, label=label, classes=classes), bias)
        return to_dataset(selection), "; ".join(table.notes)
    if y is None:
        raise PlavizError("y is missing: give one label for each row of X")
    points, labels = _matrix(X), _vector(y, len(X))
    points = narrowed(numbered(points, labels), Reading(features=reading.features)).X
    note = ""
    if bias and points.shape[0] > 3 and points.shape[1] > 1 and (points[:, 0] == 1).all():
        points, note = points[:, 1:], "column 1 of X is all 1, and serves as x0"
    if reading.classes is None and labels.dtype.kind in "if" and (np.abs(labels) == 1).all():
        return numbered(points, labels.astype(float)), note

    table = Table("y", [Column(1, "", _cells(labels))])
    found = read_labels(table, "1", reading.classes or _signs_only(table.columns[0].cells))
    if np.isnan(found.y).any():
        raise PlavizError(f"y, row {np.isnan(found.y).argmax() + 1}: the label is missing")
    kept = found.y != 0
    data = numbered(points[kept], found.y[kept])
    return replace(data, rows=np.flatnonzero(kept) + 1, classes=found.classes), note


def _signs_only(cells: Any) -> tuple[str, str] | None:
    """Labels of ±1 say which class they are, so one class is enough."""
    values = set(cells)
    signs = 0 < len(values) <= 2 and {class_key(cell)[0] for cell in values} <= {-1, 1}
    return ("-1", "1") if signs and not values & {"True", "true"} else None


def _matrix(X: Any) -> Floats:
    try:
        if np.iscomplexobj(X):
            raise ValueError("they are complex")
        points = np.asarray(X, dtype=float)
    except (ValueError, TypeError) as error:
        raise PlavizError(f"X must be rows of numbers, all of one length: {error}") from None
    if points.ndim == 1:
        points = points[:, None]
    if points.ndim != 2 or not points.size:
        raise PlavizError(f"X must have a row for each point, not the shape {points.shape}")
    limits.require_features(points.shape[1])
    limits.require_table(len(points), points.shape[1] + 1)
    if not np.isfinite(points).all():
        row, column = np.argwhere(~np.isfinite(points))[0]
        value = points[row, column]
        raise PlavizError(f"X, row {row + 1}, column {column + 1}: {value} is not a finite number")
    return points.copy()  # a lazy run must not follow later changes to the caller's array


def _vector(y: Any, count: int) -> Any:
    labels = np.asarray(y)
    if labels.shape not in ((count,), (count, 1)):
        raise PlavizError(f"X has {counted(count, 'row')}, but y has the shape {labels.shape}")
    return labels.ravel()


def _cells(values: Any) -> list[str]:
    texts = map(str, np.asarray(values).tolist())
    return ["" if text in ("nan", "None", "<NA>", "NaT") else text.strip() for text in texts]


def _frame_table(frame: Any, y: Any) -> Table:
    if not len(frame) or len(set(frame.columns)) < len(frame.columns):
        raise PlavizError("the data frame needs rows, and a different name for each column")
    limits.require_table(len(frame), len(frame.columns))
    named = [(str(name), _cells(frame[name])) for name in frame.columns]
    if y is not None and not isinstance(y, str):
        named.append(("the labels", _cells(_vector(y, len(frame)))))
    return Table("the data frame", [Column(n, *column) for n, column in enumerate(named, 1)])


def narrowed(data: Dataset, reading: Reading) -> Dataset:
    """Apply `features` and `classes` to points that did not come from a table."""
    columns = [Column(number, name, ()) for number, name in enumerate(data.names, 1)]
    table = Table("the points", columns)
    if reading.features:
        chosen = [table.column(name, "features").number - 1 for name in reading.features]
        names = tuple(data.names[index] for index in chosen)
        data = replace(data, X=data.X[:, chosen], names=names, target=None)
    if reading.classes:
        table.columns = [Column(len(columns) + 1, "label", data.classes)]
        sign = read_labels(table, "label", reading.classes).y[1]
        target = None if data.target is None else sign * data.target
        classes = data.classes if sign > 0 else data.classes[::-1]
        data = replace(data, y=sign * data.y, classes=classes, target=target)
    if data.test is not None:
        data = replace(data, test=narrowed(data.test, reading))
    return data
