"""Run a rule until it ends, or a limit stops it."""

from collections.abc import Iterator

from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.rules.rule import Rule
from plaviz.learn.update import CONVERGED, Ending, Pushes, Update, read_only


def train(model: Model, rule: Rule, passes: Passes) -> Pushes:
    ending = yield from _within_limits(model, rule, passes)
    if ending.cause in ("no_mistakes", "balance") and model.settings.makes_every_pass:
        passes.begun = int(passes.most)  # the rest change no w, so they need not be made
    return ending


def _within_limits(model: Model, rule: Rule, passes: Passes) -> Pushes:
    w, patience = model.w0, model.settings.patience
    fewest, waited = model.errors(w) if patience else 0, 0
    pushes = rule.train(model, passes)
    for _ in range(model.settings.update_limit(len(w))):
        try:
            push = next(pushes)
        except StopIteration as end:
            ending: Ending = end.value
            return ending
        yield push
        w = push.w_new
        if patience:
            errors = model.errors(w)
            fewest, waited = (errors, 0) if errors < fewest else (fewest, waited + 1)
            if waited == patience:
                return Ending("stalled", "patience")
    if rule.hunts_mistakes and not model.errors(w):
        passes.begun += 1  # the pass that finds no mistake counts too
        return CONVERGED
    return Ending("limit", "updates")


def updates(model: Model) -> Iterator[Update]:
    """The events that a user is given."""
    settings, rule = model.settings, model.settings.chosen_rule
    for index, _, w_old, w_new in train(model, rule, Passes(settings)):
        event = model.event(index, w_old, read_only(w_new))
        yield event._replace(x=rule.focus(model, w_old, index).x, y=1) if rule.takes_all else event
