"""From files to a dataset, with one line that says how they were read."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from plaviz.data.dataset import Dataset
from plaviz.data.formats import read_table
from plaviz.data.formats.file import File
from plaviz.data.points import Selection, select, to_dataset
from plaviz.data.roles import choose_features, choose_label
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table, class_key
from plaviz.errors import OptionError, PlavizError, as_flag, counted, listed

FOR_SOME_FORMATS = ("header", "encoding", "decimal", "sheet")


class Files:
    """Reads the files of one scene, each in the dialect that the first one settled."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self._read = reading, list[File]()

    def table(self, path: str | Path, label_file: str | None) -> Table:
        table = self._table(path, self.reading)
        if label_file:
            _add_labels(table, self._labels(label_file, len(table)), self.reading)
        return table

    def _table(self, path: str | Path, reading: Reading) -> Table:
        file = File(
            Path(path).expanduser(), reading, like=self._read[0].dialect if self._read else {}
        )
        self._read.append(file)
        return read_table(file)

    def _labels(self, path: str, count: int) -> Table:
        reading = replace(self.reading, features=None, header=None)
        labels = self._table(path, reading)
        if self.reading.header and len(labels) == count + 1:
            return self._table(path, replace(reading, header=True))
        return labels

    def require_settings_used(self) -> None:
        for name in set(FOR_SOME_FORMATS) & set(self.reading.chosen()):
            if not any(name in file.dialect for file in self._read):
                files = " or ".join(dict.fromkeys(map(str, self._read)))
                raise OptionError(
                    name, f"does not apply to {files or 'points that are not in a file'}"
                )


def read_file(path: Path, reading: Reading, bias: bool = True) -> tuple[Dataset, str]:
    """Return the file's points, with those of `reading.test`, and how they were read."""
    files = Files(reading)
    table = files.table(path, reading.label_file)
    x0s = (1,) if table.sparse else (1, -1)  # LIBSVM's features are often scaled to ±1
    wanted = replace(reading, label=None) if reading.label_file else reading
    selection = select(table, wanted, x0s if bias else ())
    data = to_dataset(selection, reading)
    data, test_account = with_test(data, files, selection)
    data = data.renamed(reading.names, reading.class_names)
    summary = [
        f"{path.name}: {counted(len(data), 'row')}, {counted(data.features, 'feature')} "
        f"({listed(list(data.names))})",
        f"label {selection.label}: +1 is {selection.classes[1]}, -1 is {selection.classes[0]}",
        *selection.table.notes,
        *test_account,
    ]
    return data, "; ".join(summary)


def _add_labels(table: Table, labels: Table, reading: Reading) -> None:
    if table.label:
        table.columns.remove(table.label)
        table.notes.append(f"left out {table.label}: its own labels")
    if len(labels) == 1 < len(labels.columns):  # all on one line
        labels.columns = _transposed(labels)
    if len(table) < len(labels) == len(table.columns) and not table.has_header:
        table.columns, table.lines = _transposed(table), ()
        table.notes.append("each column is a point")
    if len(labels) != len(table):
        raise PlavizError(
            f"{table.source} has {counted(len(table), 'row')}, but {labels.source} has "
            f"{counted(len(labels), 'label')}; there must be one for each row"
        )
    label = choose_label(labels, Reading(label=reading.label, classes=reading.classes))
    for other in labels.columns:
        twins = [each for each in table.columns if each.name == other.name != ""]
        if twins and (wrong := [n for n in range(len(table)) if other.cell(n) != twins[0].cell(n)]):
            raise PlavizError(
                f"{labels.place(wrong[0], other)} differs from that of {table.source}; "
                "put both files in the same order"
            )
        if twins and other is label:
            table.columns.remove(twins[0])
        elif other is not label:
            labels.notes.append(f"left out {other}")
    name = label.name or Path(labels.source).name
    table.label = Column(table.columns[-1].number + 1, name, label.numbers, label.words)
    table.columns.append(table.label)
    table.notes += [f"{Path(labels.source).name}: {note}" for note in labels.notes]


def _transposed(table: Table) -> list[Column]:
    numbers = np.array([column.numbers for column in table.columns]).T
    blank = np.full(len(table), "", object)
    words = np.array([blank if each.words is None else each.words for each in table.columns]).T
    pairs = enumerate(zip(numbers, words, strict=True), 1)
    return [Column(n, "", row, text if text.any() else None) for n, (row, text) in pairs]


def with_test(
    data: Dataset, files: Files, like: Selection | None = None
) -> tuple[Dataset, list[str]]:
    """Add the held-out points, if there are any, and say how they were read."""
    reading = files.reading
    if reading.test_label_file and not reading.test:
        raise OptionError("test_label_file", "needs --test, with the points that it labels")
    if not reading.test:
        files.require_settings_used()
        return data, []
    table = files.table(reading.test, reading.test_label_file)
    files.require_settings_used()
    selection = _matching(table, data, reading, like)
    label, signs = selection.label, dict.fromkeys(map(class_key, data.classes), 1.0)
    strays = label.coded(signs, 0) == 0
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
    own = {each.name.casefold(): each for each in table.columns if each.name}
    theirs = [each for each in like.table.columns if each is not like.label] if like else []
    names = [each.name for each in like.features] if like else list(data.names)
    absent = [name for name in names if name.casefold() not in own]
    if like and absent and all(names) and table.has_header:
        raise PlavizError(
            f"{table.source} has no column {listed(absent)}, as the training data has"
        )

    known = {each.name.casefold() for each in theirs} - {""}
    others = [each for each in table.columns if each.name.casefold() not in known]
    label = table.label or (own.get(like.label.name.casefold()) if like else None)
    if not label and like and not like.table.label and len(table.columns) == len(theirs) + 1:
        label = table.columns[like.table.columns.index(like.label)]
    if not label and (not others or len(table.columns) <= data.features):
        raise PlavizError(
            f"{table.source} has too few columns for {counted(data.features, 'feature')} and a "
            "label; give it the training data's columns, or its labels with --test-label-file"
        )
    plain = Reading(label=None if like else reading.label, classes=data.classes)
    label = label or choose_label(replace(table, columns=others), plain)

    rest = [each for each in table.columns if each is not label]
    if not absent and [each.name for each in rest] != [each.name for each in theirs]:
        features = [table.column(name, "features") for name in names]
    elif like and len(rest) == len(theirs):
        features = [rest[theirs.index(each)] for each in like.features]
    else:
        features = (
            rest if len(rest) == data.features else choose_features(table, label, plain, (1, -1))
        )
    if len(features) != data.features or label in features:
        raise PlavizError(
            f"{table.source} has {counted(len(set(features) - {label}), 'feature')}, but the "
            f"training data has {data.features}; give both the same columns"
        )
    if extra := [str(each) for each in others if each.name and each not in (label, *features)]:
        table.notes.append(f"left out {listed(extra)}")
    levels = like.levels if like else [[] for _ in features]
    return Selection(table, label, data.classes, features, levels)
