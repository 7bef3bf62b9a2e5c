"""The run in numbers alone, which holds whatever is drawn."""

import numpy as np

from plaviz.story import formulas, sums
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator
from plaviz.story.numerals import number, vector
from plaviz.story.step import Step
from plaviz.story.text import Text
from plaviz.story.verdict import verdict
from plaviz.story.wording import Words


def opening(frame: Frame, words: Words) -> Caption:
    start = "zero" if not frame.w.any() else "start" if frame.errors else "already_right"
    goal = f"keeper.{frame.run.keeper.name}.goal" if frame.run.keeper else "opening.goal"
    return Caption(
        words.say(f"opening.{start}", w=formulas.weights(frame.w, words), n=frame.errors),
        words.say(goal, n=len(frame.run.model)),
    )


def tie_rule(frame: Frame, words: Words) -> Text:
    return words.say(f"rule.perceptron.why_tie_{frame.run.settings.tie}")


def mistake(frame: Frame, words: Words) -> Caption:
    step = frame.update
    headline = words.say(
        f"mistake.{'wrong' if step.was_wrong else 'correct'}",
        row=step.row,
        y=words.notation.label(step.y),
        score=formulas.scored(step.score_old, step.w_old, words),
    )
    x = vector(formulas.coordinates(step.x, words))
    return Caption(headline, words.say("mistake.detail", x=x, why=_why(step, words)))


def _why(step: Step, words: Words) -> Text:
    """The most telling of the rule's reasons for a push. It needs only the last."""
    reasons = {
        "why_back": step.pulls_back,
        f"why_tie_{step.run.settings.tie}": step.score_old == 0,
        "why_again": step.number % 2 == 0,
        "why": True,
    }
    keys = (f"rule.{step.run.rule.name}.{name}" for name, holds in reasons.items() if holds)
    return words.say(next(key for key in keys if key in words))


def angle(frame: Frame, words: Words) -> Caption:
    step = frame.update
    gain = step.gain
    effect = "raises" if gain > 0 else "lowers" if gain < 0 else "leaves"
    return Caption(
        words.say(f"why.{step.side}", score=formulas.scored(step.score_old, step.w_old, words)),
        words.say(f"why.{effect}", push=sums.push(step, words), gain=number(abs(gain))),
    )


def add(frame: Frame, words: Words) -> Caption:
    step = frame.update
    name, is_own = sums.push(step, words), not step.run.rule.is_repeatable
    headline = "nothing" if not step.moves else "own" if step.factor is None else "plain"
    in_place = headline == "nothing" and is_own
    return Caption(
        words.say(f"add.{headline}", push=name, y=words.notation.label(step.y)),
        words.say("add.in_place") if in_place else sums.update_sum(step, words),
    )


def turn(frame: Frame, words: Words) -> Caption:
    step = frame.update
    headline = "plain" if step.moves else "stays"
    return Caption(words.say(f"turn.{headline}"), sums.update_sum(step, words))


def result(frame: Frame, words: Words) -> Caption:
    step = frame.update
    fixed, broke = step.fixed_and_broke
    if step.still_wrong:
        outcome = "still_wrong" if step.was_wrong else "now_wrong"
    else:
        outcome = "now_right" if step.was_wrong else "still_right"
    outcome = outcome if step.is_single else "together"
    headline = words.say(f"result.{outcome}", row=step.row, fixed=fixed, broke=broke)
    return Caption(headline, news(step, words) or sums.score_sum(step, words))


def news(step: Step, words: Words) -> Text:
    """What matters more than the new score: a keeper's choice, or a state that has come back."""
    run, cycle = step.run, step.run.cycle
    if cycle and step.number == cycle.start + cycle.period and not step.is_kept:
        return words.say("result.cycle", start=cycle.start, period=cycle.period)
    if keeper := run.keeper:
        return words.say(
            f"keeper.{keeper.name}.{'takes' if step.is_kept else 'stays'}",
            n=run.model.errors(step.w_new),
            best=keeper.errors(np.array([step.number])).item(),
        )
    return ()


def brisk(frame: Frame, words: Words, effect: Text = ()) -> Caption:
    step = frame.update
    headline = words.say(
        "hurried.update",
        row=step.row,
        y=words.notation.label(step.y),
        turn=effect or words.say("hurried.add", push=sums.push(step, words)),
    )
    return Caption(headline, add(frame, words).detail)


def hurried(frame: Frame, words: Words) -> Caption:
    run = frame.run
    source = f"keeper.{run.keeper.name}" if run.keeper else f"rule.{run.rule.name}"
    return Caption(words.say("hurried.headline"), words.say(f"{source}.hurried"))


NARRATOR = Narrator(
    lambda *_: True,
    {tell.__name__: tell for tell in (opening, mistake, angle, add, turn, result, brisk, hurried)}
    | {"verdict": lambda frame, words: Caption(*verdict(frame.run, words))},
)
