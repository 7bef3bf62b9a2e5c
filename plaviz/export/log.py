"""A run's updates as a CSV or TSV file."""

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from plaviz.export.settings import LOG_FORMATS, require_format
from plaviz.files import staged
from plaviz.learn.run import Run
from plaviz.progress import Meter
from plaviz.story.story import Story

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a user's name as a formula."""
    return "'" + cell if cell.startswith(FORMULA_STARTS) and cell not in ("-1", "+1") else cell


def _records(run: Run, setting: list[str], keepers: list[str]) -> Iterator[list[object]]:
    model, data = run.model, run.model.data
    kept = {run.keeper.name: run.keeper.errors(np.arange(len(run) + 1))} if run.keeper else {}
    for t, index in enumerate(run.picks.tolist(), 1):
        y, w = int(data.y[index]), run.cleaned(run.weights[t]).tolist()
        w = w if model.bias else [0.0, *w]
        yield [
            *setting,
            *(t, data.rows[index], as_text(data.classes[y > 0]), y),
            *(f"{value:.15g}" for value in (*data.X[index], model.score(run.before(t), index), *w)),
            run.errors[t],
            *(kept[name][t] if name in kept else "" for name in keepers),
        ]


def write_log(story: Story, path: Path) -> None:
    data, compare = story.scene.data, story.scene.look.compare
    dialect = "excel-tab" if require_format(path, LOG_FORMATS) == ".tsv" else "excel"
    story.scene.require_not_source(path)
    keepers = sorted({run.keeper.name for run in story.runs if run.keeper})
    header = [compare.name] if compare else []
    header += ["update", "row", "class", "y", *map(as_text, data.names), "score", "bias"]
    header += [*(f"w_{name}" for name in data.names), "errors"]
    header += [f"{name}_errors" for name in keepers]
    # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
    encoding = "utf-8" if "".join((*data.names, *data.classes)).isascii() else "utf-8-sig"
    with staged(path) as draft, draft.open("w", newline="", encoding=encoding) as file:
        writer = csv.writer(file, dialect)
        writer.writerow(header)
        for number, run in enumerate(story.runs):
            setting = [as_text(compare.texts[number])] if compare else []
            with Meter("writing", total=len(run), unit="update") as meter:
                for done, record in enumerate(_records(run, setting, keepers)):
                    writer.writerow(record)
                    meter.reach(done)
