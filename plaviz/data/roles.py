"""Which column is what, from names, places and values. Where those conflict, it asks."""

import re

import numpy as np

from plaviz import limits
from plaviz.data import vocabulary as names
from plaviz.data.numbers import is_number
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Key, Table, class_key, spread
from plaviz.errors import OptionError, PlavizError, as_flag

SURE_COUNT = 8  # rows after which 1, 2, 3, ... is no coincidence
SIGNS = [class_key("-1"), class_key("1")]
WITH_UNIT = re.compile(r"[-(]?([$€£¥]?)\s*([-+]?[\d.,]+)(\s*[%$€£°]\w?|\s*[^\W\d]{1,5})?\)?")


def choose_label(table: Table, reading: Reading) -> Column:
    if reading.label:
        return table.column(reading.label, "label")
    if table.label:
        return table.label
    found, features = _label_candidates(table, reading), table.picked(reading.features or ())
    found = [each for each in dict.fromkeys(found) if each not in features] or found[:1]
    if len(found) == 1:
        return found[0]
    found = [each for each in found if len(each.levels) > 1] or found
    found.sort(key=lambda each: (each.is_named(names.TRAIT), len(each.levels) != 2))
    answers = [
        as_flag("label", table.handles([each]))
        + (f" {two_classes(each)}" if len(each.levels) > 2 and not reading.classes else "")
        for each in found[:3]
    ]
    raise PlavizError(
        f"{table.source}: it is not clear which column is the label; it may be "
        f"{' or '.join(map(str, found[:3]))}{' or another' * (len(found) != 2)}; "
        f"pass {' or '.join(answers)}"
    )


def two_classes(column: Column, without: Key | None = None) -> str:
    """The flag that keeps the column's two commonest classes."""
    keys = sorted(column.levels, key=lambda key: (key == without, -column.count(key)))[:2]
    return as_flag("classes", [column.classes[key].replace(",", " ") for key in sorted(keys)])


def _label_candidates(table: Table, reading: Reading) -> list[Column]:
    """The columns that some evidence says are the label, the likeliest first."""
    columns = [each for each in table.columns if not _is_aside(each)] or [*table.columns]
    while len(columns) > 2 and _tells_rows_apart(table, columns[0]):
        del columns[0]
    first, last = columns[0], columns[-1]
    wanted = set(map(class_key, reading.classes or ()))
    possible = [each for each in columns if each.levels]
    fitting = [each for each in possible if wanted and wanted <= set(each.classes)]
    binary = fitting or [each for each in possible if len(each.levels) == 2]
    rank = {each: _label_rank(each, columns) for each in fitting or possible}
    top = max(rank.values(), default=0)
    named = [each for each in rank if rank[each] == top > 0]

    if blank := [c for c in columns if names.label_rank(c.name) > top and not c.filled.any()]:
        return blank[:1]
    if last in named and last in binary:
        return [last]
    if rank.get(last):  # it has a label's name, but so may another, or its values may not fit
        return [last, *named]
    if named and not set(named) & set(binary):
        return named + binary
    if named:
        contested = (top == 1 and last in binary) or (top < 3 and _rivals_a_name(columns))
        return [*named, last] if contested and last in rank else named
    if last in binary and not (
        table.columns[-1].filled.any() or table.columns[-1].is_named(names.REMARK)
    ):
        return binary[::-1]  # the label's own place is blank
    if last in binary:
        return [each for each in binary if _stands_out(each, columns)] + [last]
    # Neither name nor place helps. Values alone will do, unless anything speaks against them.
    against = [each for each in columns if each.numeric and each.is_named(names.LABEL)]
    if last in rank or any(_is_buried(each, columns) for each in binary):
        against.append(last)
    if binary and first in rank and (not first.numeric or first.is_named(names.NUMBERED)):
        against.insert(0, first)
    return binary + against or (possible if len(possible) == 1 else [last])


def _tells_rows_apart(table: Table, column: Column) -> bool:
    is_index = column.is_named(names.ID) or (table.has_header and not column.name)
    if is_index or _id_pattern(column) in ("counts", "serial"):
        return True
    return not (column.numeric or column.levels or names.label_rank(column.name))


def _is_aside(column: Column) -> bool:
    """Remarks and x0 stand beside a table: a label next to them is still at its end."""
    if column.numeric or names.label_rank(column.name):
        return column.is_named(names.BIAS) and bool(_constant(column))
    return column.is_named(names.REMARK) or 2 * column.filled.sum() < len(column.filled)


def _label_rank(column: Column, columns: list[Column]) -> int:
    if column.name.casefold() != "y":
        return names.label_rank(column.name)
    is_coordinate = any(each.name.casefold() == "x" for each in columns)
    if column is columns[0]:
        return 2 if is_coordinate else 3
    return 0 if is_coordinate else 2


