"""A typed table: what every format gives, and what the points are then taken from."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plaviz import limits
from plaviz.data.dataset import Floats, Mask
from plaviz.data.numbers import GAPS, parse, spelled
from plaviz.errors import OptionError, listed

SAMPLE = 200  # cells that stand for a long column
MOST_CLASSES = limits.CLASSES  # a column with more values is a measurement or a name
BARE_SIGNS = {"-": (-1.0, "-"), "−": (-1.0, "-"), "+": (1.0, "+")}  # as text, + would sort first

Key = tuple[float, str]


def class_key(name: str) -> Key:
    """Equal for 1, +1 and 1.0, and for Yes and yes. Sorts numbers by value, before words."""
    if not math.isnan(value := parse(name)):
        return value, ""
    # Without its commas, a name can be given in a flag's list.
    words = unicodedata.normalize("NFKC", name).casefold().replace(",", " ").split()
    return BARE_SIGNS.get(name, (math.inf, " ".join(words)))


def spread(cells: NDArray[Any]) -> list[Any]:
    """A sample from the whole length of a column."""
    return list(cells[:: len(cells) // SAMPLE + 1].tolist())


@dataclass(eq=False)
class Column:
    number: int  # from 1
    name: str  # empty without a header
    numbers: Floats  # NaN for an empty cell, and throughout a column of text
    words: NDArray[np.object_] | None = None  # each cell that is no plain number, or ""
    array: str = ""  # the name of the matrix that it is a part of

    def __str__(self) -> str:
        return f"column {self.number}" + (f" ({self.name})" if self.name else "")

    def is_named(self, names: re.Pattern[str]) -> bool:
        return bool(names.fullmatch(self.name))

    def cell(self, index: int) -> str:
        word, number = "" if self.words is None else self.words[index], self.numbers[index]
        return word or ("" if np.isnan(number) else spelled(number))

    @cached_property
    def numeric(self) -> bool:
        return not (np.isnan(self.numbers[0]) and np.isnan(self.numbers).all())

    @cached_property
    def is_whole(self) -> bool:
        return not (self.numbers > np.floor(self.numbers)).any()

    @cached_property
    def filled(self) -> Mask:
        has_number = ~np.isnan(self.numbers)
        return has_number if self.words is None else has_number | (self.words != "")

    @cached_property
    def spellings(self) -> dict[str, Key]:
        words = dict.fromkeys([] if self.words is None else self.words.tolist())
        return {word: class_key(word) for word in words if word}

    @cached_property
    def classes(self) -> dict[Key, str]:
        """Each different value, in sort order, with its first spelling."""
        numbers = np.unique(self.numbers).tolist()
        found = {(each, ""): spelled(each) for each in numbers if not math.isnan(each)}
        found |= {key: word for word, key in reversed(self.spellings.items())}
        return dict(sorted(found.items()))

    @cached_property
    def levels(self) -> list[Key]:
        """Its classes, apart from words such as NA; or nothing if it is not made of classes."""
        head = self.numbers[:SAMPLE] if self.words is None else self.words[:SAMPLE]
        if len(set(head[head == head].tolist())) > 4 * MOST_CLASSES:
            return []
        keys = [key for key in self.classes if key[1] not in GAPS]
        if len(keys) <= 2:
            return keys if len(keys) == 2 else list(self.classes)
        whole = all(word or value.is_integer() for value, word in keys)
        cells = int(self.filled.sum())
        most = max(3, cells // 2) if self.numeric else cells  # numbers also repeat by chance
        return keys if whole and len(keys) <= min(MOST_CLASSES, most, cells - 1) else []

    def coded(self, codes: dict[Key, float], other: float) -> Floats:
        """Each cell's code, `other` for a value that has none, and NaN for an empty cell."""
        result = np.where(np.isnan(self.numbers), np.nan, other)
        for (value, word), code in codes.items():
            if self.numeric and not word:
                result = np.where(self.numbers == value, code, result)
        if self.words is None:
            return result
        of_word = {word: codes.get(key, other) for word, key in self.spellings.items()}
        found = np.fromiter(map({**of_word, "": np.nan}.get, self.words.tolist()), float)
        return np.where(self.words == "", result, found) if self.numeric else found

    def holds(self, *keys: Key) -> Mask:
        return np.asarray(self.coded(dict.fromkeys(keys, 1), 0) == 1)

    def count(self, key: Key) -> int:
        return int(self.holds(key).sum())

    def without(self, missing: Sequence[str]) -> Column:
        """The same column, with these values made empty."""
        gone = self.holds(*map(class_key, missing))
        words = None if self.words is None else np.where(gone, "", self.words)
        numbers = np.where(gone, np.nan, self.numbers)
        return Column(self.number, self.name, numbers, words, self.array)


