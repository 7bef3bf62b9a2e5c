"""CSV and TSV files that a spreadsheet opens as they were meant."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from plaviz.files import staged

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a user's name as a formula."""
    return "'" + cell if cell.startswith(FORMULA_STARTS) and cell not in ("-1", "+1") else cell


@contextmanager
def spreadsheet(path: Path, words: Iterable[str]) -> Iterator[Callable[[Iterable[object]], object]]:
    """Yield what writes a row. `words` are all the names that the file will hold."""
    # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
    encoding = "utf-8" if "".join(words).isascii() else "utf-8-sig"
    with staged(path) as draft, draft.open("w", newline="", encoding=encoding) as file:
        yield csv.writer(file, "excel-tab" if path.suffix.lower() == ".tsv" else "excel").writerow
