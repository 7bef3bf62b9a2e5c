"""Some of a run's updates, as in 1,3:5."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from plaviz import limits
from plaviz.errors import OptionError
from plaviz.options import Kind, ensure, whole

UPDATE = whole(0, limits.UPDATES)
ENDS = ("opening", "verdict")
Span = tuple[int, int | None]  # the first and the last; None for the run's last


class Selection(NamedTuple):
    spans: tuple[Span, ...] = ()
    ends: tuple[str, ...] = ()  # the opening or the verdict, even if no chosen update adjoins it

    def __str__(self) -> str:
        spans = (str(a) if a == b else f"{a}:{b or ''}" for a, b in self.spans)
        return ",".join([*spans, *self.ends])

    def require_within(self, total: int) -> None:
        for first, _ in self.spans:
            if first > total:
                raise OptionError("updates", f"cannot start at {first}; the run has {total}")

    def within(self, total: int) -> Selection:
        """What is left of it in a run of that many updates. There is always a verdict."""
        spans = tuple(span for span in self.spans if span[0] <= total)
        return Selection(spans, self.ends if spans or self.ends else ("verdict",))

    def joined(self, other: Selection) -> Selection:
        spans, ends = {*self.spans, *other.spans}, {*self.ends, *other.ends}
        return Selection(tuple(sorted(spans, key=lambda span: span[0])), tuple(sorted(ends)))

    def numbers(self, total: int) -> list[int]:
        """In order. The opening is 0, and the verdict one past the last update."""
        chosen = {0 if end == "opening" else total + 1 for end in self.ends}
        for first, last in self.spans:
            chosen.update(range(first, min(last or total, total) + 1))
        return sorted(chosen)


def _span(start: Any, end: Any) -> Span:
    first, last = UPDATE.convert(start or 1), None if end in ("", None) else UPDATE.convert(end)
    ensure(1 <= first <= (limits.UPDATES if last is None else last))
    return first, last


def _selection(value: Any) -> Selection:
    if isinstance(value, Selection):
        return value
    if isinstance(value, tuple) and len(value) == 2:  # in Python, (3, 5) is 3:5
        return Selection((_span(*value),))
    items = value if isinstance(value, Iterable) and not isinstance(value, str | dict) else [value]
    words = [word.strip().lower() for item in items for word in re.split("[,，]", str(item))]
    ensure(bool(words) and all(words))
    pairs = ([end.strip() for end in re.split("[-:–]", word)] for word in words if word not in ENDS)
    spans = tuple(_span(*(pair * 2 if len(pair) == 1 else pair)) for pair in pairs)
    return Selection(spans, tuple(end for end in ENDS if end in words))


SELECTION = Kind(
    _selection,
    "updates counted from 1, such as 3, 3:5, 3: or 1,3:5; also opening and verdict",
    "1,3:5",
)
