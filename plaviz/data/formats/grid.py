"""Find the table in rows of cells, as a text file or a sheet holds them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress, islice
from typing import Any

import numpy as np

from plaviz.data.formats.cells import SURE_FORMAT, Cells, as_cell, marks_in_sample, tidied, typed
from plaviz.data.formats.file import File
from plaviz.data.formats.header import find_header, fitted, names_in
from plaviz.data.formats.shape import Row, Shape, extent
from plaviz.data.numbers import is_number, spelled
from plaviz.data.table import SAMPLE, Table
from plaviz.errors import PlavizError, counted, listed


def _split_list(line: Sequence[Any]) -> Row:
    return list(map(as_cell, line))


def _load_lists(lines: list[Any], plain: list[bool]) -> list[Cells]:
    if set(map(len, lines)) != {len(plain)}:
        raise ValueError("the rows differ in length")
    return list(map(tidied, np.array(lines, object).T))


@dataclass
class Grid:
    lines: list[Any]  # as the format holds them: text, or lists of cells
    split: Callable[[Any], Row] = _split_list
    # Splits many lines at once, and makes floats of the columns that are said to be plain numbers.
    # It raises ValueError unless the lines are all regular.
    load: Callable[[list[Any], list[bool]], list[Cells]] = _load_lists
    delimiter: str = ""


def find_table(file: File, grid: Grid, names: Sequence[str] = ()) -> Table:
    """`names` are for a format that declares its columns elsewhere."""
    rows = ((n, grid.split(line)) for n, line in enumerate(grid.lines) if line)
    head = dict(islice(((n, row) for n, row in rows if extent(row)), SAMPLE))
    shape = Shape(list(head.values()), file.reading.missing)
    if not shape.body:
        raise PlavizError(f"{file} is empty: it has no rows of data")
    header_at, start = (None, 0) if names else find_header(file, shape, head, grid.delimiter)
    end = len(grid.lines)
    while end > start and shape.is_around(grid.split(grid.lines[end - 1])):
        end -= 1
    body, numbers = grid.lines[start:end], range(start + 1, end + 1)
    table = Table(str(file), [], numbers)
    if not all(body):
        body, table.lines = list(filter(None, body)), list(compress(numbers, body))
    if not body:
        raise PlavizError(f"{file} has a header but no rows of data")
    skipped = [n for n in (*range(start), *range(end, len(grid.lines))) if n != header_at]

    header = head[header_at] if header_at is not None else names
    proven = marks_in_sample(shape.body[-SURE_FORMAT:], grid.delimiter)
    marks = {file.reading.decimal} if file.reading.decimal else proven | {file.like.get("decimal")}
    # Unless points are decimal marks or absent, each 1.500 needs a second look.
    is_plain = marks - {None} == {"point"} or not grid.delimiter or "." not in "".join(body)
    columns = _quickly(grid, shape, body, header, is_plain)
    columns = columns or _row_by_row(grid, shape, table, header, skipped)
    if header_at is not None:
        names = fitted(
            file, names_in(header, grid.delimiter), shape, grid.lines[header_at], grid.delimiter
        )
        skipped += [] if names else [header_at]
    _refuse_unnamed_numbers(table, shape, names, columns)
    _report(table, grid, sorted(skipped))
    named = [(names[i] if i < len(names) else "", each) for i, each in enumerate(columns)]
    return typed(file, table, named, grid.delimiter, proven)


def _quickly(
    grid: Grid, shape: Shape, lines: list[Any], header: Row, is_plain: bool
) -> list[Cells]:
    """The columns, at the speed of the format's library; or nothing if some line is irregular."""
    words = [False] * shape.padded
    numbers = [*shape.numeric, *words][: shape.padded]
    for plain in [numbers, words] if is_plain else [words]:
        with suppress(ValueError):
            columns = grid.load(lines, plain)
            if any(plain) and not all(
                np.isfinite(each).all() for each in columns if each.dtype != object
            ):
                continue
            # Only the first cell can give away a blank row, a comment or the header again.
            leads = columns[0].tolist() if columns[0].dtype == object else []
            signs = {"", "#", "%", "/", "`", " ", "\t", spelled(header[0])[:1] if header else ""}
            odd = {lead for lead in set(leads) if isinstance(lead, str) and lead[:1] in signs}
            rows = (grid.split(line) for line in compress(lines, map(odd.__contains__, leads)))
            return [] if any(shape.is_between(row, header) for row in rows) else columns
    return []


def _row_by_row(
    grid: Grid, shape: Shape, table: Table, header: Row, skipped: list[int]
) -> list[Cells]:
    width = max(shape.padded, shape.width)
    lines, rows = table.lines, list[Row]()
    table.lines = kept = list[int]()
    for line in lines:
        row = grid.split(grid.lines[line - 1])
        if shape.is_between(row, header):
            skipped.append(line - 1)
            continue
        kept.append(line)
        if len(row) < shape.width or extent(row) > width:
            found, usual = min(len(row), max(extent(row), shape.width)), shape.width
            raise PlavizError(
                f"{table.place(len(rows))}, column {min(found, usual) + 1}: the row has "
                f"{counted(found, 'cell')} where the others have {usual}; mend or remove it"
            )
        rows.append([*row, *[""] * (width - len(row))][:width])
    if not rows:
        raise PlavizError(f"{table.source} has a header but no rows of data")
    return list(np.array(rows, object).T)


def _refuse_unnamed_numbers(
    table: Table, shape: Shape, names: Sequence[str], columns: list[Cells]
) -> None:
    """A number past the end of the other rows means that its row has shifted."""
    if extent(names) > len(columns):
        raise PlavizError(
            f"{table.place(0)}: the rows have {counted(len(columns), 'cell')}, but the header "
            f"names {extent(names)} columns; mend the header or remove it"
        )
    for i in range(max(shape.width, extent(names)), len(columns)):
        for index in np.flatnonzero(columns[i] != "").tolist():
            if is_number(as_cell(columns[i][index])):
                raise PlavizError(
                    f"{table.place(index)}, column {i + 1}: the row has {counted(i + 1, 'cell')} "
                    f"where the others have {shape.width}; mend or remove it"
                )


def _report(table: Table, grid: Grid, skipped: list[int]) -> None:
    rows = {n + 1: grid.split(grid.lines[n]) for n in skipped}
    texts = {
        line: (grid.delimiter or " ").join(spelled(cell) for cell in row if cell != "")
        for line, row in rows.items()
    }
    if shown := [f"{line} ({text[:30]!r})" for line, text in texts.items() if text]:
        noun = "lines" if len(shown) > 1 else "line"
        table.notes.append(f"skipped {noun} {listed(shown, 4)}")
