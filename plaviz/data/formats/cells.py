"""Give a file's cells their types: numbers, words or nothing."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plaviz.data.dataset import Floats
from plaviz.data.formats.file import File
from plaviz.data.numbers import (
    GAPS,
    STYLES,
    TRUTHS,
    Cell,
    is_number,
    marks_that_fit,
    parse,
    parse_all,
    spelled,
)
from plaviz.data.table import Column, Table, spread
from plaviz.errors import PlavizError

Cells = NDArray[Any]
SURE_FORMAT = 50  # rows


def as_cell(value: Any) -> Cell:
    """A number stays a number. Anything else, such as a date or a truth value, becomes text."""
    if type(value) is float or (type(value) is int and abs(value) < 1e308):
        return value if value == value else ""
    return "" if value is None else str(value).strip()


def is_gap(cell: Cell, missing: Sequence[str]) -> bool:
    return isinstance(cell, str) and cell.casefold() in ("", *GAPS, *map(str.casefold, missing))


def are_numbers(cells: Iterable[Cell], missing: Sequence[str]) -> bool:
    """Whether a column is one of numbers, though some of its cells may be damaged."""
    found = [is_number(cell) for cell in cells if not is_gap(cell, missing)]
    return 2 * sum(found) >= len(found) > 0


def _proven_marks(cells: Iterable[Cell]) -> set[str]:
    """The decimal marks that some cell cannot be read without."""
    texts = (cell for cell in cells if isinstance(cell, str) and ("." in cell or "," in cell))
    return {marks[0] for marks in map(marks_that_fit, texts) if len(marks) == 1}


def _may_be_grouped(cells: Sequence[str]) -> bool:
    """Three decimals all the way down are a fixed format. 950 above 1.500 is not, nor is 32.000."""
    marked = [cell for cell in cells if "." in cell or "," in cell]
    return bool(marked) and (len(marked) < len(cells) or all(c.endswith("00") for c in marked))


def marks_in_sample(rows: Sequence[Sequence[Cell]], delimiter: str) -> set[str]:
    """What a long file's first rows prove. A fixed format with points is proof enough."""
    proven = _proven_marks(cell for row in rows for cell in row)
    if proven or delimiter in ("", ";") or len(rows) < SURE_FORMAT:
        return proven
    columns = [list(map(spelled, filter(is_number, each))) for each in zip(*rows, strict=False)]
    marks = set("".join(map("".join, columns))) & {".", ","}
    return {"point"} if marks == {"."} and not any(map(_may_be_grouped, columns)) else set()


def typed(
    file: File,
    table: Table,
    columns: Sequence[tuple[str, Cells]],
    delimiter: str = "",
    proven: Iterable[str] = (),
) -> Table:
    """Fill the table with these named columns. One with no name and no cells is passed over."""
    missing = file.reading.missing
    loose = {
        number: each
        for number, (_, each) in enumerate(columns, 1)
        if each.dtype == object and are_numbers(spread(each[each != ""]), missing)
    }
    decimal = _decimal_mark(file, table, loose, delimiter, set(proven))
    for number, (name, each) in enumerate(columns, 1):
        if each.dtype != object:
            column = Column(number, name, each)
        elif number in loose:
            values = parse_all(each.tolist(), decimal)
            column = Column(number, name, values, _words_among_numbers(each, values))
        else:
            column = Column(number, name, np.full(len(each), np.nan), _as_text(each))
        if name or column.filled.any():
            table.columns.append(column.without(missing) if missing else column)
    if not table.columns:
        raise PlavizError(f"{file} is empty: it has no rows of data")
    return table


def tidied(cells: Cells) -> Cells:
    """Floats if they are all numbers already, and otherwise objects that are each a `Cell`."""
    if cells.dtype.kind in "iuf" or set(map(type, cells.tolist())) <= {float, int}:
        return np.asarray(cells, float)
    return np.array(list(map(as_cell, cells.tolist())), object)


def _as_text(cells: Cells) -> Cells:
    is_text = set(map(type, cells.tolist())) == {str}
    return cells if is_text else np.array(list(map(spelled, cells.tolist())), object)


def _words_among_numbers(cells: Cells, values: Floats) -> Cells | None:
    is_word = ~np.isfinite(values)
    if any(spelled(cell).lower() in TRUTHS for cell in spread(cells)):  # they name the classes
        is_word |= np.array([spelled(cell).lower() in TRUTHS for cell in cells])
    return _as_text(np.where(is_word, cells, "")) if any(cells[is_word]) else None


def _decimal_mark(
    file: File, table: Table, columns: dict[int, Cells], delimiter: str, proven: set[str]
) -> str:
    """Decide whether 1.500 and 1,500 are one and a half or fifteen hundred, from other cells."""
    proven |= _proven_marks(cell for each in columns.values() for cell in spread(each))
    proven |= set(filter(None, [file.like.get("decimal")]))
    texts: dict[int, list[str]] = {}
    if len(proven) != 1 and not file.reading.decimal:
        for number, each in columns.items():
            texts[number] = [c for c in dict.fromkeys(each.tolist()) if c and isinstance(c, str)]
            proven |= _proven_marks(texts[number])
    settled = file.reading.decimal or (min(proven) if len(proven) == 1 else None)
    file.dialect["decimal"] = settled
    if settled:
        return settled

    # With no proof either way, semicolons go with decimal commas, and all else with points.
    usual, mark = ("comma", ",") if delimiter == ";" else ("point", ".")
    has_large = any(len(cell) > 1 and cell.isdecimal() for each in texts.values() for cell in each)
    for number, cells in texts.items():
        is_grouped = has_large and _may_be_grouped(cells)
        for cell in (c for c in cells if "." in c or "," in c):
            if len(marks_that_fit(cell)) < 2:
                continue
            if proven or mark not in cell or is_grouped:
                index = int((columns[number] == cell).argmax())
                readings = sorted(((parse(cell, m), m) for m in STYLES), key=lambda r: -abs(r[0]))
                advice = (f"--decimal {m} for {spelled(value)}" for value, m in readings)
                raise PlavizError(
                    f"{table.place(index)}, column {number}: {cell!r} can be read in two ways; "
                    f"pass {', or '.join(advice)}"
                )
            file.dialect["decimal"] = usual
    return usual
