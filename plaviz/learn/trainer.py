"""Run a rule, or a student's own trainer, until a limit stops it."""

from collections.abc import Iterable
from typing import Any

from plaviz.learn.descent import descent
from plaviz.learn.orders import Passes
from plaviz.learn.own import checked
from plaviz.learn.perceptron import perceptron
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training
from plaviz.learn.update import Stop, Updates


def train(problem: Problem, settings: Training, own: Iterable[Any] | None = None) -> Updates:
    if own is not None:
        return (yield from _limited(checked(problem, own), problem, settings))
    passes = Passes(settings.epoch_limit)
    rule = perceptron if settings.rule == "perceptron" else descent
    stop = yield from _limited(rule(problem, settings, passes), problem, settings)
    passes.begun += stop.status == "converged"  # the pass that finds no mistake counts too
    return stop._replace(epochs=passes.made) if settings.in_passes else stop


def _limited(updates: Updates, problem: Problem, settings: Training) -> Updates:
    fewest, waited = problem.errors(problem.w0) if settings.patience else 0, 0
    w = problem.w0
    for _ in range(settings.update_limit(len(w))):
        try:
            update = next(updates)
        except StopIteration as end:
            stop: Stop = end.value
            return stop
        yield update
        w = update.w_new
        if settings.patience:
            errors = problem.errors(w)
            fewest, waited = (errors, 0) if errors < fewest else (fewest, waited + 1)
            if waited == settings.patience:
                return Stop("stalled", "patience")
    if settings.rule == "perceptron" and not problem.errors(w):
        return Stop("converged", "no_mistakes")
    return Stop("limit", "updates")
