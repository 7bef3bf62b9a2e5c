"""Runs and experiments as tables and as JSON."""

import math
from typing import Any

from plaviz.learn.experiment import Experiment
from plaviz.learn.run import Run
from plaviz.story.conditions import conditions
from plaviz.story.numerals import count, degrees, number, percent, signed, vector
from plaviz.story.step import Step
from plaviz.story.story import Story
from plaviz.story.verdict import verdict
from plaviz.story.wording import plain

TABLE_ROWS = 1_000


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
        "status": run.ending.status,
        "updates": len(run),
        "rows": run.rows,
        "w": run.answer.tolist(),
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
    return result | {key: value for key, value in extras.items() if value is not None}


def _table(rows: list[list[str]], headers: list[str], align: list[str]) -> str:
    from tabulate import tabulate

    return str(tabulate(rows, headers, disable_numparse=True, colalign=align if rows else None))


def run_report(story: Story) -> str:
    reports = []
    for run, scene in story.variants.items():
        shown = [*range(1, min(len(run), TABLE_ROWS - 1) + 1)]
        shown += [len(run)] if len(run) >= TABLE_ROWS else []
        errors = run.model.error_counts(run.weights[shown]).tolist()
        rows = [_update_row(Step(run, t), n) for t, n in zip(shown, errors, strict=True)]
        if len(run) > TABLE_ROWS:
            rows.insert(-1, ["…"] + [""] * 6)
        headers = ["update", "row", "y", "w·x", "angle", "new w", "mistakes"]
        lines = [
            plain(conditions([scene], story.words)),
            "",
            _table(rows, headers, ["right"] * 5 + ["left", "right"]),
            "",
        ]
        if len(run) > TABLE_ROWS:
            lines.append(
                f"The table skips updates {TABLE_ROWS:,} to {len(run) - 1:,}; "
                "--log FILE.csv has them all."
            )
        lines += map(plain, verdict(run, story.words))
        if run.epochs is not None:
            lines.append(f"Passes over the points (epochs): {run.epochs:,}")
        lines.append("w = (" + ", ".join(f"{each:.10g}" for each in run.answer) + ")")
        theory = run.theory
        if theory.margin is not None and theory.bound is not None:
            lines.append(
                f"R = {theory.radius:.7g}, ρ = {theory.margin:.7g}: "
                f"the perceptron makes at most {count(theory.bound)} updates"
            )
        elif theory.separable and len(run.model):
            lines.append(f"R = {theory.radius:.7g}; the margin could not be computed")
        reports.append("\n".join(lines))
    return "\n\n".join(reports).replace("−", "-")  # so that a program can read the numbers


def _update_row(step: Step, errors: int) -> list[str]:
    angles = (
        "–" if angle is None else degrees(angle) for angle in (step.angle_old, step.angle_new)
    )
    return [
        str(step.number),
        str(step.row),
        signed(step.y),
        number(step.score_old),
        " → ".join(angles),
        vector(step.w_new, 8),
        str(errors),
    ]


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
