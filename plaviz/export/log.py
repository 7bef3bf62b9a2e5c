"""A run's updates, or visits, as a table in a file."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import numpy as np

from plaviz import limits
from plaviz.export.notes_table import sections
from plaviz.export.settings import LOG_FORMATS, require_format
from plaviz.export.spreadsheet import as_text, spreadsheet
from plaviz.files import staged
from plaviz.progress import Meter
from plaviz.story.notation import Notation
from plaviz.story.story import Story
from plaviz.story.trace import Trace

FOR_NOTES = {".md": "markdown", ".tex": "latex"}


def _records(trace: Trace, notation: Notation, keepers: list[str]) -> Iterator[list[object]]:
    run, data = trace.run, trace.run.model.data
    kept = {run.keeper.name: run.keeper.errors(np.arange(len(run) + 1))} if run.keeper else {}
    for number in range(len(trace)):
        line = trace[number]
        y, t = data.y[line.index], line.done
        w = notation.arranged(line.w_new if run.model.bias else np.r_[0.0, line.w_new])
        yield [
            *([line.lap] if trace.scans else []),
            *(t if line.pushes else "", data.rows[line.index], as_text(data.classes[bool(y > 0)])),
            int(notation.label(y).replace("−", "-")),
            *(f"{value:.15g}" for value in (*data.X[line.index], line.score, *w.tolist())),
            run.errors[t],
            *(kept[name][t] if name in kept else "" for name in keepers),
        ]


def _weight_names(names: tuple[str, ...], notation: Notation) -> list[str]:
    letter = "w" if notation.slots["normal"] == "w" else "theta"
    features = [f"{letter}_{name}" for name in names]
    bias = "threshold" if notation.has_threshold else "bias"
    return [bias, *features] if notation.place == "first" else [*features, bias]


def write_log(story: Story, path: Path) -> None:
    ending = require_format(path, LOG_FORMATS)
    story.scene.require_not_source(path)
    traces = [Trace(run, story.scene.scans) for run in story.runs]
    limits.require(sum(map(len, traces)), limits.LOG_LINES, "lines", "leave out --scan")
    if ending not in FOR_NOTES:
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
    header += [*_weight_names(data.names, notation), "errors"]
    header += [f"{name}_errors" for name in keepers]
    with spreadsheet(path, (*data.names, *data.classes)) as write:
        write(header)
        for number, trace in enumerate(traces):
            setting = [as_text(compare.texts[number])] if compare else []
            with Meter("writing", total=len(trace), unit="line") as meter:
                for done, record in enumerate(_records(trace, notation, keepers)):
                    write([*setting, *record])
                    meter.reach(done)
