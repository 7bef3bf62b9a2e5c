"""From a file to a dataset, with one line that says how it was read."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from plaviz.data.dataset import Dataset
from plaviz.data.features import choose_features, read_values
from plaviz.data.grid import read_grid
from plaviz.data.labels import Labels, read_labels
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table, find_table
from plaviz.errors import PlavizError, counted, listed


@dataclass(frozen=True)
class Selection:
    """The label and the features chosen from a table."""

    table: Table
    labels: Labels
    features: list[Column]


def read_file(path: Path, reading: Reading, bias: bool = True) -> tuple[Dataset, str]:
    """Return the file's points, with those of `reading.test`, and how they were read."""
    table = _table(path, reading)
    if reading.header is None:
        _refuse_numbered_header(table)
    selection = select(table, reading, bias)
    data = to_dataset(selection)
    sides = f"+1 is {data.classes[1]}, -1 is {data.classes[0]}"
    summary = [
        f"{path.name}: {counted(len(data), 'row')}, {counted(data.features, 'feature')} "
        f"({listed(list(data.names))})",
        f"label {selection.labels.column}: {sides}",
        *table.notes,
    ]
    if reading.test:
        test, account = read_test(Path(reading.test), reading, data, selection)
        data = replace(data, test=test)
        summary.append(account)
    return data, "; ".join(summary)


def _table(path: Path, reading: Reading) -> Table:
    return find_table(str(path), read_grid(path, reading), reading)


def select(table: Table, reading: Reading, bias: bool) -> Selection:
    labels = read_labels(table, reading.label, reading.classes)
    return Selection(table, labels, choose_features(table, labels.column, reading.features, bias))


def to_dataset(selection: Selection) -> Dataset:
    table, y = selection.table, selection.labels.y
    X = np.column_stack([read_values(table, column, y != 0) for column in selection.features])
    other = y == 0
    empty = ~other & (np.isnan(y) | np.isnan(X).any(axis=1))
    kept = ~(other | empty)
    if other.any():
        table.notes.append(f"left out {counted(int(other.sum()), 'row')} of other classes")
    if empty.any():
        rows = listed([str(index + 1) for index in np.flatnonzero(empty)])
        table.notes.append(f"left out {counted(int(empty.sum()), 'row')} with empty cells ({rows})")
        if set(y[kept]) != set(y[np.abs(y) == 1]):
            gappiest = selection.features[int(np.isnan(X[empty]).sum(axis=0).argmax())]
            raise PlavizError(
                f"{table.source}, {gappiest}: empty cells leave no row of one class (rows {rows}); "
                "fill them in, or choose other --features"
            )
    names = tuple(column.name or f"x{n}" for n, column in enumerate(selection.features, 1))
    return Dataset(X[kept], y[kept], np.flatnonzero(kept) + 1, names, selection.labels.classes)


def _refuse_numbered_header(table: Table) -> None:
    """A first row of 0, 1, 2, ... above fractions is how pandas names unnamed columns."""
    first = [column.cells[0] for column in table.columns if column.cells[0]]
    counts = any(first == [str(n + start) for n in range(len(first))] for start in (0, 1))
    fractions = any(
        len(column.cells) > 4 and all("." in cell for cell in column.cells[1:20])
        for column in table.columns
    )
    if counts and fractions and not table.has_header:
        raise PlavizError(
            f"{table.place(0)}: {','.join(first):.40} may be column names; pass --header if they "
            "are, or --no-header if that row is a point"
        )


def read_test(
    path: Path, reading: Reading, data: Dataset, like: Selection | None = None
) -> tuple[Dataset, str]:
    """Read held-out points with the columns and classes of the training data."""
    table = _table(path, reading)
    label, features = reading.label, None
    names = {column.name.casefold() for column in table.columns}
    if table.sparse:
        rows = len(table.lines)
        absent = [name for name in data.names if name not in names]
        table.columns[-1:-1] = [Column(0, name, ["0"] * rows) for name in absent]
        features = data.names
    elif table.has_header and names.issuperset(map(str.casefold, data.names)):
        features = data.names
        if like and like.labels.column.name.casefold() in names - {""}:
            label = like.labels.column.name
    elif like and table.has_header and like.table.has_header:
        absent = [name for name in data.names if name.casefold() not in names]
        raise PlavizError(f"{path} has no column {listed(absent)}, which the training data has")
    elif like and len(table.columns) == len(like.table.columns):
        label = str(like.labels.column.number)
        features = tuple(str(column.number) for column in like.features)

    wanted = replace(reading, label=label, features=features, classes=data.classes)
    try:
        selection = select(table, wanted, bias=features is None)
    except PlavizError as error:
        raise PlavizError(f"the test file does not match the training data: {error}") from None
    if reading.classes is None and (strays := np.flatnonzero(selection.labels.y == 0)).size:
        column, index = selection.labels.column, int(strays[0])
        raise PlavizError(
            f"{table.place(index, column)}: {column.cells[index]!r} is not a class of the training "
            f"data; pass --classes {','.join(data.classes)} to leave such rows out"
        )
    test = to_dataset(selection)
    if test.features != data.features:
        raise PlavizError(
            f"{path} has {counted(test.features, 'feature')}, but the training data has "
            f"{data.features}; give both files the same columns"
        )
    return test, "; ".join([f"test {path.name}: {counted(len(test), 'row')}", *table.notes])
