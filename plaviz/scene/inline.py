"""The points that are written out in a scene file: each row has its features, then its class."""

from dataclasses import replace
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, class_codes, default_names, numbered
from plaviz.data.numbers import spelled
from plaviz.data.settings import CLASS_NAMES, NAMES, Classing
from plaviz.data.table import class_key
from plaviz.errors import OptionError, listed
from plaviz.learn.settings import WEIGHT
from plaviz.options import PROSE, SWITCH, several, whole

SIGNS = {-1: "-1", 1: "+1"}


def inline_points(values: dict[str, Any]) -> Dataset:
    names = NAMES.parse("names", values["names"]) if "names" in values else None
    named = (
        CLASS_NAMES.parse("class_names", values["class_names"]) if "class_names" in values else ()
    )
    rows = _rows("rows", values["rows"])
    classes = _classes(rows, len(named)) if Classing.among(values).multiclass else SIGNS
    data = _points("rows", rows, names, classes)
    count, size = len(data), data.features + 1
    kinds = {
        "row_numbers": ("rows", several(whole(1, 10**9), f"{count} row numbers", "", count, count)),
        "target": ("target", several(WEIGHT, f"{size} weights, bias first", "", size, size)),
        "standardized": ("standardized", SWITCH),
    }
    extras = {
        field: kind.parse(key, values[key]) for key, (field, kind) in kinds.items() if key in values
    }
    if len(set(extras.get("rows", data.rows))) < count:
        raise OptionError("row_numbers", "must all differ")
    extras |= {field: np.array(extras[field]) for field in {"rows", "target"} & set(extras)}
    if values.get("test_rows"):
        tests = _rows("test_rows", values["test_rows"])
        extras["test"] = _points("test_rows", tests, data.names, classes)
    return replace(data, **extras).renamed(None, named)


def _rows(key: str, rows: Any) -> list[list[Any]]:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise OptionError(key, "must be a list of points, such as [[3, 3, 1], [1, 1, -1]]")
    return rows


def _classes(rows: list[list[Any]], named: int) -> dict[Any, str]:
    """Each label with its name, in order. Labels may also count into class_names, from 1."""
    labels = {row[-1] for row in rows if row and type(row[-1]) in (int, float, str)}
    if labels <= set(SIGNS) and named <= 2:
        return SIGNS
    if labels <= set(range(1, named + 1)):
        labels = set(range(1, named + 1))
    found = {
        label: PROSE.convert(label) if isinstance(label, str) else spelled(float(label))
        for label in sorted(labels, key=lambda label: class_key(str(label)))
    }
    if not 2 <= len(set(map(class_key, found.values()))) == len(found) <= limits.CLASSES:
        advice = f"use 2 to {limits.CLASSES} different ones"
        raise OptionError("rows", f"has the classes {listed(list(found.values()))}; {advice}")
    return found


def _points(
    key: str, rows: list[list[Any]], names: tuple[str, ...] | None, classes: dict[Any, str]
) -> Dataset:
    names = names or default_names(max(len(rows[0]) - 1, 1) if rows else 2)
    limits.require_features(len(names))
    limits.require_table(len(rows), len(names) + 1)
    codes = dict(zip(classes, class_codes(len(classes)).tolist(), strict=True))
    for number, row in enumerate(rows, 1):
        numeric = all(type(cell) in (int, float) and abs(cell) < 1e308 for cell in row[:-1])
        is_whole = len(row) == len(names) + 1 and type(row[-1]) in (int, float, str)
        if not (numeric and is_whole and row[-1] in codes):
            labels = "-1 or 1 (more classes need multiclass = true)"
            labels = labels if classes is SIGNS else f"one of {', '.join(map(repr, classes))}"
            advice = f"use {len(names)} finite numbers, then {labels}"
            raise OptionError(key, f"has {row!r:.60} as row {number}; {advice}")
    X = np.array([row[:-1] for row in rows], float).reshape(-1, len(names))
    data = numbered(X, np.array([codes[row[-1]] for row in rows], float), names)
    return replace(data, classes=tuple(classes.values()))
