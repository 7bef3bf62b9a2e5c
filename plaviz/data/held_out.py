"""A test file, read as the training data was."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from plaviz.data.dataset import Dataset
from plaviz.data.points import Selection, to_dataset
from plaviz.data.roles.features import choose_features
from plaviz.data.roles.label import choose_label
from plaviz.data.settings import Reading
from plaviz.data.sources import Files
from plaviz.data.table import Column, Table, class_key
from plaviz.errors import OptionError, PlavizError, as_flag, counted, listed


def with_test(
    data: Dataset, files: Files, like: Selection | None = None
) -> tuple[Dataset, list[str]]:
    """Add the held-out points, if there are any, and say how they were read."""
    reading = files.reading
    if reading.test_label_file and not reading.test:
        raise OptionError("test_label_file", "needs --test, with the points that it labels")
    table = files.table(reading.test, reading.test_label_file) if reading.test else None
    files.require_settings_used()
    if table is None:
        return data, []
    selection = _matching(table, data, reading, like)
    label = selection.label
    strays = label.filled & ~label.holds(*map(class_key, data.classes))
    if strays.any() and (strays.all() or not reading.classes):
        index, advice = int(strays.argmax()), as_flag("classes", data.classes)
        raise PlavizError(
            f"{table.place(index, label)}: {label.cell(index)!r} is not a class of the training "
            f"data ({', '.join(data.classes)})"
            + ("" if strays.all() else f"; pass {advice} to leave such rows out")
        )
    test = replace(to_dataset(selection, reading), names=data.names)
    if not len(test):
        raise PlavizError(f"{table.source} has no labelled rows to test on")
    account = [f"test {Path(table.source).name}: {counted(len(test), 'row')}", *table.notes]
    return replace(data, test=test), account


def _matching(table: Table, data: Dataset, reading: Reading, like: Selection | None) -> Selection:
    """The test file's columns that are the training data's: by name, by place, or by role."""
    if table.sparse:
        absent = [name for name in data.names if not table.matches(name)]
        table.columns[-1:-1] = [Column(0, name, np.zeros(len(table))) for name in absent]
    names = [each.name for each in like.features] if like else list(data.names)
    own = _by_name(table.columns)
    absent = [name for name in names if name.casefold() not in own]
    if like and absent and all(names) and table.has_header:
        raise PlavizError(f"{table.source} has no column {listed(absent)} to test with")

    theirs = [each for each in like.table.columns if each is not like.label] if like else []
    known = _by_name(theirs)
    new = [each for each in table.columns if each.name.casefold() not in known]
    label = table.label or (_same_label(table, like) if like else None)
    if not label and (not new or len(table.columns) <= data.features):
        raise PlavizError(
            f"{table.source} has too few columns for {counted(data.features, 'feature')} and a "
            "label; give it the training data's columns, or its labels with --test-label-file"
        )
    plain = Reading(label=None if like else reading.label, classes=data.classes)
    label = label or choose_label(replace(table, columns=new), plain)

    features = rest = [each for each in table.columns if each is not label]
    if not absent and [each.name for each in rest] != [each.name for each in theirs]:
        features = [table.column(name, "features") for name in names]
    elif like and len(rest) == len(theirs):
        features = [rest[theirs.index(each)] for each in like.features]
    elif len(rest) != data.features:
        features = choose_features(table, label, plain, (1, -1))
    if len(features) != data.features or label in features:
        raise PlavizError(
            f"{table.source} has {counted(len(set(features) - {label}), 'feature')}, but the "
            f"training data has {data.features}; give both the same columns"
        )
    if extra := [str(each) for each in new if each.name and each not in (label, *features)]:
        table.notes.append(f"left out {listed(extra)}")
    levels = like.levels if like else [[] for _ in features]
    return Selection(table, label, data.classes, features, levels)


def _by_name(columns: list[Column]) -> dict[str, Column]:
    return {each.name.casefold(): each for each in columns if each.name}


def _same_label(table: Table, like: Selection) -> Column | None:
    named = _by_name(table.columns).get(like.label.name.casefold())
    if named or like.table.label or len(table.columns) != len(like.table.columns):
        return named
    return table.columns[like.table.columns.index(like.label)]
