"""Text split by commas, semicolons, tabs, pipes or spaces. That includes Markdown tables."""

import csv
import re
from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise

import numpy as np

from plaviz import limits
from plaviz.data.formats.cells import Cells
from plaviz.data.formats.file import File
from plaviz.data.formats.grid import Grid, find_table
from plaviz.data.formats.shape import COMMENT, TAG, commonest
from plaviz.data.numbers import is_number
from plaviz.data.table import SAMPLE, Table
from plaviz.errors import PlavizError, listed

SPACES = " "  # as a delimiter, any run of whitespace
# Its length has a limit, or each # in a long line would be followed to the line's end.
END_COMMENT = re.compile(r'((?<=[^\s,;|]) +|(?<=\d)\t+)#\s[^",;\t]{0,1000}+$')
OPENS = re.compile(r'(?<![^\s,;|])"([^"]|"")*$')
CLOSES = re.compile(r'([^"]|"")*"(?![^\s,;|])')
RULE = re.compile(r"[\s|+]*:?[-=]+:?(\s*[|+]\s*:?[-=]+:?)+[\s|+]*|\s*-{3}[-\s]*")  # under a header
# Features split by spaces and a label after a tab, once a spreadsheet has saved them as two cells.
PACKED_ROW = re.compile(r'"?[-+]?\d*\.[-+.\deE]+( +[-+.\deE]+)+ *"?[,;\t]"?[-+\w]+"?')


def recognises(file: File) -> bool:
    return True


def read(file: File) -> Table:
    return read_lines(file, lines_of(file))


def lines_of(file: File) -> list[str]:
    limits.require_table(file.text.count("\n"), 2)
    lines = file.text.split("\n")
    if "#" in file.text:
        lines = [END_COMMENT.sub("", line) if "#" in line else line for line in lines]
    return lines


def sample_of(lines: list[str]) -> list[str]:
    """The first lines that may be rows."""
    rows = (line for line in lines if not COMMENT.match(line) or TAG.match(line.lstrip('"')))
    count = SAMPLE if max(map(len, lines[:SAMPLE])) < 10_000 else 10  # very wide ones are slow
    return list(islice((line.strip(" ") for line in rows if line.strip(" \t,;")), count))


def most(findings: Sequence[object]) -> bool:
    return 2 * sum(map(bool, findings)) > len(findings)


def read_lines(file: File, lines: list[str], names: Sequence[str] = ()) -> Table:
    joined = _join_quoted_lines(lines) if '"' in file.text else []
    lines[:SAMPLE] = ["" if RULE.fullmatch(line) else line for line in lines[:SAMPLE]]
    sample = sample_of(lines)
    if most([line.startswith("|") for line in sample]):
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    elif most([PACKED_ROW.fullmatch(line) for line in sample]):
        lines = [line.translate(str.maketrans('",;', "   ")) for line in lines]
    try:
        delimiter = _delimiter(sample := sample_of(lines))
        split, load = partial(_split, delimiter), partial(_load, delimiter)
        width = commonest(len(split(line)) for line in sample[-9:])
        limits.require_table(len(lines) - lines.count(""), width)
        table = find_table(file, Grid(lines, split, load, delimiter), names)
    except csv.Error as error:
        raise PlavizError(f"{file} is not a table: {error}") from None
    table.notes += joined
    return table


def _delimiter(sample: list[str]) -> str:
    body = [line for line in sample if any(map(str.isdigit, line))][-SAMPLE // 4 :]
    body = body if len(body) > (len(sample) > 3) else sample
    is_even = len({len(line.split()) for line in sample}) == 1
    for delimiter in "\t;|,，":
        rows = [_split(delimiter, line) for line in body]
        if not most([len(row) > 1 and not row[0].endswith((",", ";")) for row in rows]):
            continue
        spaced = [
            [c for c in row if " " in c and all(map(is_number, c.split()[:2]))] for row in rows
        ]
        # 32 000 is one number, unless it may be two features with only a label after the tab.
        grouped = all(is_number(cell) for row in spaced for cell in row) and (
            len(rows[-1]) > 2 or not is_even or any(" 0" in line for line in body)
        )
        mixed = delimiter in "\t," and most(spaced) and not grouped
        aligned = delimiter == "\t" and len(set(map(len, rows))) > 1
        aligned = aligned and len({len(line.split()) for line in body}) == 1
        return SPACES if mixed or aligned else delimiter
    return SPACES


def _split(delimiter: str, line: str) -> list[str]:
    if delimiter == SPACES:
        line = " ".join(line.split())
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _load(delimiter: str, lines: list[str], plain: list[bool]) -> list[Cells]:
    kinds = [(str(i), float if is_plain else object) for i, is_plain in enumerate(plain)]
    between = None if delimiter == SPACES else delimiter
    loaded = np.loadtxt(lines, kinds, comments=None, delimiter=between, quotechar='"', ndmin=1)
    columns = [loaded[name] for name, _ in kinds]
    for cells in (each for each in columns if each.dtype == object):
        text = "".join(cells.tolist())
        if ' "' in text:
            raise ValueError("NumPy keeps a quote that has a space before it")
        if text.split(maxsplit=1) != [text]:
            cells[:] = [cell.strip() for cell in cells.tolist()]
    if len(loaded) < len(lines):
        raise ValueError("NumPy has passed over a line, or joined two")
    return columns


def _join_quoted_lines(lines: list[str]) -> list[str]:
    """Put each row on its first line, and return a note on those that had more."""
    odd, spans = [n for n, line in enumerate(lines) if line.count('"') % 2], []
    for first, last in pairwise(odd):
        is_open = OPENS.search(lines[first]) and not lines[first].startswith(("# ", "% "))
        if is_open and CLOSES.match(lines[last]):
            lines[first : last + 1] = [" ".join(lines[first : last + 1]), *[""] * (last - first)]
            spans.append(f"{first + 1}-{last + 1}")
    return [f"a quoted cell spans lines {listed(spans)}"] if spans else []
