"""Numbers as people write them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from plaviz.data.dataset import Floats


def _style(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}([{thousands} '’]\d{{3}})+"
    return re.compile(rf"[+-]?(({grouped}|\d+)([{decimal}]\d*)?|[{decimal}]\d+)([eE][+-]?\d+)?")


STYLES = {"point": _style(".", ","), "comma": _style(",", ".")}
NOT_FINITE = re.compile(r"[+-]?(nan|inf|infinity|∞)", re.IGNORECASE)
WITH_UNIT = re.compile(r"[-(]?[$€£¥]?\s*[+-]?\d[\d.,]*\s*([%$€£°)]|[^\W\d]{1,5})?")
ACCOUNTING = re.compile(r"^\((.+)\)$|^(.+)-$")  # (2) and 2- both mean -2
TRUTHS = {"false": 0.0, "true": 1.0}


def _plain(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-").lstrip("'")
    return ACCOUNTING.sub(r"-\1\2", plain) if plain.endswith((")", "-")) else plain


def marks_that_fit(cell: str) -> list[str]:
    """The decimal marks under which `cell` is a number: both for 12, and for 1,234."""
    plain = _plain(cell)
    return [mark for mark, style in STYLES.items() if style.fullmatch(plain)]


def is_number(cell: str) -> bool:
    return bool(marks_that_fit(cell) or NOT_FINITE.fullmatch(cell) or cell.lower() in TRUTHS)


def marks_in_evidence(cells: Iterable[str]) -> set[str]:
    """The decimal marks that some cell cannot be read without."""
    return {marks[0] for marks in map(marks_that_fit, cells) if len(marks) == 1}


def parse(cell: str, decimal: str) -> float:
    """The cell's value, or NaN if it has none. `decimal` settles what 1,234 means."""
    marks = marks_that_fit(cell)
    if not marks:
        return TRUTHS.get(cell.lower(), np.nan)
    digits = re.sub("[ '’]", "", _plain(cell))
    if (decimal if decimal in marks else marks[0]) == "comma":
        return float(digits.replace(".", "").replace(",", "."))
    return float(digits.replace(",", ""))


def parse_column(cells: Sequence[str], decimal: str) -> Floats:
    text = "\n".join(cells)
    if "_" not in text and (decimal == "point" or "." not in text):
        try:  # the usual column, at NumPy's speed
            plain = text.replace(",", ".").split("\n") if decimal == "comma" else cells
            return np.array([cell or "nan" for cell in plain], dtype=float)
        except ValueError:
            pass
    return np.array([parse(cell, decimal) for cell in cells])