@dataclass
class Table:
    source: str
    columns: list[Column]
    lines: Sequence[int] = ()  # where each row is in the file
    label: Column | None = None  # where the format itself says which it is
    as_given: bool = False  # the columns were put together as features, so none counts the rows
    sparse: bool = False  # a column that is absent is all zeros
    notes: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.columns[0].numbers)

    @property
    def has_header(self) -> bool:
        return any(column.name for column in self.columns if column is not self.label)

    def place(self, index: int, column: Column | None = None) -> str:
        """Where a cell is, for a message."""
        moved = self.lines and self.lines[index] != index + 1
        line = f" (line {self.lines[index]})" if moved else ""
        return f"{self.source}, row {index + 1}{line}" + (f", {column}" if column else "")

    def matches(self, wanted: str) -> list[Column]:
        """The columns with this name or, failing that, this number."""
        number = wanted if self.has_header else wanted.casefold().removeprefix("x")
        loose = wanted.casefold().lstrip("% ")
        return (
            [each for each in self.columns if each.name == wanted != ""]
            or [each for each in self.columns if each.name.casefold().lstrip("% ") == loose != ""]
            or [each for each in self.columns if str(each.number) == number]
        )

    def column(self, wanted: str, option: str) -> Column:
        matches = self.matches(wanted)
        if len(matches) > 1:
            twins = " and ".join(str(column.number) for column in matches)
            raise OptionError(option, f"{wanted!r} names columns {twins}; use a number")
        if not matches:
            valid = listed([column.name or str(column.number) for column in self.columns], 20)
            problem = f"cannot be {wanted!r}; the columns of {self.source} are {valid}"
            raise OptionError(option, problem)
        return matches[0]

    def picked(self, wanted: Sequence[str]) -> list[Column]:
        """The columns that --features names: one by one, as ranges, or as whole arrays."""
        chosen = []
        for name in wanted:
            group = [column for column in self.columns if column.array == name != ""]
            span = re.fullmatch(r"(\d{1,9}) ?[-–] ?(\d{1,9})", name)
            if span and not self.matches(name):
                low, high = map(int, span.groups())
                if not 1 <= low <= high <= self.columns[-1].number:
                    advice = f"a rising range within 1-{self.columns[-1].number}"
                    raise OptionError("features", f"cannot be {name!r}; use {advice}")
                group = [column for column in self.columns if low <= column.number <= high]
            chosen += group or [self.column(name, "features")]
        return chosen

    def handles(self, columns: Sequence[Column]) -> list[str]:
        """What to call these columns in a flag."""
        first, last = columns[0].number, columns[-1].number
        if len(columns) > 3 and [each.number for each in columns] == [*range(first, last + 1)]:
            return [f"{first}-{last}"]
        handles = []
        for column in columns:
            plain = column.name if re.fullmatch(r"\w[\w.]*", column.name) else ""
            names = plain, str(column.number), column.name
            handles.append(next((n for n in names if self.matches(n) == [column]), names[1]))
        return handles
