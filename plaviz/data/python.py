"""Points from Python. Arrays and data frames have their types already, and are taken as given."""

from dataclasses import replace
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plaviz import limits
from plaviz.data.dataset import Dataset, Mask
from plaviz.data.held_out import with_test
from plaviz.data.points import select, to_dataset
from plaviz.data.roles.features import constant
from plaviz.data.roles.label import SIGNS
from plaviz.data.settings import Reading
from plaviz.data.sources import Files
from plaviz.data.table import Column, Table
from plaviz.errors import OptionError, PlavizError, counted

LABELS = "the labels"


def from_python(X: Any, y: Any, reading: Reading, bias: bool = True) -> tuple[Dataset, str]:
    """Return the points, and a line on anything left out. `y` may name a data frame's column."""
    is_frame = hasattr(X, "columns")
    if reading.label_file:
        raise OptionError("label_file", "applies only to data files; pass the labels as y")
    if reading.label and not (is_frame and y is None):
        raise OptionError("label", "names a data frame's column in place of y; give only one")
    table = _frame_table(X) if is_frame else _array_table(X)
    if is_frame and (y is None or np.isscalar(y)):
        wanted = reading.label if y is None else str(y)
    else:
        table.columns.append(_labels(y, len(table), len(table.columns) + 1))
        wanted = LABELS
    if reading.missing:
        table.columns = [column.without(reading.missing) for column in table.columns]
    table.label = label = table.column(wanted, "label") if wanted else None
    if label and not is_frame and not label.filled.all():
        raise PlavizError(f"y, row {label.filled.argmin() + 1}: the label is missing")

    others = [column for column in table.columns if column is not label]
    if reading.names and len(reading.names) == len(others):  # then `features` can use them
        for column, name in zip(others, reading.names, strict=True):
            column.name = name
        reading = replace(reading, names=None)
    # Labels of ±1 say which class they are, so one class is enough.
    is_signs = label and label.words is None and label.levels and set(label.levels) <= set(SIGNS)
    classes = reading.classes or (("-1", "+1") if is_signs else None)
    # In an array only a leading column of ones is x0, so that a student's own w keeps its layout.
    has_x0 = bias and (is_frame or (len(table) > 3 and constant(table.columns[0]) == 1))

    selection = select(table, replace(reading, label=None, classes=classes), (1,) if has_x0 else ())
    data, test_account = with_test(to_dataset(selection, reading), Files(reading), selection)
    notes = [*([] if label else [f"label {selection.label}"]), *table.notes, *test_account]
    return data.renamed(reading.names, reading.class_names), "; ".join(notes)


def _array_table(X: Any) -> Table:
    try:
        if np.iscomplexobj(X):
            raise ValueError("they are complex")
        points = np.ma.filled(X.astype(float), np.nan) if np.ma.isMaskedArray(X) else X
        points = np.asarray(points, dtype=float)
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
    return Table("X", [Column(n, "", each) for n, each in enumerate(points.T, 1)], as_given=True)


def _frame_table(frame: Any) -> Table:
    import narwhals.stable.v2 as narwhals

    try:
        frame = narwhals.from_native(frame, eager_only=True)
    except (TypeError, ValueError) as error:
        raise PlavizError(f"X is not a usable pandas, polars or Arrow table: {error}") from None
    if 0 in frame.shape:
        raise PlavizError("the data frame needs rows and columns")
    limits.require_table(*frame.shape)
    columns = [_series(n, str(each.name), each) for n, each in enumerate(frame.iter_columns(), 1)]
    return Table("the data frame", columns, as_given=True)


def _labels(y: Any, count: int, number: int) -> Column:
    if y is None:
        raise PlavizError("y is missing: give one label for each row of X")
    if hasattr(y, "to_numpy"):
        import narwhals.stable.v2 as narwhals

        series = narwhals.from_native(y, allow_series=True, pass_through=True)
        if isinstance(series, narwhals.Series) and len(series) == count:
            return _series(number, LABELS, series)
    labels = np.asarray(y)
    if labels.dtype.kind == "U" and not isinstance(y, np.ndarray):
        labels = np.array(y, object)  # or NumPy would spell out a NaN among words
    if labels.shape not in ((count,), (count, 1)):
        raise PlavizError(f"X has {counted(count, 'row')}, but y has the shape {labels.shape}")
    labels = labels.ravel()
    gaps = np.fromiter(map(_is_missing, labels.tolist()), bool) if labels.dtype == object else None
    return _column(number, LABELS, labels, gaps)


def _is_missing(value: Any) -> bool:
    """None, or unequal to itself as NaN is. pandas' NA answers that with neither True nor False."""
    return not isinstance(value, str) and (value is None or str(value == value) != "True")


def _series(number: int, name: str, series: Any) -> Column:
    values = series.to_numpy()
    gaps = None if values.dtype.kind in "iuf" else series.is_null().to_numpy()
    return _column(number, name, values, gaps)


def _column(number: int, name: str, values: NDArray[Any], gaps: Mask | None) -> Column:
    if values.ndim > 1:
        raise PlavizError(f"the column {name} holds arrays; give each feature a column of its own")
    if values.dtype.kind in "iuf":
        return Column(number, name, np.asarray(values, float))
    present = slice(None) if gaps is None else ~gaps
    numbers, words = np.full(len(values), np.nan), np.full(len(values), "", object)
    cells = values[present].astype(str if values.dtype.kind in "SMm" else values.dtype).tolist()
    kinds = set(map(type, cells))
    if all(issubclass(kind, Real | Decimal | np.bool_) for kind in kinds):
        numbers[present] = cells
        if not kinds <= {bool, np.bool_}:
            return Column(number, name, numbers)
    words[present] = np.array(cells if kinds == {str} else list(map(str, cells)), object)
    return Column(number, name, numbers, words)
