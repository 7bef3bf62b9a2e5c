"""Which columns are features, and which are ids, text or x0."""

import re

import numpy as np

from plaviz import limits
from plaviz.data import vocabulary as names
from plaviz.data.numbers import is_number
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table, spread
from plaviz.errors import OptionError, PlavizError, as_flag

SURE_COUNT = 8  # rows after which 1, 2, 3, ... is no coincidence
WITH_UNIT = re.compile(r"[-(]?([$€£¥]?)\s*([-+]?[\d.,]+)(\s*[%$€£°]\w?|\s*[^\W\d]{1,5})?\)?")


def choose_features(
    table: Table, label: Column, reading: Reading, x0s: tuple[int, ...]
) -> list[Column]:
    """Return the feature columns, and note on the table each column that is left out.

    A column that holds nothing but one of `x0s` is taken for x0.
    """
    if reading.features:
        chosen = table.picked(reading.features)
        if label in chosen or len(set(chosen)) < len(chosen):
            raise OptionError("features", f"must name each column once, and not the label, {label}")
    else:
        chosen = _likely_features(table, [each for each in table.columns if each is not label])
    limits.require_features(len(chosen))
    if not chosen:
        raise PlavizError(
            f"{table.source} has no column of numbers besides the label, {label}; "
            "choose the columns with --label and --features"
        )
    x0 = _stand_in_for_x0(chosen, x0s) if len(chosen) > 1 else None
    if x0 and constant(x0) == 1:
        table.notes.append(f"{x0} is all 1, and serves as x0")
    elif x0:
        table.notes.append(f"{x0} is all -1, and stands for x0: its weight is minus the bias")
    return [each for each in chosen if each is not x0]


def _likely_features(table: Table, others: list[Column]) -> list[Column]:
    limits.require_features(len(others))
    reasons = {each: "an id" for each in others if each.is_named(names.ID) and each.is_whole}
    reasons |= {each: "empty" for each in others if not each.numeric and not each.filled.any()}
    numeric = [each for each in others if each.numeric and each not in reasons]
    text = [each for each in others if not each.numeric and each not in reasons]
    binary = [each for each in text if len(each.levels) == 2 < len(table) and not is_remark(each)]
    for column in [] if table.as_given else list(numeric):
        rest = [each for each in numeric if each is not column] or binary
        if _is_id(table, column, rest, leads=column is numeric[0]):
            reasons[column] = "an id"
            numeric.remove(column)
    chosen = numeric or binary
    for column in text:
        if column not in chosen:
            _refuse_units(table, column, chosen)
            reasons[column] = "text"
    table.notes += [f"left out {each}: {reasons[each]}" for each in others if each in reasons]
    return chosen


def is_remark(column: Column) -> bool:
    if column.numeric or names.label_rank(column.name):
        return False
    return column.is_named(names.REMARK) or 2 * int(column.filled.sum()) < len(column.filled)


def _is_id(table: Table, column: Column, rest: list[Column], leads: bool) -> bool:
    """Whether a column of numbers only tells the rows apart."""
    name, is_counter = column.name, column.is_named(names.COUNTER)
    if table.has_header and not name and column.number == 1:  # as pandas and R write their index
        return column.is_whole or len(column.classes) == len(table)
    pattern = id_pattern(column) if leads or is_counter or column.words is not None else ""
    long, wide = len(table) >= SURE_COUNT, len(rest) > 1
    is_letter = len(name) == 1 and (not rest or (name == "X" and not wide))  # n or X, as a feature
    is_sure = is_counter and not is_letter if name else long and wide
    if pattern == "counts" and is_sure:
        return True
    if column.is_named(names.QUANTITY) or not rest:
        return False
    if pattern == "serial" and column.words is not None:  # codes, some of which have letters
        return True
    if pattern in ("counts", "run") and (leads or is_counter):
        doubtful = long or wide or (bool(name) and len(table) > 3)
    else:
        doubtful = pattern == "serial" or (pattern == "unique" and is_counter)
    if doubtful or column.is_named(names.ID):
        both = [each for each in table.columns if each is column or each in rest]
        raise PlavizError(
            f"{table.source}, {column} may be an id or a feature; pass "
            f"{as_flag('features', table.handles(rest))} to leave it out, or "
            f"{as_flag('features', table.handles(both))} to train on it"
        )
    return False


def id_pattern(column: Column) -> str:
    """Whether it counts from 0 or 1, is some other run, has long serial numbers, or is unique."""
    values = column.numbers[np.isfinite(column.numbers)]
    if len(values) < 3 or not column.is_whole:
        return ""
    ordered = np.sort(values)
    steps = np.diff(ordered)
    is_rising = (values == ordered).all()
    if (steps == 1).all() and is_rising and values[0] in (0, 1):
        return "counts"
    if (steps == 1).all() and (len(values) >= SURE_COUNT or (is_rising and values[0] >= 100)):
        return "run"
    if (steps == 0).mean() > 0.1:
        return ""
    # Prices and incomes are long too, but they tend to be round, and to have a name.
    is_long = ordered[0] >= (100_000 if column.name else 10_000)
    return "serial" if is_long and (ordered % 10).any() else "unique"


def _refuse_units(table: Table, column: Column, rest: list[Column]) -> None:
    """Measurements such as 5 kg are not text to be left out. Codes such as 3A and 3B are."""
    assert column.words is not None
    cells = list(filter(None, spread(column.words)))
    found = [each for each in map(WITH_UNIT.fullmatch, cells) if each and is_number(each[2])]
    units = {each[1] + (each[3] or "") for each in found}
    is_code = len(units) > 1 and all(re.fullmatch(r"\d+[^\W\d]*", each[0]) for each in found)
    if 2 * len(found) > len(cells) and not is_code:
        remedy = "remove the unit" if units != {""} else "store it as a number, not as text"
        leave = f", or pass {as_flag('features', table.handles(rest))}" if rest else ""
        place = table.place(int((column.words == found[0][0]).argmax()), column)
        raise PlavizError(f"{place}: {found[0][0]!r} is not a plain number; {remedy}{leave}")


def constant(column: Column) -> float:
    """1 or -1 if it holds nothing else, and otherwise 0. In a few rows that can be chance."""
    values = column.numbers
    telling = len(values) > 2 or column.is_named(names.BIAS)
    if not (telling and column.numeric) or abs(values[0]) < 1 or abs(values[0]) > 1:
        return 0
    low, high = np.nanmin(values), np.nanmax(values)
    return float(low) if low == high and abs(low) == 1 else 0


def _stand_in_for_x0(chosen: list[Column], x0s: tuple[int, ...]) -> Column | None:
    """A column of 1s, or a lone column of -1s at either end: blank pixels would be several."""
    ones = [each for each in chosen if 1 in x0s and constant(each) == 1]
    minus_ones = [each for each in chosen if -1 in x0s and constant(each) == -1]
    is_lone = minus_ones in ([chosen[0]], [chosen[-1]])
    return ones[0] if ones else minus_ones[0] if is_lone else None
