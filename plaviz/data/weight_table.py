"""A student's trace: a table with w after each update, in any format that points come in."""

import math
import re
import unicodedata
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.data.formats import read_table
from plaviz.data.formats.file import File
from plaviz.data.numbers import parse
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table
from plaviz.errors import PlavizError, counted, listed, tell

BIAS = re.compile(r"bias|b|intercept|(w|θ|theta)_?0|偏置|偏差")
THRESHOLD = re.compile(r"threshold|θ|theta|阈值|門檻值")
WEIGHT = re.compile(r"(w|θ|theta|weight)(_?\d+|_.+)")
VECTOR = re.compile(r"\(?(w|θ|theta|weights?)(,(b|θ0?))?\)?")
OTHER = re.compile(
    r"step|update|iter\w*|t|k|n|no|#|pass|epoch|row|point|i|x_?\d*|y|label|score|errors?"
    r"|misclassified|.*·.*|更新|轮|輪|行|列"
)
NOISE = re.compile(r"^(new|新)_?|_?new$|[\s$\\{}\[\]]|(?<![(^])[(^]*\(t(\+1)?\)$")
FRACTION = re.compile(r"(?<![\w./])(\d{1,9})/([1-9]\d{0,8})(?![\w./])")
BRACKETS = r"[(\[][^()\[\]\"\n]*[)\]]"
BARE_VECTOR = re.compile(rf"(?m)(?<=,) *+([^,()\[\]\"\n]*{BRACKETS}) *(?=,|$)")
TIGHT_PAIR = re.compile(r"\(([-−+]?[\d.]+),([-−+]?[\d.]+)\)")  # or an accountant's negative number
PYTHON_LIST = re.compile(r"\A\s*[(\[{]|[(\[]\s*(array)?[(\[]")
UNCHANGED = {"", "-", "–", "—", "same", "no change", "unchanged", "不变", "不變"}


class Layout(NamedTuple):
    """How a notation writes w."""

    names: tuple[str, ...]  # the features'
    place: str  # of the bias: first, last, apart or none
    is_threshold: bool  # minus the bias is written

    @property
    def features(self) -> int:
        return len(self.names)

    @property
    def size(self) -> int:
        return self.features + (self.place != "none")


class TypedFile(File):
    """Students write fractions, and vectors whose commas would split them among columns."""

    @cached_property
    def text(self) -> str:
        text = FRACTION.sub(_as_decimal, super().text)
        if PYTHON_LIST.search(text):
            return text
        for number, line in enumerate(text.splitlines(), 1):
            if line[:1].isdigit() and line.count("(") != line.count(")"):
                raise PlavizError(f"{self.path}, line {number}: its brackets do not pair up")
        text = TIGHT_PAIR.sub(r"(\1, \2)", text)
        return _tabbed(text) or BARE_VECTOR.sub(r'"\1"', text)


def _tabbed(text: str) -> str | None:
    """If it is a table of vectors with spaces between its cells: two, where they are aligned."""
    lines = [line.strip() for line in text.splitlines()]
    rows = [line for line in lines if line[:1].isdigit() and re.search(BRACKETS, line)]
    if not rows or re.search(r'[,;\t|"]', re.sub(BRACKETS, "", "".join(rows))):
        return None
    wide, narrow = (re.compile(rf"{gap}(?![^(\[]{{0,400}}[)\]])") for gap in (" {2,}", " +"))
    is_aligned = all(len(wide.split(row)) == len(narrow.split(row)) for row in rows)
    return "\n".join((wide if is_aligned else narrow).sub("\t", line) for line in lines)


def _as_decimal(fraction: re.Match[str]) -> str:
    return f"{int(fraction[1]) / int(fraction[2]):.15g}"


def read_weights(path: Path, reading: Reading, layout: Layout) -> Floats:
    """A row for each w, bias first. Rows that hold none, as after "no change", are left out."""
    table = read_table(TypedFile(path, reading))
    if table.notes:
        tell(f"{path.name}: {'; '.join(table.notes)}")
    columns, bias = _choose(table, layout)
    chosen, rows, sizes = [*columns, *([bias] if bias else [])], [], set()
    # Over a column of vectors, which are words to the reader, a name looks like any other cell.
    is_named = not table.has_header and VECTOR.fullmatch(_plain(chosen[0].cell(0)))
    for index in range(bool(is_named), len(table)):
        if any(column.cell(index).casefold() not in UNCHANGED for column in chosen):
            row = [value for each in chosen for value in _values(table, index, each)]
            if bias and len(row) == layout.features and layout.place != "none":
                raise PlavizError(f"{table.place(index)}: w has a number too few, beside its bias")
            sizes.add(len(row))
            if layout.place != "none" and {layout.features, layout.size} <= sizes:
                found = counted(len(row), "number")
                raise PlavizError(f"{table.place(index)}: w has {found}, unlike the rows above it")
            rows.append(_bias_first(row, bias, layout, table.place(index)))
    if layout.place != "none" and layout.features in sizes:
        tell(f"{path.name} has no number for the bias, so that is read as 0")
    return np.array(rows, float).reshape(-1, layout.size)


