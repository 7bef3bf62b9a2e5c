"""LIBSVM: rows of `label index:value ...`, whose zeros are left out."""

import re

import numpy as np

from plaviz import limits
from plaviz.data.formats.cells import typed
from plaviz.data.formats.delimited import lines_of, most, sample_of
from plaviz.data.formats.file import File
from plaviz.data.formats.shape import COMMENT
from plaviz.data.numbers import is_number, parse
from plaviz.data.table import Table
from plaviz.errors import PlavizError, listed

ROW = re.compile(r"[^\s,;]+(\s+(qid|\d+):[^\s:,;]+)+\s*(#.*)?")


def recognises(file: File) -> bool:
    head = file.text[:200_000]
    lines = sample_of(head.split("\n")) if ":" in head else []
    return most([ROW.fullmatch(line) for line in lines if not is_number(line)])


def read(file: File) -> Table:
    limits.require_table(file.text.count(":"), 1)
    labels, lines, skipped, entries = [], list[int](), [], dict[tuple[int, int], float]()
    table = Table(str(file), [], lines, as_given=True, sparse=True, notes=["LIBSVM format"])
    for number, line in enumerate(lines_of(file), 1):
        label, *pairs = line.partition(" #")[0].split() or [""]
        is_title = not lines and not is_number(label) and ":" not in "".join(pairs[:1])
        if not label or is_title or COMMENT.match(line):
            skipped += [str(number)] if label else []
            continue
        row = len(lines)
        labels.append(label)
        lines.append(number)
        for pair in pairs:
            index, _, text = pair.partition(":")
            if index != "qid":
                place = row, int(index) if index.isdecimal() and len(index) < 19 else -1
                if place[1] < 0 or place in entries or (value := parse(text)) != value:
                    raise PlavizError(
                        f"{table.place(row)}: {pair!r} is not a LIBSVM index:value pair with an "
                        "index of its own"
                    )
                entries[place] = value
    rows, indices = np.array(list(entries), int).reshape(-1, 2).T
    low, high = int(indices.min(initial=1)), int(indices.max(initial=1))
    limits.require_features(high - low + 1)
    limits.require_table(len(lines), high - low + 2)
    columns = np.zeros((high - low + 1, len(lines)))
    columns[indices - low, rows] = list(entries.values())
    named = [(f"x{index}", each) for index, each in enumerate(columns, low)]
    table.label = typed(file, table, [*named, ("label", np.array(labels, object))]).columns[-1]
    table.notes += [f"skipped lines {listed(skipped)}"] if skipped else []
    return table
