"""Whole processes, against `import matplotlib.pyplot`."""

import sys
from functools import partial
from itertools import product

from benchmarks.measure import ENV, PLAVIZ, Rows, call, duration, in_turns, times
from benchmarks.window import WATCHED, display

COLUMNS = ("Command", "Time", "Against the import")
IMPORT = "import matplotlib.pyplot"
SOURCES = ("intro", "proof", "lift", "kernel", "three-classes", "digits", "lecture")


def rows(seed: int) -> Rows:
    with display() as env:
        commands = {
            IMPORT: partial(call, sys.executable, "-c", IMPORT),
            "plaviz --help": partial(call, *PLAVIZ, "--help", env=ENV),
            "plaviz export -o a.png": partial(call, *PLAVIZ, "export", "-o", "a.png"),
        }
        windows = [("intro", "Qt"), *product(SOURCES, ["Tk"])] if env else []
        for source, toolkit in windows:
            chosen = (env or ENV) | {"MPLBACKEND": f"{toolkit}Agg"}
            commands[f"First picture of {source}, on {toolkit}"] = partial(
                call, *WATCHED, "first_picture", source, env=chosen
            )
        medians = in_turns(commands, 9)
    for name, time in medians.items():
        yield name, duration(time), times(time / medians[IMPORT])
