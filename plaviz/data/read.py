"""From files to a dataset, with one line that says how they were read."""

from dataclasses import replace
from pathlib import Path

from plaviz.data.dataset import Dataset
from plaviz.data.held_out import with_test
from plaviz.data.points import select, to_dataset
from plaviz.data.settings import Reading
from plaviz.data.sources import Files
from plaviz.errors import counted, listed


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
        f"label {selection.label}: {_meanings(selection.classes, reading)}",
        *selection.table.notes,
        *test_account,
    ]
    return data, "; ".join(summary)


def _meanings(classes: tuple[str, ...], reading: Reading) -> str:
    if reading.multiclass:
        return f"{len(classes)} classes ({', '.join(classes)})"
    return f"+1 is {classes[1]}, -1 is {classes[0]}"
