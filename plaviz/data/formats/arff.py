"""Weka's ARFF: declared names above delimited text.

scipy.io.arff is not used, as it drops surplus cells, and fails on strings and on non-ASCII classes.
"""

import re

from plaviz.data.formats.delimited import read_lines
from plaviz.data.formats.file import File
from plaviz.data.table import Table
from plaviz.errors import PlavizError

ATTRIBUTE = re.compile(r"""^\s*@attribute\s+('.*?'|".*?"|[^\s{]+)""", re.IGNORECASE | re.MULTILINE)
QUOTED = re.compile(r"(?<![^\s,])'((?:[^'\\\n]|\\.)*)'")


def recognises(file: File) -> bool:
    return "@" in file.text and bool(re.search(r"(?im)^[ \t]*@relation\b", file.text[:100_000]))


def read(file: File) -> Table:
    header, *data = re.split(r"(?im)^[ \t]*@data\b", file.text, maxsplit=1)
    names = [name.strip("'\"") for name in ATTRIBUTE.findall(header)]
    if not (names and data):
        raise PlavizError(f"{file} is not whole: an ARFF file needs @attribute lines, then @data")
    if re.search(r"(?m)^[ \t]*\{", data[0]):
        raise PlavizError(f"{file} is sparse ARFF, which is not read; in Weka, save it as CSV")
    text = QUOTED.sub(lambda cell: '"{}"'.format(cell[1].replace('"', '""')), data[0])
    text = re.sub(r'(?m)(?<![^\s,])\?(?![^\s,])|^[ \t]*%.*|[ \t]+%[^"\n]*$', _nothing, text)
    table = read_lines(file, [""] * header.count("\n") + text.split("\n"), names)
    if len(table.columns) > len(names):
        raise PlavizError(f"{file} declares {len(names)} attributes, but its rows have more cells")
    return table


def _nothing(found: re.Match[str]) -> str:
    """? is an empty cell, and % starts a comment."""
    return '""' if found[0] == "?" else ""
