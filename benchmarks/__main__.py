"""Run the benchmarks, and print a Markdown table for each group."""

import argparse
import contextlib
import io
import os
import platform
import secrets
import sys
import tempfile
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import bootstrap

GROUPS = (
    "peers",
    "exports",
    "growth",
    "frames",
    "window",
    "learning",
    "beyond",
    "reading",
    "teaching",
    "page",
    "startup",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"some of {', '.join(GROUPS)}")
    parser.add_argument("--seed", type=int, help="of the inputs (default: a new one each time)")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"unknown group {unknown.pop()}; use some of {', '.join(GROUPS)}")
    from tabulate import tabulate

    seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "matplotlib", "av"))
    print(f"Seed {seed}; {os.cpu_count()} cores; Python {platform.python_version()}, {libraries}")
    for name in arguments.groups or GROUPS:
        group = import_module(f"benchmarks.{name}")
        with (
            tempfile.TemporaryDirectory() as scratch,
            contextlib.chdir(scratch),
            contextlib.redirect_stderr(io.StringIO()),  # how each file was read
        ):
            rows = list(group.rows(seed))
        table = tabulate(rows, group.COLUMNS, "github", disable_numparse=True)
        print(f"\n## {name}\n\n{table}", flush=True)


if __name__ == "__main__":
    python = bootstrap.python_with("bench", "pptx", "qt")
    if python != Path(sys.executable):
        bootstrap.hand_over(python, "-m", "benchmarks", *sys.argv[1:])
    main()
