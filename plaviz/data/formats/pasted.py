"""Lists as Python and NumPy write them. They are only ever split, never evaluated."""

import math
import re
from typing import Any

from plaviz import limits
from plaviz.data.formats.delimited import sample_of
from plaviz.data.formats.file import File
from plaviz.data.formats.json_text import table_of
from plaviz.data.numbers import Cell, parse
from plaviz.data.table import Table
from plaviz.errors import PlavizError, counted

CALL = r"(?:[\w.]*(?:array|matrix|tensor|float\d*|int\d*|str_))"
OPENING = re.compile(
    rf"(?m)^\s*(\w+\s*=\s*)?{CALL}?[\[(]\s*([\[(]|[^\s,\])]+[,\s]+[^\])\n]+[\])](?![^\n]*[;\t]))"
)
TOKEN = re.compile(
    rf"""(?P<passed>\#.*|```.*|^import\ .*|dtype\s*=\s*[^\s,)]+)|(?P<name>\w+)\s*=
    |(?P<open>{CALL}?\(|\[)|(?P<close>[\])])|(?P<end>\n)
    |"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'|(?P<bare>[^\s,;\[\]()]+)""",
    re.VERBOSE | re.MULTILINE,
)
DEEPEST = 8


def recognises(file: File) -> bool:
    head = file.text[:2_000]
    opening = "\n".join(sample_of(head.split("\n"))[:4]) if "[" in head or "(" in head else ""
    found = OPENING.search(opening)
    return bool(found and (found[2] in "[(" or re.search(r"\d", found[2])))


def read(file: File) -> Table:
    limits.require_table(max(file.text.count(","), file.text.count(".")), 1)
    lines, skipped = _parse(file)
    named = {name: items[0] for name, items in lines if name and len(items) == 1}
    table = table_of(file, named if len(named) > 1 else [items for _, items in lines])
    skipped += len(lines) - len(named) if len(named) > 1 else 0
    table.notes += [f"skipped {counted(skipped, 'line')} of text"] if skipped else []
    return table


def _parse(file: File) -> tuple[list[tuple[str, list[Any]]], int]:
    """Each outermost line's name, if it is an assignment, and items; and how many are comments."""
    lines, name, stack, comments = [], "", list[list[Any]]([[]]), 0
    for token in TOKEN.finditer(file.text + "\n"):
        kind = token.lastgroup or ""
        if token[0] == "...":
            raise PlavizError(f"{file} has ... in place of some rows; save them with numpy.savetxt")
        if kind == "open":
            stack.append([])
        elif kind == "close" and len(stack) > 1:
            items = stack.pop()
            is_wrapper = token[0] == ")" and len(items) == 1
            stack[-1].append(items[0] if is_wrapper else items)
        elif kind == "end" and len(stack) == 1:
            lines += [(name, stack[0])] if stack[0] else []
            name, stack = "", [[]]
        elif kind == "name":
            name = token[kind]
        elif kind in ("bare", "single", "double"):
            stack[-1].append(_bare(token[kind]) if kind == "bare" else token[kind])
        comments += token[0].startswith("#")
        if len(stack) > DEEPEST:
            break
    if len(stack) > 1:
        raise PlavizError(f"{file} has a bracket that is not closed; mend it")
    return lines, comments


def _bare(word: str) -> Cell:
    if word in ("None", "null"):
        return ""
    return word if word.isalpha() or math.isnan(value := parse(word)) else value
