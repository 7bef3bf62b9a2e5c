"""Read flags, from the settings' own declarations."""

import argparse
from collections.abc import Mapping
from dataclasses import fields
from difflib import get_close_matches
from functools import partial
from typing import Any, NoReturn

from plaviz.errors import PlavizError
from plaviz.options import SWITCH, Options


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


class Parser(argparse.ArgumentParser):
    """Every error is one line. A flag that is not given leaves no value, so the scene's stands."""

    def __init__(self, sections: Mapping[str, str] | None = None, **settings: Any) -> None:
        """`sections` are the help's headings, in order, each with the flags that it claims."""
        self.takes_value: dict[str, bool] = {}
        super().__init__(
            allow_abbrev=False,
            argument_default=argparse.SUPPRESS,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **settings,
        )
        self._sections = dict(sections or {})
        self._groups = {title: self.add_argument_group(title) for title in self._sections}

    def error(self, message: str) -> NoReturn:
        raise PlavizError(message)

    def add(self, *names: str, section: str = "", **settings: Any) -> None:
        claims = (title for title, flags in self._sections.items() if names[-1] in flags.split())
        action = self._groups.get(next(claims, section), self).add_argument(*names, **settings)
        self.takes_value |= dict.fromkeys(action.option_strings, action.nargs != 0)

    def add_options(self, options: type[Options], only: tuple[str, ...] = ()) -> None:
        """Those that no section claims go under the group's own docstring."""
        add = partial(self.add, section=options.__doc__ or "")
        for each in fields(options):
            name, kind, about = flag(each.name), each.metadata["kind"], each.metadata["about"]
            if (only and each.name not in only) or name in self.takes_value:
                continue
            if kind is SWITCH:
                add(name, action=argparse.BooleanOptionalAction, help=about)
            else:
                if isinstance(each.default, str | int | float) and each.default != "":
                    about += f" (default: {each.default})"
                add(name, metavar=kind.metavar, help=about)

    def read(self, words: list[str]) -> dict[str, Any]:
        # Joined to its flag, a value such as -1,2,3 is not taken for a flag itself.
        joined: list[str] = []
        for word in words:
            name = word.partition("=")[0]
            if joined and self.takes_value.get(joined[-1]) and name not in self.takes_value:
                joined[-1] += f"={word}"
            elif name.startswith("--") and name not in (*self.takes_value, "--help", "--"):
                self.error(f"unknown option {name}; {self._instead_of(name)}")
            else:
                joined.append(word)
        return vars(self.parse_args(joined))

    def _instead_of(self, name: str) -> str:
        valid = [each for each in self.takes_value if each.startswith("--")]
        if close := get_close_matches(name, valid, 1, cutoff=0.8):
            return f"did you mean {close[0]}?"
        return f"{self.prog} takes {', '.join(valid)}"
