"""One file for each rule. Each names its rule `RULE`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plaviz.learn.rules.rule import Rule

RULES = ("perceptron", "batch", "hinge", "log", "adaline")


@cache
def rule_named(name: str) -> Rule:
    # Imported only now, so that --help can list the rules without waiting for NumPy.
    rule: Rule = import_module(f"{__name__}.{name}").RULE
    return rule
