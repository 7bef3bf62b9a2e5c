"""The points as a CSV or TSV file, which reads back as the same points."""

from pathlib import Path

from plaviz.data.dataset import Dataset
from plaviz.errors import counted, tell
from plaviz.export.spreadsheet import as_text, spreadsheet


def write_points(data: Dataset, path: Path) -> None:
    """Labels are −1 and 1, as the classes' own names would not say which is the positive one.

    More than two classes have no such order, and keep their names.
    """
    names = ("-1", "1") if len(data.classes) == 2 else tuple(map(as_text, data.classes))
    with spreadsheet(path, (*data.names, *names)) as write:
        write([*map(as_text, data.names), "label"])
        for x, label in zip(data.X.tolist(), data.labels.tolist(), strict=True):
            write([*(repr(value + 0.0).removesuffix(".0") for value in x), names[label]])
    if data.test is not None:
        tell(f"{path} leaves out {counted(len(data.test), 'test point')}; a .toml file holds those")
