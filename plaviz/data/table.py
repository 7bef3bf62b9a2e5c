"""Find the table in a grid of cells: its header, its rows and its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from plaviz.data import numbers
from plaviz.data.grid import SAMPLE, Grid, commonest
from plaviz.data.settings import Reading
from plaviz.errors import OptionError, PlavizError, counted, listed


@dataclass(eq=False)
class Column:
    number: int  # from 1
    name: str  # empty without a header
    cells: Sequence[str]

    def __str__(self) -> str:
        return f"column {self.number}" + (f" ({self.name})" if self.name else "")

    @cached_property
    def sample(self) -> list[str]:
        """Filled cells from the column's whole length."""
        filled = list(filter(None, self.cells))
        return filled[:: len(filled) // SAMPLE + 1]

    @cached_property
    def numeric(self) -> bool:
        return 2 * sum(map(numbers.is_number, self.sample)) >= len(self.sample) > 0


@dataclass
class Table:
    source: str
    columns: list[Column]  # those with anything in them
    lines: Sequence[int] = ()  # where each row is in the file
    decimal: str = "point"
    sparse: bool = False  # LIBSVM: a column that is absent is all zeros
    notes: list[str] = field(default_factory=list)

    @property
    def has_header(self) -> bool:
        return any(column.name for column in self.columns)

    def place(self, index: int, column: Column | None = None) -> str:
        """Where a cell is, for a message."""
        moved = self.lines and self.lines[index] != index + 1
        line = f" (line {self.lines[index]})" if moved else ""
        return f"{self.source}, row {index + 1}{line}" + (f", {column}" if column else "")

    def column(self, wanted: str, option: str) -> Column:
        """The column with this name or, failing that, this number."""
        for matches in (
            [column for column in self.columns if column.name == wanted],
            [column for column in self.columns if column.name.casefold() == wanted.casefold()],
            [column for column in self.columns if str(column.number) == wanted],
        ):
            if len(matches) > 1:
                twins = " and ".join(str(column.number) for column in matches)
                raise OptionError(option, f"{wanted!r} names columns {twins}; use a number")
            if matches:
                return matches[0]
        valid = listed([column.name or str(column.number) for column in self.columns], 20)
        raise OptionError(option, f"cannot be {wanted!r}; the columns of {self.source} are {valid}")


def find_table(source: str, grid: Grid, reading: Reading) -> Table:
    if not grid.rows:
        raise PlavizError(f"{source} is empty: it has no rows of data")
    sparse = grid.delimiter == ":"
    header, start = (grid.rows[0], 1) if sparse else _find_header(source, grid, reading.header)
    end = len(grid.rows)
    while end > start + 2 and _is_remark(grid.rows[end - 1]):
        end -= 1
    rows = grid.rows[start:end]
    if not rows:
        raise PlavizError(f"{source} has a header but no rows of data")
    table = Table(source, [], grid.lines[start:end], sparse=sparse, notes=list(grid.notes))
    if remarks := len(grid.rows) - len(rows) - (start > 0 and bool(header)):
        table.notes.append(f"left out {counted(remarks, 'line')} of text around the table")

    width = commonest([_extent(row) for row in rows[:SAMPLE]])
    if not header and reading.header is not False and len(grid.commented_header) == width:
        header = [] if any(map(numbers.is_number, grid.commented_header)) else grid.commented_header
    if len(header) == width - 1 and len({row[0] for row in rows}) == len(rows) and _counts(rows):
        header = ["", *header]  # R writes no name above its row names
    if grid.delimiter == " " and len(header) != width:
        header = []  # a title, or names with spaces in them, which cannot be told apart
    width = max(width, min(_extent(header), commonest([len(row) for row in rows[:SAMPLE]])))
    for index, row in enumerate(rows):
        if len(row) < width or any(row[width:]):
            found = counted(min(len(row), max(_extent(row), width)), "cell")
            raise PlavizError(
                f"{table.place(index)}, column {min(len(row), width) + 1}: the row has {found} "
                f"where the others have {width}; mend or remove it"
            )
    if header and _extent(header) > width:
        raise PlavizError(
            f"{table.place(0)}: the rows have {counted(width, 'cell')}, but the header names "
            f"{_extent(header)} columns; mend the header or remove it"
        )

    missing = {word.casefold() for word in reading.missing}
    for index in range(width):
        cells = [row[index] for row in rows]
        if missing:
            cells = ["" if cell.casefold() in missing else cell for cell in cells]
        if any(cells):
            name = " ".join(header[index].split()) if index < len(header) else ""
            table.columns.append(Column(index + 1, name, cells))
    if not table.columns:
        raise PlavizError(f"{source} is empty: every cell is missing")
    table.decimal = reading.decimal or _decimal_mark(table, grid.delimiter)
    return table


def _extent(row: list[str]) -> int:
    """The row's length without trailing empty cells."""
    return max((number for number, cell in enumerate(row, 1) if cell), default=0)


def _counts(rows: list[list[str]]) -> bool:
    return all(row[0].isdecimal() for row in rows)


def _is_remark(row: list[str]) -> bool:
    """Whether a row is one piece of prose, such as a source under the table."""
    filled = list(filter(None, row))
    return len(filled) == 1 and bool(row[0]) and " " in row[0] and row[0][0].isalpha()


def _find_header(source: str, grid: Grid, told: bool | None) -> tuple[list[str], int]:
    """Return the column names, if any, and the index of the first row of data."""
    sample = grid.rows[:SAMPLE]
    body = [row for row in sample if any(map(numbers.is_number, row))][-SAMPLE // 2 :]
    width = commonest([_extent(row) for row in body])
    if width < 2:
        if not body and len(sample) == 1:
            return sample[0], 1
        raise PlavizError(
            f"{source} is not a table of numbers: it needs a column for each feature and one for "
            "the label, split by commas, semicolons, tabs or spaces"
        )
    full = [row for row in body if len(row) >= width]
    numeric = [
        i for i in range(width) if 2 * sum(numbers.is_number(row[i]) for row in full) > len(full)
    ]
    texts = [i for i in range(width) if i not in numeric]

    def is_data(row: list[str]) -> bool:
        """A damaged row still counts, so that it gets a message and is not lost as a title."""
        found = sum(numbers.is_number(row[i]) for i in numeric if i < len(row))
        words = sum(bool(row[i]) for i in numeric if i < len(row)) - found
        shares_a_class = any(
            row[i] and any(other is not row and other[i] == row[i] for other in full)
            for i in texts
            if i < len(row)
        )
        if _extent(row) != width and words and not numbers.is_number(row[0]):
            return False
        return shares_a_class or (found > 0 and (found >= words or _extent(row) == width))

    start = next((index for index, row in enumerate(sample) if is_data(row)), 0)
    # A title may hold numbers too; then a full row of names follows it.
    for index in range(start + 1, min(start + 4, len(sample) - 1)):
        above = sample[start:index]
        prose = all(not numbers.is_number(row[0]) and " " in "".join(row) for row in above)
        if prose and not is_data(sample[index]) and _extent(sample[index]) == width:
            start = index + 1
            break
    filled = [sum(map(bool, row)) for row in sample[:start]]
    named = [i for i in range(start) if filled[i] > 1 and width - 1 <= _extent(sample[i])]
    fitting = [i for i in named if _extent(sample[i]) == width] or named
    if told is False:
        return [], min(fitting[-1:], default=start)
    if fitting:
        return sample[max(fitting, key=lambda i: (filled[i], i))], start
    return (sample[start], start + 1) if told else ([], start)


def _decimal_mark(table: Table, delimiter: str) -> str:
    """Decide whether 1,234 is a little over one or over a thousand, from the other cells."""
    columns = [column for column in table.columns if column.numeric]
    if not any("," in "".join(column.cells) for column in columns):
        return "point"
    marks = numbers.marks_in_evidence(cell for column in columns for cell in column.sample)
    if len(marks) == 1:
        return marks.pop()
    if not marks and delimiter == ";":
        return "comma"
    for column in columns:
        for index, cell in enumerate(column.cells):
            if len(numbers.marks_that_fit(cell)) == 2 and "," in cell:
                raise PlavizError(
                    f"{table.place(index, column)}: the comma in {cell!r} could be a decimal mark "
                    "or group thousands; pass --decimal comma or --decimal point"
                )
    return "point"
