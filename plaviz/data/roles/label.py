"""Which column is the label."""

from plaviz.data import vocabulary as names
from plaviz.data.roles.features import constant, id_pattern, is_remark
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Key, Table, class_key
from plaviz.errors import PlavizError, as_flag

SIGNS = [class_key("-1"), class_key("1")]


def choose_label(table: Table, reading: Reading) -> Column:
    if reading.label:
        return table.column(reading.label, "label")
    if table.label:
        return table.label
    found, features = _candidates(table, reading), table.picked(reading.features or ())
    found = [each for each in dict.fromkeys(found) if each not in features] or found[:1]
    if len(found) == 1:
        return found[0]
    found = [each for each in found if len(each.levels) > 1] or found
    found.sort(key=lambda each: (each.is_named(names.TRAIT), len(each.levels) != 2))
    needs_two = not (reading.classes or reading.multiclass)
    answers = [
        as_flag("label", table.handles([each]))
        + (f" {two_classes(each)}" if len(each.levels) > 2 and needs_two else "")
        for each in found[:3]
    ]
    raise PlavizError(
        f"{table.source}: it is not clear which column is the label; it may be "
        f"{' or '.join(map(str, found[:3]))}{'' if len(found) == 2 else ' or another'}; "
        f"pass {' or '.join(answers)}"
    )


def two_classes(column: Column, without: Key | None = None) -> str:
    """The flag that keeps the column's two commonest classes."""
    keys = sorted(
        column.levels or column.classes, key=lambda key: (key == without, -column.count(key))
    )[:2]
    return as_flag("classes", [column.classes[key].replace(",", " ") for key in sorted(keys)])


def _candidates(table: Table, reading: Reading) -> list[Column]:
    """The columns that some evidence says are the label, the likeliest first."""
    columns = _core(table)
    wanted = set(map(class_key, reading.classes or ()))
    possible = [each for each in columns if each.levels]
    fitting = [each for each in possible if wanted and wanted <= set(each.classes)]
    many = [each for each in possible if len(each.levels) > 2 and reading.multiclass]
    suited = fitting or many or [each for each in possible if len(each.levels) == 2]
    ranks = {each: _rank(each, columns) for each in fitting or possible}
    top = max(ranks.values(), default=0)

    if blank := [c for c in columns if names.label_rank(c.name) > top and not c.filled.any()]:
        return blank[:1]
    if top:
        return _by_name(columns, ranks, suited)
    # A label of real numbers must not hand its place to a feature that has two values.
    unfit = [each for each in columns if each.numeric and each.is_named(names.LABEL)]
    if columns[-1] in suited:
        return _by_place(table, columns, suited) + unfit
    return _by_values(columns, list(ranks), suited) + unfit


def _core(table: Table) -> list[Column]:
    """The columns without the ids in front, x0 and remarks, which a label stands next to."""

    def is_aside(column: Column) -> bool:
        return is_remark(column) or (column.is_named(names.BIAS) and bool(constant(column)))

    def is_id(column: Column) -> bool:
        is_index = column.is_named(names.ID) or (table.has_header and not column.name)
        is_name = not (column.numeric or column.levels or names.label_rank(column.name))
        return is_index or is_name or id_pattern(column) in ("counts", "serial")

    columns = [each for each in table.columns if not is_aside(each)] or [*table.columns]
    while len(columns) > 2 and is_id(columns[0]):
        del columns[0]
    return columns


def _rank(column: Column, columns: list[Column]) -> int:
    """How surely its name is a label's. y is that in front, but beside x it is a coordinate."""
    if column.name.casefold() != "y":
        return names.label_rank(column.name)
    has_x = any(each.name.casefold() == "x" for each in columns)
    if column is columns[0]:
        return names.LIKELY if has_x else names.SURE
    return 0 if has_x else names.LIKELY


def _by_name(columns: list[Column], ranks: dict[Column, int], suited: list[Column]) -> list[Column]:
    top, last = max(ranks.values()), columns[-1]
    named = [each for each in ranks if ranks[each] == top]
    if last in named and last in suited:
        return [last]
    if ranks.get(last):
        return [last, *named]
    if not set(named) & set(suited):
        return named + suited
    if top == names.SURE or last not in ranks:
        return named
    is_rival = (top == names.HINT and last in suited) or _could_end_in_a_label(columns)
    return [*named, last] if is_rival else named


def _could_end_in_a_label(columns: list[Column]) -> bool:
    last = columns[-1]
    is_one_of_many = _like_the_last(columns) > max(1, len(columns) / 2 - 1)
    if is_one_of_many or last.is_named(names.NUMBERED) or last.is_named(names.TRAIT):
        return False
    has_typo = len(last.levels) == 3 and [last.count(key) for key in last.levels].count(1) == 1
    return len(last.levels) == 2 or (has_typo and not last.numeric)


def _like_the_last(columns: list[Column]) -> int:
    """How many of the inner columns have the last one's values."""
    return sum(each.levels == columns[-1].levels for each in columns[1:-1])


def _by_place(table: Table, columns: list[Column], suited: list[Column]) -> list[Column]:
    """The last column's values suit a label, so it is that unless another stands out."""
    first, last, end = columns[0], columns[-1], table.columns[-1]
    if not (end.filled.any() or end.is_named(names.REMARK)):  # the label's own place is blank
        return suited[::-1]
    stems = {each: each.name.rstrip("0123456789") for each in columns}
    others = [each for each in suited if stems[each] != stems[last]]
    if others and stems[columns[-2]] == stems[last] != last.name:  # as in f1, f2, f3
        return [*others, last]
    if first not in suited or first.levels == last.levels:
        return [last]
    if last.is_named(names.NUMBERED):
        is_plainer = last.numeric and (first.levels == SIGNS or not first.numeric)
        stands_out = is_plainer or _like_the_last(columns) > 0
    else:
        is_words = not (first.numeric or first.is_named(names.TRAIT))
        stands_out = is_words and _like_the_last(columns) > 1
    return [first, last] if stands_out else [last]


def _by_values(columns: list[Column], possible: list[Column], suited: list[Column]) -> list[Column]:
    """Neither name nor place helps. Values that suit will do, unless something is against them."""
    first, last = columns[0], columns[-1]
    if not suited:
        return possible if len(possible) == 1 else [last]
    ends = first, [each for each in columns if each.numeric or each.levels][-1]
    inner = [each for each in suited if each not in ends and each.levels != SIGNS]
    is_doubtful = any(_may_be_a_feature(each, columns) for each in inner)
    rivals = [last] if last in possible or is_doubtful else []
    if first in possible and (not first.numeric or first.is_named(names.NUMBERED)):
        rivals.insert(0, first)
    return suited + rivals


def _may_be_a_feature(column: Column, columns: list[Column]) -> bool:
    """Whether it looks like a yes-or-no feature in a table that predicts an amount."""
    is_rare = 4 * min(map(column.count, column.levels)) < len(column.numbers)
    is_buried = len(columns) > (4 if is_rare else 8)
    return is_buried or column.is_named(names.TRAIT) or columns[-1].is_named(names.AMOUNT)
