"""Numbers as people write them."""

import math
import re
import unicodedata

Cell = str | float


def _style(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}([{thousands} '’]\d{{3}})+"
    return re.compile(rf"[+-]?(({grouped}|\d+)([{decimal}]\d*)?|[{decimal}]\d+)([eE][+-]?\d+)?")


STYLES = {"point": _style(".", ","), "comma": _style(",", ".")}
ACCOUNTING = re.compile(r"^\((.+)\)$|^(.+)-$")  # (2) and 2- both mean -2
TRUTHS = {"false": 0.0, "true": 1.0}
GAPS = {"?", "-", "--", ".", "na", "n/a", "#n/a", "nan", "null"}  # what people write for no value


def _plain(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-").lstrip("'")
    return ACCOUNTING.sub(r"-\1\2", plain) if plain.endswith((")", "-")) else plain


def marks_that_fit(cell: str) -> list[str]:
    """The decimal marks under which `cell` is a number: both for 12, and for 1,234."""
    plain = _plain(cell)
    return [mark for mark, style in STYLES.items() if style.fullmatch(plain)]


def parse(cell: Cell, decimal: str = "point") -> float:
    """The cell's value, or NaN if it has none. `decimal` settles what 1,234 means."""
    if not isinstance(cell, str):
        return float(cell)
    if "_" not in cell and (decimal == "point" or "." not in cell):
        try:  # the usual cell, quickly
            return float(cell if decimal == "point" else cell.replace(",", "."))
        except ValueError:
            pass
    if not (marks := marks_that_fit(cell)):
        return TRUTHS.get(cell.lower(), math.nan)
    digits = re.sub("[ '’]", "", _plain(cell))
    if (decimal if decimal in marks else marks[0]) == "comma":
        return float(digits.replace(".", "").replace(",", "."))
    return float(digits.replace(",", ""))


def is_number(cell: Cell) -> bool:
    return not math.isnan(parse(cell))


def spelled(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell + 0:.15g}"
