"""From a table's label and feature columns to labelled points."""

from dataclasses import dataclass

import numpy as np

from plaviz.data.dataset import Dataset, Mask, class_codes
from plaviz.data.numbers import GAPS
from plaviz.data.roles.classes import choose_classes
from plaviz.data.roles.features import choose_features
from plaviz.data.roles.label import choose_label
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Key, Table, class_key
from plaviz.errors import OptionError, PlavizError, as_flag, counted, listed


@dataclass(frozen=True)
class Selection:
    """What is taken from a table. A test file is read by the same one."""

    table: Table
    label: Column
    classes: tuple[str, ...]
    features: list[Column]
    levels: list[list[Key]]  # for each feature of words, those that are read as 0 and 1


def select(table: Table, reading: Reading, x0s: tuple[int, ...]) -> Selection:
    if len(table.columns) < 2 or (len(table) < 3 and not any(c.numeric for c in table.columns)):
        raise PlavizError(
            f"{table.source} is not a table of points: it needs a column for each feature and one "
            "for the label, unless --label-file gives the labels"
        )
    label = choose_label(table, reading)
    classes = choose_classes(table, label, reading)
    features = choose_features(table, label, reading, x0s)
    levels = [[] if column.numeric else _two_words(table, column) for column in features]
    return Selection(table, label, classes, features, levels)


def _two_words(table: Table, column: Column) -> list[Key]:
    if len(column.levels) != 2:
        values = listed(list(column.classes.values())) or "nothing"
        raise OptionError(
            "features",
            f"cannot include {column} of {table.source}, which holds {values}; a feature needs "
            "numbers, or just two different words",
        )
    low, high = (column.classes[key] for key in column.levels)
    table.notes.append(f"in {column}, 0 is {low} and 1 is {high}")
    return column.levels


def to_dataset(selection: Selection, reading: Reading) -> Dataset:
    table, features = selection.table, selection.features
    keys, codes = map(class_key, selection.classes), class_codes(len(selection.classes)).tolist()
    y = selection.label.coded(dict(zip(keys, codes, strict=True)), 0)
    columns = zip(features, selection.levels, strict=True)
    X = np.array(
        [c.coded({two[0]: 0, two[1]: 1}, np.nan) if two else c.numbers for c, two in columns]
    ).T
    labelled, complete = np.abs(y) >= 1, np.isfinite(X).all(axis=1)
    kept = labelled & complete
    names = tuple(
        column.name or f"x{column.number if reading.features else position}"
        for position, column in enumerate(features, 1)
    )
    if kept.all():
        return Dataset(X, y, np.arange(1, len(y) + 1), names, selection.classes)

    filled = np.array([column.filled for column in features]).T
    _refuse_damage(selection, reading, labelled[:, None] & filled & ~np.isfinite(X))
    if others := int((y == 0).sum()):
        table.notes.append(f"left out {counted(others, 'row')} of other classes")
    if (empty := np.flatnonzero(~kept & (y != 0))).size:
        rows = listed([str(index + 1) for index in empty])
        table.notes.append(f"left out {counted(len(empty), 'row')} with empty cells ({rows})")
        if set(y[kept]) != set(y[labelled]):
            gappiest = features[int(filled[empty].sum(axis=0).argmin())]
            raise PlavizError(
                f"{table.source}, {gappiest}: empty cells leave no row of one class (rows {rows}); "
                "fill them in, or choose other --features"
            )
    return Dataset(X[kept], y[kept], np.flatnonzero(kept) + 1, names, selection.classes)


def _refuse_damage(selection: Selection, reading: Reading, damaged: Mask) -> None:
    """Name the first cell that has something in it, but no value for its feature."""
    if not damaged.any():
        return
    table, features, places = selection.table, selection.features, np.argwhere(damaged).tolist()
    words = list(dict.fromkeys(features[feature].cell(index) for index, feature in places))
    index, feature = places[0]
    advice = []
    if index == 0 and table.lines and not table.has_header and words[0].casefold() not in GAPS:
        advice.append("pass --header if that row is a header")
    # Many different words are no accident: such a column is not a measurement.
    if len([word for word in words if word.casefold() not in GAPS]) <= 3:
        missing = [word.replace(",", " ") for word in (*reading.missing, *words)]
        advice.append(f"mend it, or pass {as_flag('missing', missing)} to leave such rows out")
    if sound := [each for n, each in enumerate(features) if not damaged[:, n].any()]:
        advice.append(f"pass {as_flag('features', table.handles(sound))} to leave the column out")
    needed = "one of its two words" if selection.levels[feature] else "a finite number"
    raise PlavizError(
        f"{table.place(index, features[feature])}: {words[0]!r:.40} is not {needed}; "
        + "; or ".join(advice or ["mend it"])
    )
