"""The tables of one scene's files, with their labels joined on where those are kept apart."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from plaviz.data.formats import read_table
from plaviz.data.formats.file import File
from plaviz.data.roles.label import choose_label
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table
from plaviz.errors import OptionError, PlavizError, counted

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
    label = choose_label(labels, replace(reading, features=None))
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
