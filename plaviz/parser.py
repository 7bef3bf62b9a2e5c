"""Read flags, from the settings' own declarations."""

import argparse
from dataclasses import fields
from typing import Any, NoReturn

from plaviz.errors import PlavizError
from plaviz.options import SWITCH, Options


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


class Parser(argparse.ArgumentParser):
    """Every error is one line. A flag that is not given leaves no value, so the scene's stands."""

    def __init__(self, **settings: Any) -> None:
        self.takes_value: dict[str, bool] = {}
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **settings)

    def error(self, message: str) -> NoReturn:
        raise PlavizError(message)

    def add(self, *names: str, group: Any = None, **settings: Any) -> None:
        action = (group or self).add_argument(*names, **settings)
        self.takes_value |= dict.fromkeys(action.option_strings, action.nargs != 0)

    def add_options(self, options: type[Options], only: tuple[str, ...] = ()) -> None:
        group = self.add_argument_group(options.__doc__)
        for each in fields(options):
            kind, about = each.metadata["kind"], each.metadata["about"]
            if (only and each.name not in only) or flag(each.name) in self.takes_value:
                continue
            if kind is SWITCH:
                self.add(
                    flag(each.name), group=group, action=argparse.BooleanOptionalAction, help=about
                )
            else:
                is_plain = isinstance(each.default, str | int | float) and each.default != ""
                if is_plain:
                    about += f" (default: {each.default})"
                self.add(flag(each.name), group=group, metavar=kind.metavar, help=about)

    def read(self, words: list[str]) -> dict[str, Any]:
        # Joined to its flag, a value such as -1,2,3 is not taken for a flag itself.
        joined: list[str] = []
        for word in words:
            name = word.partition("=")[0]
            if joined and self.takes_value.get(joined[-1]) and name not in self.takes_value:
                joined[-1] += f"={word}"
            elif name.startswith("--") and name not in (*self.takes_value, "--help", "--"):
                valid = (each for each in self.takes_value if each.startswith("--"))
                self.error(f"unknown option {name}; {self.prog} takes {', '.join(valid)}")
            else:
                joined.append(word)
        return vars(self.parse_args(joined))