def _rivals_a_name(columns: list[Column]) -> bool:
    """Whether the last column may be the label, though another is named like one."""
    last, middle = columns[-1], columns[1:-1]
    alike = sum(each.levels == last.levels for each in middle)
    if last.is_named(names.NUMBERED) or last.is_named(names.TRAIT):
        return False
    if alike > max(1, len(middle) / 2):  # one of a family of features
        return False
    is_slip = len(last.levels) == 3 and [last.count(key) for key in last.levels].count(1) == 1
    return len(last.levels) == 2 or (is_slip and not last.numeric)


def _stands_out(column: Column, columns: list[Column]) -> bool:
    """Whether its two values look more like a label's than those of the last column."""
    if column is columns[-1]:
        return False
    first, *middle, last = columns
    stem, before, own = (each.name.rstrip("0123456789") for each in (last, columns[-2], column))
    if stem == before != own and stem != last.name:  # the last is one of f1, f2, f3
        return True
    if column is not first or first.levels == last.levels:
        return False
    alike = sum(each.levels == last.levels for each in middle)
    if not last.is_named(names.NUMBERED):
        return alike > 1 and not (first.numeric or first.is_named(names.TRAIT))
    return alike > 0 or (last.numeric and (first.levels == SIGNS or not first.numeric))


def _is_buried(column: Column, columns: list[Column]) -> bool:
    """Whether it may be just a yes-or-no feature in a table of measurements."""
    is_doubtful = len(columns) > 4 or column.is_named(names.TRAIT)
    return is_doubtful and column is not columns[0] and column.levels != SIGNS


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
    if x0 and _constant(x0) == 1:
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
    binary = [each for each in text if len(each.levels) == 2 < len(table) and not _is_aside(each)]
    for column in [] if table.as_given else list(numeric):
        rest = [each for each in numeric if each is not column] or binary
        if rest and _is_id(table, column, rest, leads=column is numeric[0]):
            reasons[column] = "an id"
            numeric.remove(column)
    chosen = numeric or binary
    for column in text:
        if column not in chosen:
            _refuse_units(table, column, chosen)
            reasons[column] = "text"
    table.notes += [f"left out {each}: {reasons[each]}" for each in others if each in reasons]
    return chosen


def _is_id(table: Table, column: Column, rest: list[Column], leads: bool) -> bool:
    """Whether a column of numbers only tells the rows apart."""
    name, is_counter = column.name, column.is_named(names.COUNTER)
    if table.has_header and not name and column.number == 1:  # as pandas and R write their index
        return column.is_whole or len(column.classes) == len(table)
    pattern = _id_pattern(column) if leads or is_counter or column.words is not None else ""
    long, wide = len(table) >= SURE_COUNT, len(rest) > 1
    if pattern == "counts" and (
        (is_counter and (wide or name != "X")) or (not name and long and wide)
    ):
        return True
    if column.is_named(names.QUANTITY):
        return False
    if pattern == "serial" and column.words is not None:  # codes, some of which have letters
        return True
    if pattern in ("counts", "run") and (leads or is_counter):
        doubtful = len(table) > 3 if name else long or wide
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


def _id_pattern(column: Column) -> str:
    """Whether it counts from 0 or 1, is some other run, has long serial numbers, or is unique."""
    values = column.numbers[np.isfinite(column.numbers)]
    if len(values) < 3 or not column.is_whole:
        return ""
    ordered = np.sort(values)
    steps = np.diff(ordered)
    if (steps == 1).all():
        return "counts" if values[0] in (0, 1) and (values == ordered).all() else "run"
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


def _constant(column: Column) -> float:
    """1 or -1 if it holds nothing else, and otherwise 0. In a few rows that can be chance."""
    values = column.numbers
    telling = len(values) > 2 or column.is_named(names.BIAS)
    if not (telling and column.numeric) or abs(values[0]) < 1 or abs(values[0]) > 1:
        return 0
    low, high = np.nanmin(values), np.nanmax(values)
    return float(low) if low == high and abs(low) == 1 else 0


def _stand_in_for_x0(chosen: list[Column], x0s: tuple[int, ...]) -> Column | None:
    """A column of 1s, or a lone column of -1s at either end: blank pixels would be several."""
    ones = [each for each in chosen if 1 in x0s and _constant(each) == 1]
    minus_ones = [each for each in chosen if -1 in x0s and _constant(each) == -1]
    is_lone = minus_ones in ([chosen[0]], [chosen[-1]])
    return ones[0] if ones else minus_ones[0] if is_lone else None
