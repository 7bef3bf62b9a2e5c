"""Declare a setting once, and accept it as a flag, a scene key or a Python argument."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from plaviz.errors import OptionError, PlavizError, printable


@dataclass(frozen=True)
class Kind:
    """A kind of value. `convert` takes text or the value itself, and raises if it is neither."""

    convert: Callable[[Any], Any]
    expected: str
    metavar: str = ""

    def parse(self, name: str, value: Any) -> Any:
        try:
            return self.convert(value)
        except ValueError, TypeError, OverflowError:
            raise OptionError(name, f"cannot be {value!r:.60}; use {self.expected}") from None


def ensure(condition: bool) -> None:
    if not condition:
        raise ValueError


def choice(*choices: str) -> Kind:
    def convert(value: Any) -> str:
        return choices[[each.lower() for each in choices].index(str(value).strip().lower())]

    return Kind(convert, "one of " + ", ".join(choices), "|".join(choices))


def real(low: float, high: float) -> Kind:
    def convert(value: Any) -> float:
        number = float(value.replace("−", "-") if isinstance(value, str) else value)
        ensure(not isinstance(value, bool) and low <= number <= high)
        return number

    return Kind(convert, f"a number from {low:g} to {high:g}", "X")


def whole(low: int, high: int) -> Kind:
    def convert(value: Any) -> int:
        number = real(low, high).convert(value)
        ensure(number.is_integer())
        return int(number)

    return Kind(convert, f"a whole number from {low} to {high:,}", "N")


def several(
    item: Kind, expected: str, metavar: str, least: int = 0, most: float = math.inf
) -> Kind:
    def convert(value: Any) -> tuple[Any, ...]:
        parts = value.split(",") if isinstance(value, str) else value
        items = tuple(map(item.convert, parts if isinstance(parts, Iterable) else [parts]))
        ensure(least <= len(items) <= most)
        return items

    return Kind(convert, expected, metavar)


def width_and_height(low: int, high: int) -> Kind:
    def convert(value: Any) -> tuple[int, int]:
        width, height = re.split("[xX×*,]", value) if isinstance(value, str) else value
        return whole(low, high).convert(width), whole(low, high).convert(height)

    return Kind(convert, f"WIDTHxHEIGHT in pixels, each from {low} to {high}", "WxH")


def _text(value: Any) -> str:
    ensure(not isinstance(value, list | tuple | dict))
    return " ".join(str(value).split())


TEXT = Kind(_text, "text", "TEXT")
PROSE = Kind(lambda value: printable(_text(value)), "text", "TEXT")
SWITCH = Kind(lambda value: ("false", "true").index(str(value).lower()) == 1, "true or false")
SEED = whole(0, 2**32 - 1)


def option(default: Any, kind: Kind, about: str) -> Any:
    return field(default=default, metadata={"kind": kind, "about": about})


@dataclass(frozen=True)
class Options:
    """A group of settings, checked and converted when it is made."""

    def __post_init__(self) -> None:
        for each in fields(self):
            value = getattr(self, each.name)
            if value is not each.default:
                value = (
                    each.default if value is None else each.metadata["kind"].parse(each.name, value)
                )
                object.__setattr__(self, each.name, value)

    @classmethod
    def option_names(cls) -> list[str]:
        return [each.name for each in fields(cls)]

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """Build the group from those of `values` that belong to it."""
        return cls(**{name: values[name] for name in cls.option_names() if name in values})

    def chosen(self) -> dict[str, Any]:
        """The values that differ from the defaults."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value != each.default}


def refuse(given: Mapping[str, Any], names: Iterable[str], reason: str) -> None:
    for name in names:
        if given.get(name) is not None and given[name] is not False:
            raise OptionError(name, reason)


def require_known(names: Iterable[str], known: list[str], what: str) -> None:
    for name in names:
        if name not in known:
            raise PlavizError(f"unknown {what} {name!r}; valid ones are {', '.join(known)}")
