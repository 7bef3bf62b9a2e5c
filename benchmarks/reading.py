"""Reading each kind of file, through Python and as a whole `plaviz train`."""

from collections.abc import Iterator
from pathlib import Path

import openpyxl

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, points, seconds
from plaviz.data.dataset import Floats
from plaviz.scene.file import write_scene

COLUMNS = ("File, 4 features", "Rows", "Python", "Command")


def files(X: Floats, y: Floats) -> Iterator[tuple[str, Path]]:
    plain = csv_file(X, y)
    yield "CSV", plain
    text, table = plain.read_text(), list(zip(X.tolist(), y.tolist(), strict=True))
    pairs = (" ".join(f"{n}:{value}" for n, value in enumerate(x, 1)) for x, _ in table)
    forms = {
        "Whitespace": text.replace(",", "  "),
        "Decimal commas": text.replace(",", ";").replace(".", ","),
        "LIBSVM": "\n".join(f"{label:g} {each}" for label, each in zip(y, pairs, strict=True)),
    }
    for name, content in forms.items():
        Path("points.txt").write_text(content)
        yield name, Path("points.txt")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for x, label in table:
        sheet.append([*x, label])
    book.save("points.xlsx")
    yield "Workbook", Path("points.xlsx")
    write_scene(plaviz.animate(X, y).story.scene, Path("points.toml"))
    yield "Scene file", Path("points.toml")


def rows(seed: int) -> Rows:
    for count in (100, 100_000):
        for name, path in files(*points(seed, count, 4, 0.1)):
            python = seconds(plaviz.train, path, repeats=3)  # lazy, so it only reads
            command = seconds(call, *PLAVIZ, "train", path, "--json")
            yield name, f"{count:,}", duration(python), duration(command)
