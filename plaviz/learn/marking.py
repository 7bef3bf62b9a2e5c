"""Mark a trace: its first wrong step, the likely slip, and whether the rest follows from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.errors import OptionError
from plaviz.learn.models import model_for
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes, search_for
from plaviz.learn.rounding import Given
from plaviz.learn.run import Run
from plaviz.learn.settings import Training
from plaviz.learn.slips import HABITS, Slip, pushes, slip_in_step, slip_of_the_whole
from plaviz.learn.steps import Steps, points_that_push, steps_of


class Marking(NamedTuple):
    steps: int  # that were given
    first_wrong: int | None = None  # from 1; one past the last if the trace stops too soon
    slip: Slip | None = None
    given: Floats | None = None  # the w of that step, if there is one
    expected: Floats | None = None  # what it should be, unless the run is over
    row: int | None = None  # the point that should push
    follows: bool | None = None  # None if no step comes after it
    next_wrong: int | None = None  # if they do not follow; None if they only repeat the slip

    @property
    def is_correct(self) -> bool:
        return self.first_wrong is None

    @property
    def is_a_valid_run(self) -> bool:
        """Whether it is a perceptron's, if under another course's conventions."""
        return not self.slip or (self.slip.kind in ("tie", "order") and self.follows is not False)


def require_markable(settings: Training) -> None:
    reason = "as a trace is marked as one w that one point after another pushes"
    for name in ("kernel", "multiclass"):
        if name in settings.chosen():
            raise OptionError(name, f"cannot be used here, {reason}")
    if settings.chosen_rule.takes_all:
        raise OptionError("rule", f"cannot be {settings.rule} here, {reason}")


def mark(model: Model, weights: Floats, any_order: bool = False, is_cut: bool = False) -> Marking:
    """`weights` has w after each update. `is_cut` says that more would have come."""
    given = Given(model, weights)
    any_order |= not model.settings.has_visits  # nobody can foresee a random pick
    right = _any_right(model, given) if any_order else steps_of(Run(model))
    done = right.agreement(given)
    if done == len(given):
        is_open = done and model.settings.max_updates is None  # no length was asked for
        if is_cut or done == len(right.picks) or (is_open and never_ends(model)):
            return Marking(len(given))

    has_step, is_due = done < len(given), done < len(right.picks)
    marking = Marking(
        len(given),
        done + 1,
        given=given.weights[done] if has_step else None,
        expected=right.weights[done + 1] if is_due else None,
        row=int(model.data.rows[right.picks[done]]) if is_due else None,
    )
    has_later = done + 1 < len(given)
    if slip := slip_of_the_whole(model, given, done, any_order):
        return marking._replace(slip=slip, follows=has_later or None)
    slip, index = slip_in_step(model, given, done, right)
    if not has_later:
        return marking._replace(slip=slip)
    picks = [*right.picks[:done], *([] if index is None else [index])]
    wrong = _next_wrong(model, given, done + 1, None if any_order else picks)
    habit = HABITS.get(slip.kind)
    if wrong and habit and not _next_wrong(model, given, done + 1, None, habit):
        return marking._replace(slip=slip, follows=False)
    return marking._replace(slip=slip, follows=not wrong, next_wrong=wrong)


def never_ends(model: Model) -> bool:
    """Where the run has no end of its own, a trace may stop anywhere."""
    unlimited = model_for(model.data, replace(model.settings, max_updates=None))
    return Run(unlimited).ending.cause == "updates"


def _any_right(model: Model, given: Given) -> Steps:
    """A right run that picks as the trace does for as long as it can, and one step more."""
    settings, picks, weights = model.settings, list[int](), [model.w0]
    while len(picks) < min(len(given) + 1, settings.update_limit(len(model.w0))):
        step, w = len(picks), weights[-1]
        exact = points_that_push(model, given.weights[step] - w) if step < len(given) else None
        indices, changes = pushes(model, w, exact)  # quick, and enough for an unrounded step
        if not len(indices) or not settings.chosen_rule.hunts_mistakes:
            indices, changes = pushes(model, w)
        if not len(indices) or (step == len(given) and not settings.chosen_rule.hunts_mistakes):
            break
        fits = given.agrees(step, w, changes) if step < len(given) else np.zeros(1, bool)
        nth = _nearest(given.weights[step] - w, changes, fits) if step < len(given) else 0
        picks.append(int(indices[nth]))
        weights.append(w + changes[nth])
        if not fits[nth]:
            break
    return Steps(picks, np.array(weights))


def _nearest(change: Floats, changes: Floats, fits: Mask) -> int:
    """The push that fits best or, if none does, that is most like the change but for signs."""
    if fits.any():
        return int(np.where(fits, np.abs(changes - change).sum(axis=1), np.inf).argmin())
    return int(np.abs(np.abs(changes) - np.abs(change)).sum(axis=1).argmin())


def _next_wrong(
    model: Model,
    given: Given,
    start: int,
    picks: Sequence[int] | None,
    habit: Callable[[Floats], Floats] = lambda change: change,
) -> int | None:
    """Go on from the student's own w. Without the `picks` so far, any mistake may be next."""
    search, w = None, given.weights[start - 1]
    if picks is not None and model.settings.chosen_rule.hunts_mistakes:
        unforced = model_for(model.data, replace(model.settings, picks=()))
        search = search_for(unforced, Passes(model.settings))
        for index in picks:
            search.move_past(index)
    for step in range(start, len(given)):
        indices, changes = pushes(model, w)
        if search:
            changes = changes[indices == search.next_mistake(w)]
        fits = given.agrees(step, w, changes := habit(changes))
        if not fits.any():
            return step + 1
        w = w + changes[_nearest(given.weights[step] - w, changes, fits)]
    return None
