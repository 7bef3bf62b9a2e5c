"""Which columns are features, and their values."""

import re

import numpy as np

from plaviz import limits
from plaviz.data import numbers
from plaviz.data.dataset import Floats, Mask
from plaviz.data.table import Column, Table
from plaviz.errors import OptionError, PlavizError

ID_NAME = re.compile(
    r"(?i:id|idx|index|unnamed: ?\d+|row ?(names?|number)|.*[ _.]id|id[ _].*|#)"
    r"|.*[a-z]I[Dd]|.*[序编編学學考工行][号號]"
)
# These name a row number only when the column does count 1, 2, 3, ...
COUNTER_NAME = re.compile(
    r"(?i:(.*[ _])?(row|no\.?|nr\.?|num|number)|n|i|obs|sample|case|point|record|student)|X|\.\.\.1"
)
SURE_COUNT = 8  # rows after which 1, 2, 3, ... is no coincidence


def choose_features(
    table: Table, label: Column, wanted: tuple[str, ...] | None, bias: bool
) -> list[Column]:
    """Return the feature columns, and note on the table each column that is left out."""
    if wanted:
        chosen = [table.column(name, "features") for name in wanted]
        if label in chosen or len(set(chosen)) < len(chosen):
            raise OptionError("features", f"must name each column once, and not the label, {label}")
    else:
        others = [column for column in table.columns if column is not label]
        limits.require_features(len(others))
        chosen = []
        for column in others:
            if reason := _reason_to_leave_out(table, column, others):
                table.notes.append(f"left out {column}: {reason}")
            else:
                chosen.append(column)
    limits.require_features(len(chosen))
    ones = next((column for column in chosen if _is_all_ones(table, column)), None)
    if bias and ones and len(chosen) > 1:
        table.notes.append(f"{ones} is all 1, and serves as x0")
        chosen.remove(ones)
    if not chosen:
        raise PlavizError(
            f"{table.source} has no column of numbers besides the label, {label}; "
            "choose the columns with --label and --features"
        )
    return chosen


def _is_all_ones(table: Table, column: Column) -> bool:
    # In a few rows a real feature can be 1 throughout.
    telling = len(column.cells) > 2 or column.name.casefold() in ("x0", "bias")
    return telling and all(
        numbers.parse(cell, table.decimal) == 1 for cell in filter(None, column.cells)
    )


def _reason_to_leave_out(table: Table, column: Column, others: list[Column]) -> str:
    if ID_NAME.fullmatch(column.name):
        return "an id"
    if not column.numeric:
        for index, cell in enumerate(column.cells):
            if cell and all(map(numbers.WITH_UNIT.fullmatch, column.sample)):
                raise PlavizError(
                    f"{table.place(index, column)}: {cell!r} is not a plain number; remove the "
                    "unit, or leave the column out with --features"
                )
        return "text"
    if table.sparse or (column is not others[0] and not COUNTER_NAME.fullmatch(column.name)):
        return ""
    values = numbers.parse_column(column.cells, table.decimal)
    companions = sum(other.numeric for other in others) - 1
    if table.has_header and not column.name and column.number == 1:
        return "a row index" if len(np.unique(values)) == len(values) else ""
    if not (
        companions and len(values) > 2 and values[0] in (0, 1) and (np.diff(values) == 1).all()
    ):
        return ""
    if column.name:
        is_counter = COUNTER_NAME.fullmatch(column.name) and (column.name != "X" or companions > 1)
        return "a row index" if is_counter else ""
    long, wide = len(values) >= SURE_COUNT, companions > 1
    if long != wide:
        rest = ",".join(str(other.number) for other in others[1:] if other.numeric)
        raise PlavizError(
            f"{table.source}, {column} counts the rows, so it may be an index or a feature; "
            f"pass --features {rest} to leave it out, or --features {column.number},{rest}"
        )
    return "a row index" if long else ""


def read_values(table: Table, column: Column, kept: Mask) -> Floats:
    """The column's numbers, NaN where a cell is empty. Damage in a kept row is an error."""
    values = numbers.parse_column(column.cells, table.decimal)
    for index in np.flatnonzero(kept & ~np.isfinite(values)).tolist():
        if cell := column.cells[index]:
            problem = "a finite number" if numbers.is_number(cell) else "a number"
            advice = f"mend it, pass --missing {cell!r} to leave such rows out"
            if index == 0 and not table.has_header:
                advice = f"if that row is a header, pass --header; otherwise {advice}"
            raise PlavizError(
                f"{table.place(index, column)}: {cell!r:.40} is not {problem}; {advice}, "
                "or choose other --features"
            )
    return values
