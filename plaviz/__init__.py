"""Watch a perceptron learn."""

import sys

if sys.version_info < (3, 15):  # noqa: UP036, as in a checkout nothing else would say so
    raise ImportError(f"plaviz needs Python 3.15 or later, and this is {sys.version.split()[0]}")

# Loaded on first use, so that `plaviz --help` does not wait for NumPy.
__lazy_modules__ = ["plaviz.api", "plaviz.learn.update"]

from plaviz.api import Demo, animate, experiment, train
from plaviz.errors import PlavizError
from plaviz.learn.update import Update

__all__ = ["Demo", "PlavizError", "Update", "animate", "experiment", "train"]
