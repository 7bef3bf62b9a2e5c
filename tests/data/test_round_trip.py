"""Random tables, in every format and dialect, give back their points or a question."""

import csv
import io
import json
import random
import shlex
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.io
from support import likely_flags, workbook_writer
from tabulate import tabulate

from plaviz import PlavizError
from plaviz.data.read import read_file
from plaviz.data.settings import Reading
from plaviz.flags import parse

SEEDS = range(40)
CLASSES = [(-1, 1), (0, 1), (1, 2), ("no", "yes"), ("B", "M"), ("False", "True")]
NAMES = ["age", "mass", "height", "Temp °C", "x1", "f2", "dose", "width", "身高"]


@dataclass
class Sample:
    columns: dict[str, list]
    label: str
    X: np.ndarray
    y: list[int]
    rng: random.Random

    def rows(self, cell=lambda value: value):
        return [list(map(cell, row)) for row in zip(*self.columns.values(), strict=True)]

    def with_header(self, cell=lambda value: value):
        return [list(self.columns)] * (self.rng.random() < 0.7) + self.rows(cell)


def sample(seed, words=True):
    rng = random.Random(seed)
    count = rng.choice([8, 12, 30, 260])
    y = [-1, 1, -1, 1] + [rng.choice([-1, 1]) for _ in range(count - 4)]
    rng.shuffle(y)
    measures = [
        lambda: round(rng.gauss(0, 3), rng.choice([1, 2, 5])),
        lambda: round(rng.uniform(1, 90), 3),
        lambda: rng.randrange(15, 95),
        lambda: rng.randrange(5, 900) * 50,
    ]
    features = {name: rng.choice(measures) for name in rng.sample(NAMES, rng.randint(1, 5))}
    columns = [(name, [draw() for _ in y]) for name, draw in features.items()]
    X = np.array([values for _, values in columns], float).T
    classes = rng.choice(CLASSES if words else CLASSES[:3])
    label = rng.choice(["label", "y", "class", "kind", "passed"])
    place = rng.choice([0, len(columns), rng.randint(0, len(columns))])
    columns.insert(place, (label, [classes[each > 0] for each in y]))
    ids = [
        None,
        ("id", list(range(1, count + 1))),
        ("Nummer", list(range(1, count + 1))),
        ("", list(range(count))),
        ("matric", rng.sample(range(10**6, 10**7), count)),
        ("name", [f"Kim {n}a" for n in range(count)]) if words else None,
    ]
    columns = [*filter(None, [rng.choice(ids)]), *columns]
    if words and rng.random() < 0.3:
        notes = ["late, again", 'said "hi"', "see # 4", "fine", "moved; left", "", "", ""]
        columns.append(
            ("notes", [f"{rng.choice(notes)}{' ok' * (n % 11)}".strip() for n in range(count)])
        )
    return Sample(dict(columns), label, X, y, rng)


def delimited(table):
    rng, buffer = table.rng, io.StringIO()
    delimiter = rng.choice(",;\t| ")
    mark = rng.choice(".," if delimiter in ";\t" else ".")
    quoting = csv.QUOTE_ALL if delimiter == " " else rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n"])
    rows = table.with_header(lambda v: repr(v).replace(".", mark) if type(v) is float else v)
    csv.writer(buffer, delimiter=delimiter, quoting=quoting, lineterminator=ending).writerows(rows)
    above = rng.choice(["", "", "# from the course page\n", "Homework\n\n"])
    below = rng.choice(["", "", "\n\n", "\nSource: ourselves\n"])
    return (above + buffer.getvalue() + below).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def markdown(table):
    return tabulate(table.rows(str), list(table.columns), "pipe", disable_numparse=True).encode()


def python_list(table):
    return table.rng.choice(["{}", "data = {}\n"]).format(table.with_header()).encode()


def numpy_print(table):
    with np.printoptions(threshold=10**6, precision=12):
        return table.rng.choice([str, repr])(np.array(table.rows(), float)).encode()


def savetxt(table):
    return binary(np.savetxt, table.rows())


def libsvm(table):
    pairs = (" ".join(f"{n}:{v}" for n, v in enumerate(x, 1) if v or n == len(x)) for x in table.X)
    return "\n".join(f"{y:+} {row}" for y, row in zip(table.y, pairs, strict=True)).encode()


def arff(table):
    kinds = {name: "string" if type(v[0]) is str else "real" for name, v in table.columns.items()}
    lines = ["@relation t", *(f"@attribute '{n or 'id'}' {kind}" for n, kind in kinds.items())]
    return "\n".join([*lines, "@data", *map(",".join, table.rows(repr))]).encode()


def json_text(table):
    records = [dict(zip(table.columns, row, strict=True)) for row in table.rows()]
    apart = {"X": table.X.tolist(), table.label: table.columns[table.label]}
    return json.dumps(table.rng.choice([records, table.columns, table.rows(), apart])).encode()


def binary(save, *arguments, **named):
    buffer = io.BytesIO()
    save(buffer, *arguments, **named)
    return buffer.getvalue()


def xlsx(table):
    book, margin = workbook_writer("openpyxl").Workbook(), [None] * table.rng.randint(0, 2)
    for row in [["Homework"], []] * table.rng.randint(0, 1) + table.with_header():
        book.active.append(margin + row)
    return binary(book.save)


def xls(table):
    book = workbook_writer("xlwt").Workbook()
    sheet = book.add_sheet("data")
    for n, row in enumerate(table.with_header()):
        for i, value in enumerate(row):
            sheet.write(n, i, value)
    return binary(book.save)


def ods(table):
    workbook_writer("odf")
    frame = pd.DataFrame(table.with_header())
    return binary(frame.to_excel, engine="odf", index=False, header=False)


def arrays(table):
    X = table.X.T if table.rng.random() < 0.5 else table.X
    apart = {"X": X, table.label: np.array(table.y)}
    return table.rng.choice([apart, {"data": np.array(table.rows(), float)}])


def npy(table):
    return binary(np.save, np.array(table.rows(), float))


def npz(table):
    return binary(np.savez, **arrays(table))


def mat(table):
    return binary(scipy.io.savemat, arrays(table))


def answered(question, flags=()):
    """The points that the printed flags lead to. A flag is never asked for twice."""
    answer = shlex.split(likely_flags(str(question)))
    assert answer and answer[0] not in flags, question
    flags = [*flags, *answer]
    try:
        return read_file(Path("table"), Reading.among(parse(["train", *flags])[1]))[0]
    except PlavizError as error:
        return answered(error, flags)


WITH_WORDS = [delimited, markdown, python_list, arff, json_text, xlsx, xls, ods]
NUMBERS_ONLY = [numpy_print, savetxt, libsvm, npy, npz, mat]


@pytest.mark.parametrize("write", WITH_WORDS + NUMBERS_ONLY)
def test_a_table_comes_back_or_is_asked_about(write):
    seeds, asked = range(len(SEEDS) * (5 if write is delimited else 1)), 0
    for seed in seeds:
        table = sample(seed, words=write in WITH_WORDS)
        Path("table").write_bytes(write(table))
        try:
            data, account = read_file(Path("table"), Reading())
        except PlavizError as error:
            assert answered(error).features, seed
            asked += 1
        else:
            assert (data.X.tolist(), data.y.tolist()) == (table.X.tolist(), table.y), (
                seed,
                account,
            )
    assert asked < len(seeds) / 2  # or asking about everything would pass
