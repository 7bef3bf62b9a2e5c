"""Numbers as people write them."""

import math
import re
import unicodedata
from typing import Any

import numpy as np

from plaviz.data.dataset import Floats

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


def _for_python(text: str, decimal: str) -> str:
    """Text in which float() finds the right number or none, which is quick and usually enough."""
    if "_" in text or (decimal == "comma" and "." in text):
        raise ValueError
    return text.replace(",", ".") if decimal == "comma" else text


def parse(cell: Cell, decimal: str = "point") -> float:
    """The cell's value, or NaN if it has none. `decimal` settles what 1,234 means."""
    if not isinstance(cell, str):
        return float(cell)
    try:
        return float(_for_python(cell, decimal))
    except ValueError:
        pass
    if not (marks := marks_that_fit(cell)):
        return TRUTHS.get(cell.lower(), math.nan)
    digits = re.sub("[ '’]", "", _plain(cell))
    if (decimal if decimal in marks else marks[0]) == "comma":
        return float(digits.replace(".", "").replace(",", "."))
    return float(digits.replace(",", ""))


def parse_all(cells: list[Any], decimal: str) -> Floats:
    try:
        plain = _for_python("\0".join(cells), decimal).split("\0")
        return np.array([cell or "nan" for cell in plain], float).reshape(len(cells))
    except TypeError, ValueError:
        return np.array([parse(cell, decimal) for cell in cells])


def is_number(cell: Cell) -> bool:
    return not math.isnan(parse(cell))


def spelled(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell + 0:.15g}"
