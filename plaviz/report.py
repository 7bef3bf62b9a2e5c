"""Runs and experiments as tables and as JSON."""

import math
from functools import partial
from typing import Any

lazy from tabulate import tabulate

from plaviz import limits
from plaviz.learn.experiment import Experiment
from plaviz.learn.marking import Marking
from plaviz.learn.run import Run
from plaviz.story import formulas
from plaviz.story.conditions import conditions
from plaviz.story.feedback import feedback
from plaviz.story.numerals import count, degrees, number, percent, vector
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.story.text import plain
from plaviz.story.trace import Line, Trace
from plaviz.story.trace_table import TraceTable, new_weights, who
from plaviz.story.verdict import verdict
from plaviz.story.wording import Words

TABLE_ROWS = 1_000


def talk_summary(talk: Talk) -> dict[str, Any]:
    """A lecture's has the result of each part that is a run."""
    if not talk.lecture:
        return summary(talk.stories[0])
    parts = [{"part": n, "title": title} | summary(story) for n, title, story in _runs_in(talk)]
    return {"parts": parts}


def talk_report(talk: Talk) -> str:
    if not talk.lecture:
        return run_report(talk.stories[0])
    return "\n\n".join(
        f"Part {n}: {title}\n{run_report(each)}" for n, title, each in _runs_in(talk)
    )


def _runs_in(talk: Talk) -> list[tuple[int, str, Story]]:
    numbered = enumerate(talk.stories, 1)
    return [(n, s.words.heading(s.scene), s) for n, s in numbered if not s.scene.is_slide]


def summary(story: Story) -> dict[str, Any]:
    """The first run's result. Compared runs are all listed under `compare`."""
    results, compare = [_result(run) for run in story.runs], story.scene.look.compare
    if compare is None:
        return results[0]
    pairs = zip(compare.values(), results, strict=True)
    return results[0] | {"compare": [{compare.name: value} | result for value, result in pairs]}


def _result(run: Run) -> dict[str, Any]:
    theory, data = run.theory, run.model.data
    result = {
        "status": run.status,
        "updates": len(run),
        "rows": _groups(run) if run.rule.takes_all else run.rows,
        **run.model.described(run.answer),
        "errors": run.answer_errors,
        "points": len(data),
        "features": data.features,
        "separable": theory.separable,
        "radius": theory.radius,
        "margin": theory.margin,
        "bound": theory.bound if theory.bound is not None and math.isfinite(theory.bound) else None,
    }
    extras = {
        "test_error": run.test_error,
        "epochs": run.epochs,
        "cycle": run.cycle and run.cycle._asdict(),
    }
    result |= marks(run.marking) if run.marking else {}
    return result | {key: value for key, value in extras.items() if value is not None}


def _groups(run: Run) -> list[list[int]] | None:
    """The rows that each update sums, unless they are too many to list."""
    if run.errors[:-1].sum() > limits.LOG_LINES:
        return None
    return [run.model.data.rows[run.focus(n + 1).group].tolist() for n in range(len(run))]


def marks(marking: Marking) -> dict[str, Any]:
    return {
        "correct": marking.is_correct,
        "first_wrong": marking.first_wrong,
        "slip": marking.slip and marking.slip.kind,
        "expected": None if marking.expected is None else (marking.expected + 0.0).tolist(),
        "later_steps_follow": marking.follows,
    }


def marking_report(marking: Marking, words: Words) -> str:
    return "\n".join(map(plain, feedback(marking, words))).replace("−", "-")


def _table(rows: list[list[str]], headers: list[str], align: list[str]) -> str:
    return str(tabulate(rows, headers, disable_numparse=True, colalign=align if rows else None))


def run_report(story: Story) -> str:
    reports = []
    for run, scene in story.variants.items():
        words, trace = story.narrations[run].words, Trace(run, story.scene.scans)
        lines = [plain(conditions([scene])), "", _trace_table(trace, words), ""]
        if len(trace) > TABLE_ROWS:
            lines.append(
                f"The table skips {'visits' if trace.scans else 'updates'} {TABLE_ROWS:,} to "
                f"{len(trace) - 1:,}; --log FILE.csv has them all."
            )
        lines += map(plain, verdict(run, words))
        if run.epochs is not None:
            lines.append(f"Passes over the points (epochs): {run.epochs:,}")
        lines.append(plain(formulas.weights(run.answer, words, lambda value: f"{value:.10g}")))
        theory = run.theory
        if theory.margin is not None and theory.bound is not None:
            lines.append(
                f"R = {theory.radius:.7g}, ρ = {theory.margin:.7g}{_measured_in(run)}: "
                f"the perceptron makes at most {count(theory.bound)} updates"
                + ", one point at a time"
                * run.rule.takes_all
            )
        elif theory.separable and len(run.model):
            lines.append(f"R = {theory.radius:.7g}; the margin could not be computed")
        reports.append("\n".join(lines))
    return "\n\n".join(reports).replace("−", "-")  # so that a program can read the numbers


def _measured_in(run: Run) -> str:
    lifted = ", in the lifted space" * run.settings.is_curved
    return lifted + ", with all the classes' w's as one vector" * run.settings.multiclass


def _trace_table(trace: Trace, words: Words) -> str:
    run = trace.run
    shown = [trace[number] for number in range(min(len(trace), TABLE_ROWS - 1))]
    shown += [trace[-1]] if len(trace) >= TABLE_ROWS else []
    errors = run.model.error_counts(run.weights[[line.done for line in shown]]).tolist()
    heads = {name: plain(text) for name, text in TraceTable(trace, words).heads.items()}
    last = {name: plain(words.say(f"table.{name}")) for name in ("angle", "misclassified")}
    del heads["x"]
    new_w = heads.pop("w")
    heads |= {"angle": last["angle"], "w": new_w, "errors": last["misclassified"]}
    cells = (
        _cells(line, run, words) | {"errors": str(count)}
        for line, count in zip(shown, errors, strict=True)
    )
    rows, headers = [[each[name] for name in heads] for each in cells], list(heads.values())
    if len(trace) > TABLE_ROWS:
        rows.insert(-1, ["…"] + [""] * (len(headers) - 1))
    return _table(rows, headers, ["right"] * (len(headers) - 2) + ["left", "right"])


def _cells(line: Line, run: Run, words: Words) -> dict[str, str]:
    angles = map(line.focus.angle, (line.w_old, line.w_new)[: 1 + line.pushes])
    return {name: plain(text) for name, text in who(line, run.model, words).items()} | {
        "lap": str(line.lap),
        "update": str(line.done) if line.pushes else "",
        "score": number(line.score),
        "angle": " → ".join("–" if angle is None else degrees(angle) for angle in angles),
        "w": plain(new_weights(line, run.model, words, partial(vector, most=8), number)),
    }


def experiment_report(experiment: Experiment) -> str:
    values, statistics = experiment.summary(), ["mean", "median", "sd", "min", "max"]
    measures = {"updates": "updates", "error": "training error", "test_error": "test error"}
    rows = [
        [
            name,
            *(
                (number if key == "updates" else percent)(values[f"{each}_{key}"])
                for each in statistics
            ),
        ]
        for key, name in measures.items()
        if values[f"mean_{key}"] is not None
    ]
    table = _table(rows, ["", *statistics], ["left"] + ["right"] * len(statistics))
    endings = f"{experiment.converged:,} of {values['runs']:,} runs converged."
    if experiment.diverged:
        endings += f" {experiment.diverged:,} diverged; lower --eta."
    return f"{table}\n\n{endings}"
