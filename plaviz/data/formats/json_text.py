"""JSON and JSON Lines: rows, records, named arrays, and what pandas writes."""

import json
import re
from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.formats import container, grid
from plaviz.data.formats.file import File
from plaviz.data.table import Table
from plaviz.errors import PlavizError, counted, listed

COMMENT_LINE = re.compile(r"^[ \t]*(```|//|#).*", re.MULTILINE)
OPENING = re.compile(r"""\s*(\[\s*)?\{\s*["'}]""")


def recognises(file: File) -> bool:
    """Lists that are not quite JSON are left to `pasted`."""
    if re.match(r"\s*\[\s*\[", file.text) and file.text.count(",") < limits.CELLS:
        with suppress(ValueError, RecursionError):
            return bool(json.loads(file.text))
    return bool(OPENING.match(COMMENT_LINE.sub("", file.text[:2_000])))


def read(file: File) -> Table:
    limits.require_table(file.text.count(","), 1)
    text, comments = COMMENT_LINE.subn("", file.text)
    with file.read_as("JSON file"):
        is_lines = re.search(r"\}[ \t]*\n\s*\{", text)
        lines = filter(str.strip, text.split("\n")) if is_lines else ()
        table = table_of(file, list(map(json.loads, lines)) or json.loads(text))
    table.notes += [f"skipped {counted(comments, 'line')} of text"] if comments else []
    return table


def table_of(file: File, value: Any) -> Table:
    if isinstance(value, list) and not any(isinstance(each, dict) for each in value):
        table = grid.find_table(file, grid.Grid(_rows(value)))
        table.lines = ()  # a row is not a line here
        return table
    if isinstance(value, dict) and {"columns", "data"} <= set(value):
        return grid.find_table(file, grid.Grid(value["data"]), list(map(str, value["columns"])))
    if isinstance(value, list):
        records = [_flat(each) for each in value]
        keys = dict.fromkeys(key for each in records for key in each)
        return _from_lists(file, {key: [each.get(key) for each in records] for key in keys})
    if value and all(isinstance(each, dict) for each in value.values()):
        if all(map(str.isdecimal, value)) and not all(
            map(str.isdecimal, next(iter(value.values())))
        ):
            return table_of(file, list(value.values()))
        rows = dict.fromkeys(row for each in value.values() for row in each)
        if all(map(str.isdecimal, rows)):
            return _from_lists(
                file, {key: list(map(each.get, rows)) for key, each in value.items()}
            )
    named = _flat(value)
    lists = [k for k, v in named.items() if v and isinstance(v, list) and isinstance(v[0], dict)]
    if len(lists) > 1:
        raise PlavizError(f"{file} holds several lists ({listed(lists)}); save one of them alone")
    if not lists:
        return _from_lists(file, named)
    table = table_of(file, named.pop(lists[0]))
    table.notes += [f"left out {listed(list(named))}"] if named else []
    return table


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """A key within a key is named as in JavaScript: train.X."""
    flat: dict[str, Any] = {}
    for key, value in record.items():
        inner = _flat(value) if isinstance(value, dict) else {}
        flat |= {f"{key}.{name}": each for name, each in inner.items()} or {key: value}
    return flat


def _from_lists(file: File, lists: dict[str, Any]) -> Table:
    arrays = {name: np.array(each, object) for name, each in lists.items()}
    for name, array in arrays.items():
        if array.ndim == 1 and any(isinstance(each, list) for each in array):
            raise PlavizError(f"{file}: the rows of {name} differ in length; mend them")
    return container.find_table(file, arrays)


def _rows(items: Any) -> list[list[Any]]:
    """A list of lists is several rows. Any other is one, such as [[3, 3], 1]."""
    if not isinstance(items, list):
        return [[items]]
    inner = [row for item in items for row in _rows(item)]
    return inner if all(isinstance(item, list) for item in items) else [list(chain(*inner))]
