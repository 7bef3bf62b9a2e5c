"""Watch a perceptron learn."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from plaviz.errors import PlavizError

if TYPE_CHECKING:
    from plaviz.api import Demo, animate, experiment, train
    from plaviz.learn.update import Update

__all__ = ["Demo", "PlavizError", "Update", "animate", "experiment", "train"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `plaviz --help` does not wait for NumPy.
    if name not in __all__:
        raise AttributeError(f"module 'plaviz' has no attribute {name!r}")
    return getattr(import_module("plaviz.learn.update" if name == "Update" else "plaviz.api"), name)
