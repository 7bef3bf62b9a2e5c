"""Any supported file as rows of text cells."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from plaviz import limits
from plaviz.data.numbers import is_number
from plaviz.data.settings import Reading
from plaviz.data.text import decode, read_bytes
from plaviz.errors import OptionError, PlavizError

SAMPLE = 200  # rows that decide a file's layout
COMMENT = re.compile(r'\s*"?(#(?!N/A|DIV/0|VALUE!|REF!|NUM!|NAME\?)|%|//|```)')
END_COMMENT = re.compile(r'\s+#\s[^",;\t]*$')
# Features split by spaces and a label after a tab, once a spreadsheet has saved them as two cells.
PACKED_ROW = re.compile(r'"?[-+]?\d*\.[-+.\deE]+( +[-+.\deE]+)+ *"?[,;\t]"?[-+\w]+"?')
SPARSE_ROW = re.compile(r"[^\s,;]+(\s+(qid|\d+):[^\s:,;]+)+")


@dataclass
class Grid:
    rows: list[list[str]]  # without blank rows and comments
    lines: list[int]  # where each row is in the file, from 1
    delimiter: str = ""
    commented_header: list[str] = field(default_factory=list)  # as numpy.savetxt writes one
    notes: list[str] = field(default_factory=list)


def read_grid(path: Path, reading: Reading) -> Grid:
    content = read_bytes(path)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(path, content, reading.sheet)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise PlavizError(f"{path} is an old or encrypted Excel file; save it as .xlsx or CSV")
    text, encoding = decode(path, content, reading.encoding)
    if "\0" in text:
        raise PlavizError(
            f"{path} is not text or an .xlsx workbook; if it is text, pass --encoding"
        )
    grid = _text_grid(path, text.rstrip("\x1a"))
    if encoding != "utf-8":
        grid.notes.append(f"read as {encoding} (--encoding changes that)")
    return grid


def _text_grid(path: Path, text: str) -> Grid:
    limits.require_table(max(text.count("\n"), text.count("\r")), 2)
    lines = io.StringIO(text, newline=None).read().split("\n")
    comment = ""
    if any(mark in text for mark in ("#", "%", "//", "```")):
        first = next(
            (n for n, line in enumerate(lines) if line.strip() and not COMMENT.match(line)), 0
        )
        comment = lines[first - 1].strip() if first else ""
        lines = ["" if COMMENT.match(line) else END_COMMENT.sub("", line) for line in lines]
    sample = [line.strip(" ") for line in lines[: 50 * SAMPLE] if line.strip(" \t,;")][:SAMPLE]
    if _most([SPARSE_ROW.fullmatch(line.strip()) for line in sample]):
        return _libsvm(path, lines)
    if _most([PACKED_ROW.fullmatch(line) for line in sample]):
        spaces = str.maketrans('",;', "   ")
        lines, sample = ([line.translate(spaces) for line in each] for each in (lines, sample))
    try:
        delimiter = _delimiter(sample)
        width = commonest([len(row) for row in _split(sample, delimiter).rows])
        limits.require_table(len(lines) - lines.count(""), width)
        grid = _split(lines, delimiter)
        names = comment if comment[:2] in ("#,", "#;", "#\t") else comment.lstrip("#%/ ")
        grid.commented_header = next(iter(_split([names], delimiter).rows), [])
    except csv.Error as error:
        raise PlavizError(f"{path} is not a table, or has an unclosed quote: {error}") from None
    return grid


def commonest(counts: list[int]) -> int:
    """The most frequent count, and the larger of equally frequent ones."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


def _most(findings: Sequence[object]) -> bool:
    return 2 * sum(map(bool, findings)) > len(findings)


def _delimiter(sample: list[str]) -> str:
    """Choose among tab, semicolon, comma and " ", which stands for any run of whitespace."""

    def holds_several_numbers(cell: str) -> bool:
        return sum(map(is_number, cell.split()[:2])) == 2

    sample = [line for line in sample if any(map(str.isdigit, line))][-SAMPLE // 2 :] or sample
    for delimiter in "\t;,":
        rows = _split(sample, delimiter).rows
        if not _most([len(row) > 1 and not row[0].endswith((",", ";")) for row in rows]):
            continue
        mixed = delimiter != ";" and _most([any(map(holds_several_numbers, row)) for row in rows])
        aligned = (
            delimiter == "\t"
            and len({len(row) for row in rows}) > 1
            and len({len(line.split()) for line in sample}) == 1
        )
        return " " if mixed or aligned else delimiter
    return " "


def _split(lines: list[str], delimiter: str) -> Grid:
    if delimiter == " ":
        lines = [" ".join(line.split()) for line in lines]
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    grid = Grid([], [], delimiter)
    for row in reader:
        cells = list(map(str.strip, row))
        if any(cells):
            grid.rows.append(cells)
            grid.lines.append(reader.line_num)
    return grid


def _libsvm(path: Path, lines: list[str]) -> Grid:
    """Expand `label index:value ...` rows, whose zeros are left out, with the label last."""
    labels: list[str] = []
    entries: list[dict[int, str]] = []
    line_numbers = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        label, *pairs = line.split()
        if not entries and not is_number(label) and ":" not in "".join(pairs[:1]):
            continue  # a title
        cells: dict[int, str] = {}
        for pair in pairs:
            index, _, value = pair.partition(":")
            if index == "qid":
                continue
            if not (index.isdecimal() and len(index) < 20 and value) or int(index) in cells:
                raise PlavizError(
                    f"{path}, row {len(labels) + 1} (line {number}): {pair!r} is not a LIBSVM "
                    "index:value pair with an index of its own"
                )
            cells[int(index)] = value
        labels.append(label)
        entries.append(cells)
        line_numbers.append(number)
    used = set().union(*entries)
    indices = range(min(used | {1}), max(used | {1}) + 1)
    limits.require_features(indices.stop - indices.start)
    limits.require_table(len(labels), len(indices) + 1)
    rows = [
        [*(cells.get(index, "0") for index in indices), label]
        for cells, label in zip(entries, labels, strict=True)
    ]
    header = [*(f"x{index}" for index in indices), "label"]
    return Grid([header, *rows], [0, *line_numbers], ":", notes=["LIBSVM format"])


def _workbook(path: Path, content: bytes, wanted: str | None) -> Grid:
    import openpyxl

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        limits.require(unpacked, 3 * limits.FILE_BYTES, f"unpacked bytes in {path}", "use a sample")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if wanted in (None, sheet.title)]
        if not sheets:
            raise OptionError(
                "sheet", f"cannot be {wanted!r}; use one of {', '.join(book.sheetnames)}"
            )
        grid = Grid([], [])
        for sheet in sheets:
            sheet.reset_dimensions()  # the stored size often counts cells that are only styled
            grid, width = Grid([], []), 0
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells = ["" if value is None else str(value).strip() for value in values]
                if any(cells) and (cells[0] == "#" or not COMMENT.match(cells[0])):
                    grid.rows.append(cells)
                    grid.lines.append(number)
                    width = max(width, len(cells))
                    limits.require_table(len(grid.rows), width)
            grid.rows = [row + [""] * (width - len(row)) for row in grid.rows]
            if len(book.worksheets) > 1:
                grid.notes.append(f"sheet {sheet.title} (--sheet picks another)")
            if sum(any(map(is_number, row)) for row in grid.rows[:SAMPLE]) > 1:
                break
    except PlavizError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise PlavizError(f"{path} is not a readable .xlsx workbook ({error})") from None
    return grid
