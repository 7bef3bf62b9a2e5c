"""Watch a perceptron learn."""

from plaviz.errors import PlavizError

# Loaded on first use, so that `plaviz --help` does not wait for NumPy.
lazy from plaviz.api import Demo, animate, experiment, train
lazy from plaviz.learn.update import Update

__all__ = ["Demo", "PlavizError", "Update", "animate", "experiment", "train"]
