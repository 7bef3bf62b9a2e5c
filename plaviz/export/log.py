"""A run's updates, or visits, as a table in a file."""

from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import numpy as np

from plaviz import limits
from plaviz.export.notes_table import sections
from plaviz.export.settings import LOG_FORMATS, require_format
from plaviz.export.spreadsheet import as_text, spreadsheet
from plaviz.files import staged
from plaviz.learn.maps import lifted
from plaviz.learn.run import Run
from plaviz.progress import Meter
from plaviz.story.notation import Notation
from plaviz.story.story import Story
from plaviz.story.trace import Line, Trace

FOR_NOTES = {".md": "markdown", ".tex": "latex"}
Column = tuple[str, int]  # its name, and which of that name it is, as features may share one


def _records(
    trace: Trace, notation: Notation, columns: list[Column], keepers: list[str]
) -> Iterator[list[object]]:
    """`columns` are those of the weights, of which a compared run may have only some."""
    run = trace.run
    kept = {run.keeper.name: run.keeper.errors(np.arange(len(run) + 1))} if run.keeper else {}
    own = _distinct([_weight_names(run, notation)])
    for number in range(len(trace)):
        line = trace[number]
        weights = dict(zip(own, _weights(line, run, notation), strict=True))
        yield [
            *([line.lap] if trace.scans else []),
            line.done if line.pushes else "",
            *_point(line, run, notation),
            f"{line.score:.15g}",
            *(weights.get(name, "") for name in columns),
            run.errors[line.done],
            *(kept[name][line.done] if name in kept else "" for name in keepers),
        ]


def _point(line: Line, run: Run, notation: Notation) -> list[object]:
    """Its row, class, y and features. A batch has only its rows."""
    data, group = run.model.data, line.focus.group
    if group is not None:
        return [" ".join(map(str, data.rows[group])), *[""] * (2 + data.features)]
    y = "" if run.settings.multiclass else int(notation.label(line.focus.y).replace("−", "-"))
    features = (f"{value:.15g}" for value in data.X[line.index])
    return [data.rows[line.index], as_text(data.classes[data.labels[line.index]]), y, *features]


def _weights(line: Line, run: Run, notation: Notation) -> list[str]:
    """Of the α's, only that of the line's own point."""
    model, w, rival = run.model, line.w_new, line.focus.rival
    if model.settings.is_dual:
        w = w[[0, 1 + line.index] if model.bias else [line.index]]
    vectors = w.reshape(1 if rival is None else len(model.data.classes), -1)
    values = (notation.arranged(each if model.bias else np.r_[0.0, each]) for each in vectors)
    cells = [f"{value:.15g}" for each in values for value in each.tolist()]
    return cells if rival is None else [as_text(model.data.classes[rival]), *cells]


def _weight_names(run: Run, notation: Notation) -> list[str]:
    data, settings = run.model.data, run.settings
    letter = "w" if notation.slots["normal"] == "w" else "theta"
    names = lifted(data, settings.map).names
    features = ["alpha"] if settings.is_dual else [f"{letter}_{name}" for name in names]
    bias = "threshold" if notation.has_threshold else "bias"
    columns = [bias, *features] if notation.place == "first" else [*features, bias]
    if not settings.multiclass:
        return columns
    return ["rival", *(f"{name}[{each}]" for each in data.classes for name in columns)]


def _distinct(layouts: list[list[str]]) -> list[Column]:
    """Every column that any of them has."""
    columns: dict[Column, None] = {}
    for names in layouts:
        seen = Counter[str]()
        for name in names:
            seen[name] += 1
            columns[name, seen[name]] = None
    return list(columns)


def write_log(story: Story, path: Path) -> None:
    ending = require_format(path, LOG_FORMATS)
    story.scene.require_not_source(path)
    traces = [Trace(run, story.scene.scans) for run in story.runs]
    limits.require(sum(map(len, traces)), limits.LOG_LINES, "lines", "leave out --scan")
    if ending not in FOR_NOTES:
        listed = sum(int(run.errors[:-1].sum()) for run in story.runs if run.rule.takes_all)
        limits.require(listed, limits.LOG_LINES, "rows in the batches", "lower --max-updates")
        _write_numbers(story, traces, path)
        return
    lines = import_module(f"plaviz.export.{FOR_NOTES[ending]}").lines(list(sections(story)))
    with staged(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def _write_numbers(story: Story, traces: list[Trace], path: Path) -> None:
    scene = story.scene
    data, compare = scene.data, scene.look.compare
    notation = Notation(scene.look.notation)  # there is a bias column even if it holds only 0
    keepers = sorted({run.keeper.name for run in story.runs if run.keeper})
    header = [compare.name] if compare else ["pass"] if scene.scans else []
    header += ["update", "row", "class", "y", *map(as_text, data.names), "score"]
    columns = _distinct([_weight_names(run, notation) for run in story.runs])
    header += [*(name for name, _ in columns), "errors"]
    header += [f"{name}_errors" for name in keepers]
    with spreadsheet(path, (*data.names, *data.classes)) as write:
        write(header)
        for number, trace in enumerate(traces):
            setting = [as_text(compare.texts[number])] if compare else []
            with Meter("writing", total=len(trace), unit="line") as meter:
                for done, record in enumerate(_records(trace, notation, columns, keepers)):
                    write([*setting, *record])
                    meter.reach(done)
