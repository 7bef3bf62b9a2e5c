"""What plaviz tells its user: errors that stop it, and notes that do not."""

import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class PlavizError(ValueError):
    """Bad input. The message is one line that names the cause and the way out."""


class OptionError(PlavizError):
    """A bad value for one option, which each interface spells in its own way."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")
        self.name, self.problem = name, problem
        self.names: tuple[str, ...] = (name,)  # without any of these, there would be no error


class Clash(OptionError):
    """Two settings that cannot both hold."""

    def __init__(self, name: str, other: str, problem: str) -> None:
        super().__init__(name, problem)
        self.names = (name, other)


class NoWindow(PlavizError):
    """There is no display, or no toolkit to reach it with."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Begin any error with the place in a file that caused it."""
    try:
        yield
    except PlavizError as error:
        if not place:
            raise
        raise PlavizError(f"{place}: {error}") from None


def tell(message: str) -> None:
    """Write one line to standard error, which keeps standard output for results."""
    print("plaviz:", " ".join(message.splitlines()), file=sys.stderr)


def printable(text: str) -> str:
    """Without control characters, which no font draws and XML cannot hold."""
    return UNPRINTABLE.sub(" ", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str], most: int = 6) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def as_flag(name: str, values: Sequence[str]) -> str:
    """A flag that can be pasted as it is. Double quotes work on Windows too."""
    text = ",".join(values)
    if not re.fullmatch(r"[-\w+.,/:]+", text):
        text = shlex.quote(text) if set(text) & set('"$`!\\') else f'"{text}"'
    return f"--{name} {text}"
