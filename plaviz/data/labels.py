"""Which column is the label, and which class is +1."""

import math
import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy as np

from plaviz.data import numbers
from plaviz.data.dataset import Floats
from plaviz.data.table import Column, Table
from plaviz.errors import OptionError, PlavizError, listed

LABEL_NAMES = {"label", "labels", "class", "target", "标签", "標籤", "类别", "類別"}
REMARK_NAMES = {"note", "notes", "remark", "remarks", "comment", "comments", "备注", "備註"}
SIGNS = {"-": -1.0, "−": -1.0, "+": 1.0}  # in sort order + would come first
MOST_CLASSES = 10  # a column with more values is a measurement or a name

Key = tuple[float, str]


@dataclass(frozen=True)
class Labels:
    column: Column
    classes: tuple[str, str]
    y: Floats  # 0 for a row of another class, NaN for an empty cell


def class_key(cell: str, decimal: str = "point") -> Key:
    """Equal for 1, +1 and 1.0, and for Yes and yes. Sorts numbers by value."""
    value = SIGNS.get(cell, numbers.parse(cell, decimal))
    if not math.isnan(value):
        return value, ""
    return math.inf, " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def read_labels(table: Table, label: str | None, classes: tuple[str, str] | None) -> Labels:
    column = table.column(label, "label") if label else _find_label(table, classes)
    found = _classes(table, column)
    if classes is None:
        _require_two(table, column, found)
        classes = found[min(found)], found[max(found)]
    negative, positive = (class_key(name) for name in classes)
    absent = [name for name in classes if class_key(name) not in found]
    if negative == positive or len(absent) > (len(found) == 1):
        raise OptionError(
            "classes",
            f"cannot be {','.join(classes)!r}; name two different values of {column} in "
            f"{table.source}: {listed(list(found.values()))}",
        )
    signs = {negative: -1.0, positive: 1.0}
    sign_of = {cell: signs.get(class_key(cell, table.decimal), 0.0) for cell in set(column.cells)}
    sign_of[""] = np.nan
    names = found.get(negative, classes[0]), found.get(positive, classes[1])
    return Labels(column, names, np.array([sign_of[cell] for cell in column.cells]))


def _classes(table: Table, column: Column, most: int | None = None) -> dict[Key, str]:
    """Each class with its first spelling. Stops early once there are more than `most`."""
    found: dict[Key, str] = {}
    for cell in dict.fromkeys(filter(None, column.cells)):
        found.setdefault(class_key(cell, table.decimal), cell)
        if most and len(found) > most:
            break
    return found


def _find_label(table: Table, classes: tuple[str, str] | None) -> Column:
    found = {column: _classes(table, column, MOST_CLASSES) for column in table.columns}
    columns = [
        each for each in table.columns if each.numeric or each.name.casefold() not in REMARK_NAMES
    ]
    first, last = (columns or table.columns)[0], (columns or table.columns)[-1]
    plausible = [column for column in columns if _could_be_label(column, found[column])]
    if classes:
        wanted = set(map(class_key, classes))
        plausible = [column for column in plausible if wanted <= set(found[column])] or plausible
    named = [
        column
        for column in plausible
        if column.name.casefold() in LABEL_NAMES
        or (column.name.casefold() == "y" and column in (first, last))
    ]
    if table.sparse:
        return last
    if named:
        return named[-1]
    if last in plausible:
        return last
    two_valued = [column for column in plausible if len(found[column]) == 2]
    if len(two_valued) > 1:
        raise PlavizError(
            f"{table.source}: the last column is no label, and "
            f"{listed(list(map(str, two_valued)))} each have two values; choose one with --label"
        )
    if two_valued or len(plausible) == 1:
        return (two_valued or plausible)[0]
    return last


def _could_be_label(column: Column, found: dict[Key, str]) -> bool:
    values = [value for value, word in found if not word]
    if len(found) <= 2:
        return len(found) == 2 or values != [1] or column.name.casefold() not in ("x0", "bias")
    repeats = len(found) < sum(map(bool, column.cells))
    return len(found) <= MOST_CLASSES and repeats and all(value.is_integer() for value in values)


def _require_two(table: Table, column: Column, found: dict[Key, str]) -> None:
    values = listed([found[key] for key in sorted(found)])
    if len(found) == 1:
        raise PlavizError(
            f"{table.source}, {column}: every row has the one class {values}; choose another "
            "column with --label, or name both classes with --classes NEG,POS"
        )
    if len(found) == 2:
        return
    key_of = {cell: class_key(cell, table.decimal) for cell in set(column.cells) if cell}
    keys = [key_of.get(cell) for cell in column.cells]
    tally = Counter(filter(None, keys[1:]))
    first_is_odd = len(found) == 3 and keys[0] not in tally and len(tally) < tally.total()
    if not first_is_odd and not _could_be_label(column, found):
        raise PlavizError(
            f"{table.source}, {column}: {values} are not two classes; choose the label "
            "column with --label, or two of these values with --classes NEG,POS"
        )
    if not first_is_odd:
        tally = Counter(filter(None, keys))
    common = sorted(key for key, _ in tally.most_common(2))
    odd = next(index for index, key in enumerate(keys) if key and key not in common)
    example = ",".join(found[key] for key in common)
    advice = f"keep two with --classes NEG,POS, such as --classes {example}"
    if first_is_odd and not table.has_header:
        advice = f"if that row is a header, pass --header; to leave it out, --classes {example}"
    raise PlavizError(
        f"{table.place(odd, column)}: {column.cells[odd]!r} makes {len(found)} classes "
        f"({values}), and a perceptron separates two; {advice}"
    )
