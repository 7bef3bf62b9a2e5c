"""A run's updates as a CSV or TSV file."""

import csv
from collections.abc import Iterator
from pathlib import Path

from plaviz.export.settings import LOG_FORMATS, require_format
from plaviz.files import staged
from plaviz.learn.run import Run
from plaviz.progress import Meter
from plaviz.story.story import Story

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a user's name as a formula."""
    return "'" + cell if cell.startswith(FORMULA_STARTS) and cell not in ("-1", "+1") else cell


def _records(run: Run, setting: list[str], pocket: bool) -> Iterator[list[object]]:
    problem, data = run.problem, run.problem.data
    for t, (index, w_old) in enumerate(zip(run.picks.tolist(), run.before, strict=True), 1):
        y, w = int(data.y[index]), run.cleaned(run.weights[t]).tolist()
        w = w if problem.bias else [0.0, *w]
        yield [
            *setting,
            *(t, data.rows[index], as_text(data.classes[y > 0]), y),
            *(f"{value:.15g}" for value in (*data.X[index], problem.score(w_old, index), *w)),
            run.errors[t],
            *([run.pocket.errors[t] if run.settings.pocket else ""] * pocket),
        ]


def write_log(story: Story, path: Path) -> None:
    data, compare = story.scene.data, story.scene.look.compare
    dialect = "excel-tab" if require_format(path, LOG_FORMATS) == ".tsv" else "excel"
    story.scene.require_not_source(path)
    pocket = any(run.settings.pocket for run in story.runs)
    header = [compare.name] if compare else []
    header += ["update", "row", "class", "y", *map(as_text, data.names), "score", "bias"]
    header += [*(f"w_{name}" for name in data.names), "errors"] + ["pocket_errors"] * pocket
    # Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without.
    encoding = "utf-8" if "".join((*data.names, *data.classes)).isascii() else "utf-8-sig"
    with staged(path) as draft, draft.open("w", newline="", encoding=encoding) as file:
        writer = csv.writer(file, dialect)
        writer.writerow(header)
        for number, run in enumerate(story.runs):
            setting = [as_text(compare.texts[number])] if compare else []
            with Meter("writing", total=len(run), unit="update") as meter:
                for done, record in enumerate(_records(run, setting, pocket)):
                    writer.writerow(record)
                    meter.reach(done)