def _plain(name: str) -> str:
    return NOISE.sub("", unicodedata.normalize("NFKC", name).casefold())


def _name(column: Column) -> str:
    return _plain(column.name)


def _choose(table: Table, layout: Layout) -> tuple[list[Column], Column | None]:
    """The columns of w, and that of the bias if its name tells it apart."""
    named = {_name(column): column for column in table.columns}  # of twins, the later is the new w
    vectors = [column for column in table.columns if _holds_vectors(column)]
    scalars = {name: column for name, column in named.items() if column not in vectors}
    biases = [each for name, each in scalars.items() if BIAS.fullmatch(name)]
    biases = biases or [each for name, each in scalars.items() if THRESHOLD.fullmatch(name)]
    bias = biases[-1] if biases else None
    weights = [e for name, e in scalars.items() if WEIGHT.fullmatch(name) and e not in biases]
    if len(weights) == layout.features or (weights and not bias):
        return _in_order(weights, layout), bias
    if vectors := [each for each in vectors if not OTHER.fullmatch(_name(each))]:
        return ([each for each in vectors if VECTOR.fullmatch(_name(each))] or vectors)[-1:], bias

    numbers = [each for each in table.columns if each.numeric or "/" in each.cell(0)]
    if len(numbers) > layout.size or table.has_header:
        numbers = [each for each in numbers if not OTHER.fullmatch(_name(each))] or numbers
    if len(numbers) == layout.size + 1 and _counts_steps(numbers[0]):
        numbers = numbers[1:]
    if len(numbers) not in (layout.size, layout.features + (bias in numbers)):
        found = listed([column.name or str(column.number) for column in numbers]) or "none"
        raise PlavizError(
            f"{table.source} needs a column for each of w's {layout.size} numbers, and has "
            f"{len(numbers)} ({found}); keep just those, or name them b, w1, w2 and so on"
        )
    is_apart = bias in numbers and len(numbers) > layout.features
    return ([each for each in numbers if each is not bias], bias) if is_apart else (numbers, None)


def _in_order(weights: list[Column], layout: Layout) -> list[Column]:
    """By their numbers, as in w2, or their features' names, as in w_price."""
    known = [*map(_plain, layout.names), *map(str, range(layout.size + 1))]
    ends = [WEIGHT.sub(r"\2", _name(column)).removeprefix("_") for column in weights]
    if not set(ends) <= set(known):
        return weights
    return [weights[ends.index(end)] for end in sorted(ends, key=known.index)]


def _counts_steps(column: Column) -> bool:
    return column.numbers[0] in (0, 1) and bool((np.diff(column.numbers) == 1).all())


def _items(cell: str) -> list[str]:
    """Those of a vector such as (1, −3, 2) or [1 -3 2]; any other cell is its own one item."""
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").rpartition("=")[2].strip(" $")
    inside = re.sub(r"(?<=[)\]⟩>])\^?T$", "", text).lstrip("([⟨<").rstrip(")]⟩>").strip()
    if ";" in inside:
        return [item.strip(" ") for item in inside.split(";")]
    return re.split(" *, *| +", inside)


def _holds_vectors(column: Column) -> bool:
    cells = [] if column.words is None else column.words.tolist()
    items = [_items(cell) for cell in cells if math.isnan(parse(cell))]
    return any(len(each) > 1 and not math.isnan(_number(each[0])) for each in items)


def _number(text: str) -> float:
    top, is_fraction, bottom = text.partition("/")
    return parse(top) / (parse(bottom) or math.nan) if is_fraction else parse(text)


def _values(table: Table, index: int, column: Column) -> list[float]:
    cell, number = column.cell(index), float(column.numbers[index])
    values = list(map(_number, _items(cell))) if math.isnan(number) else [number]
    if not all(abs(value) < 1e150 for value in values):
        problem = f"{cell!r:.40} is not a number" if cell else "the cell is empty"
        raise PlavizError(f"{table.place(index, column)}: {problem}")
    return values


def _bias_first(row: list[float], bias: Column | None, layout: Layout, place: str) -> list[float]:
    """`row` ends in the bias if that has a column of its own."""
    if len(row) == layout.features:  # the bias is left out, which the marking will say
        return row if layout.place == "none" else [0.0, *row]
    if layout.place == "none" and bias and len(row) == layout.size + 1 and not row[-1]:
        return row[:-1]
    if len(row) != layout.size:
        raise PlavizError(f"{place}: w has {counted(len(row), 'number')}, and needs {layout.size}")
    if not bias and layout.place == "first":
        return row
    is_threshold = not BIAS.fullmatch(_name(bias)) if bias else layout.is_threshold
    return [0.0 - row[-1] if is_threshold else row[-1], *row[:-1]]
