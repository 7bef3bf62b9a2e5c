"""Which of the label's values are the classes."""

import re
from difflib import get_close_matches
from statistics import median

from plaviz import limits
from plaviz.data.numbers import GAPS
from plaviz.data.roles.label import two_classes
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table, class_key
from plaviz.errors import OptionError, PlavizError, as_flag, listed

LARGE_CLASS = 5  # rows
ALIKE = 0.75  # two names, as difflib measures them


def choose_classes(table: Table, label: Column, reading: Reading) -> tuple[str, ...]:
    """Their names in order. Of two, the first is -1."""
    found, where = label.classes, f"{table.source}, {label}"
    values = listed(list(found.values()))
    if not found:
        raise PlavizError(f"{where} is empty; fill it in, or choose another column with --label")
    if reading.classes:
        return _as_wanted(table, label, reading.classes, reading.multiclass)
    if len(found) == 2:
        return tuple(found.values())
    if reading.multiclass and _are_classes(label):
        _require_no_slip(table, label)
        return tuple(found.values())
    if len(found) == 1:
        raise PlavizError(
            f"{where}: every row has the one class {values}; choose another column with --label, "
            "or name both classes with --classes NEG,POS"
        )
    if not (label.levels or _are_classes(label)):
        allowed = f"2 to {limits.CLASSES}" if reading.multiclass else "two"
        raise PlavizError(
            f"{where}: {values} are not {allowed} classes; choose the label column with --label, "
            f"{allowed} of these values with --classes NEG,POS, or a --label-file"
        )
    raise _odd_one_out(table, label, reading.multiclass)


def _are_classes(label: Column) -> bool:
    """Whether the values are a few words or whole numbers, and none stands for a gap."""
    keys = label.classes
    are_plain = all(word not in GAPS if word else value.is_integer() for value, word in keys)
    return are_plain and 2 <= len(keys) <= limits.CLASSES


def _require_no_slip(table: Table, label: Column) -> None:
    """A typing error makes a class of one row, among large classes or beside one of like name."""
    found = label.classes
    counts = {key: label.count(key) for key in found}
    for key in (key for key in found if counts[key] == 1 and not table.as_given):
        others = [each for each in found if each != key]
        common = [found[each].casefold() for each in others if counts[each] > 1]
        has_twin = not re.search(r"\d", found[key]) and get_close_matches(
            found[key].casefold(), common, cutoff=ALIKE
        )
        if has_twin or median(counts[each] for each in others) >= LARGE_CLASS:
            every = as_flag("classes", [name.replace(",", " ") for name in found.values()])
            raise PlavizError(
                f"{table.place(int(label.holds(key).argmax()), label)}: {found[key]!r:.40} is the "
                f"only row of its class, and may be a typing error; mend it, or pass {every}"
            )


def _as_wanted(
    table: Table, label: Column, wanted: tuple[str, ...], multiclass: bool
) -> tuple[str, ...]:
    found, keys, typed = label.classes, list(map(class_key, wanted)), ",".join(wanted)
    if len(wanted) > 2 and not multiclass:
        raise OptionError("classes", f"cannot be {typed!r}; name two, or pass --multiclass")
    if len(set(keys)) < len(keys) or len(set(keys) - set(found)) > (len(found) == 1):
        many = "different" if multiclass else "two different"
        advice = f"name {many} values of {label} in {table.source}: {listed(list(found.values()))}"
        raise OptionError("classes", f"cannot be {typed!r}; {advice}")
    return tuple(found.get(key, name) for key, name in zip(keys, wanted, strict=True))


def _odd_one_out(table: Table, label: Column, multiclass: bool) -> PlavizError:
    """Point at a gap, or a lone first row, which may be a header, or else at the rarest class."""
    found = label.classes
    starts = {key: int(label.holds(key).argmax()) for key in found}
    lone = [key for key in found if starts[key] == 0 and label.count(key) == 1]
    gaps = [key for key in found if key not in label.levels and label.levels]
    odd = min(gaps or lone or found, key=lambda key: (label.count(key), -starts[key]))
    place = f"{table.place(starts[odd], label)}: {found[odd]!r}"
    leave_out = f"pass {as_flag('missing', [found[key] for key in gaps])} to leave such rows out"
    if multiclass:
        return PlavizError(f"{place} is no class; {leave_out}")
    advice = f"keep two with {two_classes(label, without=odd)}, or all by adding --multiclass"
    if len(label.levels) == 2:
        advice = leave_out
    elif lone and table.lines and not table.has_header:
        advice = f"if that row is a header, pass --header; otherwise {advice}"
    return PlavizError(
        f"{place} makes {len(found)} classes ({listed(list(found.values()))}), and a perceptron "
        f"separates two; {advice}"
    )
