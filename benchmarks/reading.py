"""Reading each kind of file, and each kind of frame, beside its library's bare read."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import pandas
import polars
import scipy.io
from python_calamine import CalamineWorkbook

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, points, seconds, times
from plaviz.data.dataset import Floats
from plaviz.scene.write import write_scene

COLUMNS = ("Input, 4 features", "Rows", "Python", "Against", "Ratio", "Command")
Yardstick = tuple[str, Callable[[], object]]


def files(X: Floats, y: Floats) -> Iterator[tuple[str, Path, Yardstick | None]]:
    plain = csv_file(X, y)
    loadtxt = "loadtxt", partial(np.loadtxt, plain, delimiter=",", skiprows=1)
    yield "CSV", plain, loadtxt
    text, table = plain.read_text(), list(zip(X.tolist(), y.tolist(), strict=True))
    pairs = (" ".join(f"{n}:{value}" for n, value in enumerate(x, 1)) for x, _ in table)
    header, *lines = text.splitlines()
    forms = {
        "CSV, words as labels": text.replace(",-1\n", ",no\n").replace(",1\n", ",yes\n"),
        "CSV, with empty cells": text + ",,1,1,1\n",
        "Whitespace": text.replace(",", "  "),
        "Decimal commas": text.replace(",", ";").replace(".", ","),
        "LIBSVM": "\n".join(f"{label:g} {each}" for label, each in zip(y, pairs, strict=True)),
        "ARFF": "\n".join(
            ["@relation r", *(f"@attribute {n} real" for n in "abcdy"), "@data", *lines]
        ),
        "Python list": "data = " + str([[*x, label] for x, label in table]),
    }
    path = Path("points.txt")
    numbered = (f"{n},{line}" for n, line in enumerate(lines))
    path.write_text("\r\n".join(["Homework", f"id,{header}", *numbered, "# end"]), newline="")
    same_file = partial(np.loadtxt, path, delimiter=",", skiprows=2)
    yield "CSV, with ids and notes", path, ("loadtxt", same_file)
    for name, content in forms.items():
        path.write_text(content, newline="")
        yield name, path, loadtxt
    path.write_text(
        json.dumps([dict(zip("abcdy", [*x, label], strict=True)) for x, label in table])
    )
    yield "JSON records", path, ("json.loads", lambda: json.loads(path.read_text()))
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [header.split(","), *([*x, label] for x, label in table)]:
        sheet.append(row)
    book.save("points.xlsx")
    yield "Workbook", Path("points.xlsx"), ("calamine", bare_workbook)
    np.savez("points.npz", X=X, y=y)
    yield ".npz", Path("points.npz"), ("load", lambda: dict(np.load("points.npz")))
    scipy.io.savemat("points.mat", {"X": X, "y": y})
    yield ".mat", Path("points.mat"), ("loadmat", partial(scipy.io.loadmat, "points.mat"))
    write_scene(plaviz.animate(X, y).story.scene, Path("points.toml"))
    yield "Scene file", Path("points.toml"), None


def bare_workbook() -> object:
    book = CalamineWorkbook.from_path("points.xlsx")
    return book.get_sheet_by_index(0, load_merged_cells=False).to_python()


def compared(work: Callable[[], object], yardstick: Yardstick | None) -> tuple[str, str, str]:
    """Timed in turns, so that a slow spell of the machine falls on both."""
    if yardstick is None:
        return duration(seconds(work, repeats=3)), "", ""
    ours, theirs = np.median([(seconds(work), seconds(yardstick[1])) for _ in range(7)], axis=0)
    return duration(ours), yardstick[0], times(ours / theirs)


def rows(seed: int) -> Rows:
    for count in (100, 100_000):
        X, y = points(seed, count, 4, 0.1)
        for name, path, yardstick in files(X, y):
            command = seconds(call, *PLAVIZ, "train", path, "--json")
            # plaviz.train is lazy, so it only reads.
            yield (
                name,
                f"{count:,}",
                *compared(partial(plaviz.train, path), yardstick),
                duration(command),
            )
        for kind, labels in (("", y), (", words as labels", np.where(y > 0, "yes", "no"))):
            columns = dict(zip("abcdy", [*X.T, labels], strict=True))
            array = "its array", partial(plaviz.train, X, labels)
            for name, frame in (
                ("pandas", pandas.DataFrame(columns)),
                ("polars", polars.DataFrame(columns)),
            ):
                yield (
                    name + kind,
                    f"{count:,}",
                    *compared(partial(plaviz.train, frame, "y"), array),
                    "",
                )
