"""Weka's ARFF: declared names above delimited text.

scipy.io.arff is not used, as it drops surplus cells, and fails on strings and on non-ASCII classes.
"""

import re

from plaviz.data.formats.delimited import read_lines
from plaviz.data.formats.file import File
from plaviz.data.table import Table
from plaviz.errors import PlavizError

ATTRIBUTE = re.compile(r"""(?im)^[^\S\n]*@attribute\s+('.*?'|".*?"|[^\s{]+)""")
SPECIAL = re.compile(r"""(?<![^\s,])(?:("[^"\n]*")|'((?:[^'\\\n]|\\.)*)'|(\?)(?![^\s,])|%.*)""")


def recognises(file: File) -> bool:
    return "@" in file.text and bool(re.search(r"(?im)^[ \t]*@relation\b", file.text[:100_000]))


def read(file: File) -> Table:
    header, *data = re.split(r"(?im)^[ \t]*@data\b", file.text, maxsplit=1)
    names = [name.strip("'\"") for name in ATTRIBUTE.findall(header)]
    if not (names and data):
        raise PlavizError(f"{file} is not whole: an ARFF file needs @attribute lines, then @data")
    if "{" in data[0] and re.search(r"(?m)^[ \t]*\{", data[0]):
        raise PlavizError(f"{file} is sparse ARFF, which is not read; in Weka, save it as CSV")
    text = SPECIAL.sub(_as_csv, data[0]) if any(mark in data[0] for mark in "'?%") else data[0]
    table = read_lines(file, [""] * header.count("\n") + text.split("\n"), names)
    if len(table.columns) > len(names):
        raise PlavizError(f"{file} declares {len(names)} attributes, but its rows have more cells")
    return table


def _as_csv(found: re.Match[str]) -> str:
    """Single quotes become double ones, ? an empty cell, and a comment after a row nothing."""
    double, single, unknown = found.groups()
    if found[0][0] == "%" and found.string[found.start() - 1] == "\n":
        return f"% {found[0][1:]}"  # it may be a row, so it is left to be reported
    if single is None and not unknown:
        return double or ""
    return '"{}"'.format((single or "").replace("\\'", "'").replace('"', '""'))
