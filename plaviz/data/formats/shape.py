"""Tell a table's rows of data from its header, and from the text around it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from plaviz.data.formats.cells import are_numbers, is_gap
from plaviz.data.numbers import Cell, is_number, parse, spelled
from plaviz.data.vocabulary import TOTAL, label_rank

Row = Sequence[Cell]
COMMENT = re.compile(r'\s*"?(#(?!N/A|DIV/0|VALUE!|REF!|NUM!|NAME\?)|%|//|```)')
TAG = re.compile(r"[#%]\w")  # #cats may be a name, where # cats is a comment
VECTOR = re.compile(r"[(\[] *[-−+]?[\d.]+[,; ][-−+\d.,; ]+[)\]]")  # a trace's w, in one cell


def commonest(counts: Iterable[int]) -> int:
    """The most frequent count, and the larger of equally frequent ones."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


def extent(row: Row) -> int:
    """The row's length without trailing empty cells."""
    return next((n for n in range(len(row), 0, -1) if row[n - 1] != ""), 0)


def is_marked(row: Row) -> bool:
    return isinstance(row[0], str) and bool(COMMENT.match(row[0]))


class Shape:
    """What the rows have in common, judged from the first of them."""

    def __init__(self, sample: list[Row], missing: Sequence[str]) -> None:
        self._missing = missing
        plain = [row for row in sample if not is_marked(row)]
        numbered = [row for row in plain if any(map(is_number, row))]
        if not numbered:
            numbered = [r for r in sample if TAG.match(spelled(r[0])) and any(map(is_number, r))]
        # In a table of words, the one row with a number in it is its title.
        self.body = numbered if len(numbered) > (len(plain) > 3) else plain
        self.width = commonest(map(extent, self.body[-50:]))
        self.padded = commonest(map(len, self.body[-50:]))
        full = [row for row in self.body if len(row) >= self.width][-50:]
        self.numeric = [are_numbers((row[i] for row in full), missing) for i in range(self.width)]
        self._tallies = {
            i: Counter(spelled(row[i]).casefold() for row in plain if len(row) >= self.width)
            for i in range(self.width)
            if not self.numeric[i]
        }

    def _evidence(self, row: Row) -> tuple[list[float], int, int]:
        """Its numbers, and how many of its words belong, or do not belong, in their columns."""
        numbers, known, strange = [], 0, 0
        for i, cell in enumerate(row):
            if is_gap(cell, self._missing):
                continue
            if i in self._tallies and VECTOR.fullmatch(spelled(cell)):
                known += 1
            elif i in self._tallies:
                tally = self._tallies[i]
                has_classes = sum(count > 1 for word, count in tally.items() if word) > 1
                known += (recurs := tally[spelled(cell).casefold()] > 1)
                strange += not recurs and bool(has_classes or label_rank(spelled(cell)))
            elif is_number(cell):
                numbers.append(parse(cell))
            else:
                strange += i < self.width
        return numbers, known, strange

    def is_header(self, row: Row) -> bool:
        numbers, known, strange = self._evidence(row)
        several = sum(cell != "" for cell in row) > 1 or extent(row) == self.width <= 2
        has_label = strange > known and any(label_rank(spelled(cell)) for cell in row)
        if not several or extent(row) < self.width - 1:
            return False
        if not numbers:
            return strange > 0 and (has_label or not known)
        # Numbers can be names too: years, or pandas' 0, 1, 2 beside its nameless index.
        rising = len(numbers) > 1 and all(a < b and a.is_integer() for a, b in pairwise(numbers))
        years = _are_years(numbers) and not _are_years(self._evidence(self.body[-1])[0])
        indexed = row[0] == "" and self.body[-1][0] != "" and len(row) > 3
        indexed = indexed and numbers == list(range(len(numbers)))
        return rising and not known and (indexed or has_label or (years and strange > 0))

    def is_sound(self, row: Row) -> bool:
        """Whether it is a row of data with nothing amiss."""
        cells = zip(row, self.numeric, strict=False)
        fit = all(is_number(c) or is_gap(c, self._missing) for c, numeric in cells if numeric)
        filled = sum(cell != "" for cell in row)
        return fit and len(row) >= self.width and filled >= min(self.width, 2)

    def is_comment(self, row: Row) -> bool:
        is_name = TAG.match(spelled(row[0])) and 0 in self._tallies and self.is_sound(row)
        return is_marked(row) and not is_name

    def is_between(self, row: Row, header: Row) -> bool:
        """Whether it is something that is passed over even among the rows."""
        return not extent(row) or self.is_comment(row) or (row == header and self.is_header(row))

    def is_around(self, row: Row) -> bool:
        return not extent(row) or self.is_comment(row) or self._is_prose(row)

    def _is_prose(self, row: Row) -> bool:
        """Whether it is a title, a note or a total. A damaged row is not: it gets a message."""
        numbers, known, _ = self._evidence(row)
        lead = next(i for i, cell in enumerate(row) if cell != "")
        name = spelled(row[lead]).casefold()
        if TOTAL.fullmatch(name) and self._tallies.get(lead, Counter())[name] < 2:
            return True
        if self.width == 1 or not any(self.numeric):
            return extent(row) != self.width and not known
        if extent(row) != self.width and lead not in self._tallies and not is_number(row[lead]):
            return True
        return not numbers and not known


def _are_years(numbers: list[float]) -> bool:
    return all(1800 <= each <= 2100 for each in numbers)
