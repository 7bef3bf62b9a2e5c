"""Whole processes, against `import matplotlib.pyplot`."""

import sys
from functools import partial
from statistics import median

from benchmarks.measure import ENV, PLAVIZ, Rows, call, duration, seconds, times
from benchmarks.window import WATCHED, display

COLUMNS = ("Command", "Time", "Against the import")
IMPORT = "import matplotlib.pyplot"


def rows(seed: int) -> Rows:
    with display() as env:
        commands = {
            IMPORT: partial(call, sys.executable, "-c", IMPORT),
            "plaviz --help": partial(call, *PLAVIZ, "--help", env=ENV),
            "plaviz export -o a.png": partial(call, *PLAVIZ, "export", "-o", "a.png"),
        }
        for toolkit in ("Tk", "Qt") if env else ():
            chosen = (env or ENV) | {"MPLBACKEND": f"{toolkit}Agg"}
            commands[f"plaviz play, to the first picture on {toolkit}"] = partial(
                call, *WATCHED, "play", "--paused", env=chosen
            )
        # In turns, so that a slow spell of the machine falls on all alike.
        rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(9)]
    medians = {name: median(each[name] for each in rounds) for name in commands}
    for name, time in medians.items():
        yield name, duration(time), times(time / medians[IMPORT])
