"""What is said at each beat. Every claim is chosen by the numbers, none is assumed."""

from typing import NamedTuple

from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import degrees, number, number_sum, signed, vector, vector_sum
from plaviz.story.step import Step
from plaviz.story.verdict import verdict
from plaviz.story.wording import Text, Words, about_class, joined


class Caption(NamedTuple):
    headline: Text
    detail: Text


def caption(frame: Frame, words: Words) -> Caption:
    run, step = frame.run, frame.step
    if frame.is_verdict or not len(run.model):
        return Caption(*verdict(run, words))
    if step is None:
        return _opening(frame, words)
    if frame.tempo >= Tempo.HURRIED:
        source = f"keeper.{run.keeper.name}" if run.keeper else f"rule.{run.rule.name}"
        return Caption(words.say("hurried.headline"), words.say(f"{source}.hurried"))
    tell = _whole_update if frame.tempo == Tempo.BRISK else TELLERS[frame.beat]
    return Caption(*(about_class(text, step.y) for text in tell(step, words)))


def boundary(run: Run, words: Words) -> Text:
    """What the boundary is called in this many dimensions."""
    nouns = ("threshold", "line", "plane", "hyperplane")
    return words.say(f"noun.{nouns[min(run.model.data.features, 4) - 1]}")


def push(step: Step, words: Words) -> Text:
    """The name of what is added to w."""
    if step.factor is None:
        return words.say("math.change")
    return words.say("math.push", factor=_factor(step, words))


def _factor(step: Step, words: Words) -> Text:
    """What multiplies y·x in the push: nothing, η, or a number."""
    if step.factor is None or step.factor == 1:
        return ()
    if step.factor == step.run.settings.eta and "eta" not in step.run.rule.decides:
        return words.say("math.eta_times")
    return words.say(
        "math.negative_times" if step.pulls_back else "math.times", value=number(step.factor)
    )


def _opening(frame: Frame, words: Words) -> Caption:
    model = frame.run.model
    start = "start" if frame.w.any() else "zero"
    return Caption(
        words.say("opening.goal", n=len(model)),
        words.say(
            f"opening.{start}", w=vector(frame.w), n=frame.errors, line=boundary(frame.run, words)
        ),
    )


def _mistake(step: Step, words: Words) -> Caption:
    headline = "correct" if not step.was_wrong else "tie" if step.score_old == 0 else "wrong"
    return Caption(
        words.say(
            f"mistake.{headline}", row=step.row, y=signed(step.y), score=number(step.score_old)
        ),
        words.say("mistake.detail", x=vector(step.x), why=_why(step, words)),
    )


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


def _angle(step: Step, words: Words) -> Caption:
    side = "positive" if step.y > 0 else "negative"
    angle = step.angle_old
    if angle is None:
        zero = "x_zero" if not step.x.any() else "w_zero"
        return Caption(words.say(f"angle.{zero}"), words.say(f"angle.{zero}_detail"))
    case = "already" if step.y * step.score_old > 0 else "right" if step.score_old == 0 else "wrong"
    reason = "back" if step.pulls_back else "why"
    detail = "parallel" if angle in (0, 180) else f"{reason}_{side}"
    return Caption(
        words.say(f"angle.{case}_{side}", angle=degrees(angle)), words.say(f"angle.{detail}")
    )


def _add(step: Step, words: Words) -> Caption:
    name = push(step, words)
    if not step.change.any():
        headline = "nothing"
    elif step.factor is None:
        headline = "own"
    else:
        side = "positive" if step.y > 0 else "negative"
        headline = f"back_{side}" if step.pulls_back else side
    if headline == "nothing" and not step.run.rule.is_repeatable:
        return Caption(words.say("add.nothing", push=name), words.say("add.in_place"))
    added = vector_sum(step.w_old, step.change, step.w_new)
    return Caption(
        words.say(f"add.{headline}", push=name), words.say("math.sum", push=name, **added._asdict())
    )


def _turn(step: Step, words: Words) -> Caption:
    old, new, first = step.angle_old, step.angle_new, int(step.run.model.bias)
    line = boundary(step.run, words)
    if not step.change.any():
        headline = "stays"
    elif not step.w_new.any():
        headline = "vanishes"
    elif not step.w_old.any():
        headline = "appears"
    elif old is None or new is None or abs(new - old) < 1e-9:
        headline = "stretches"
    elif old in (0, 180) and new in (0, 180):
        headline = "flips"
    else:
        headline = "toward" if new < old else "away"

    if not step.w_new[first:].any():
        effect = "no_line"
    elif not step.w_old[first:].any():
        effect = "line_appears"
    elif headline in ("stays", "stretches", "flips"):
        effect = "line_swaps" if headline == "flips" else "line_stays"
    elif not step.change[first:].any() or len(step.x) - first == 1:
        effect = "line_slides"
    else:
        effect = "line_turns"
    return Caption(words.say(f"turn.{headline}"), words.say(f"turn.{effect}", line=line))


def _result(step: Step, words: Words) -> Caption:
    fixed, broke = step.fixed_and_broke
    if step.still_wrong:
        outcome = "still_wrong" if step.was_wrong else "now_wrong"
    else:
        outcome = "now_right" if step.was_wrong else "still_right"
    headline = words.say(f"result.{outcome}", row=step.row, fixed=fixed, broke=broke)
    cycle = step.run.cycle
    if step.is_kept and (keeper := step.run.keeper):
        errors = step.run.model.errors(step.w_new)
        return Caption(headline, words.say(f"keeper.{keeper.name}.takes", n=errors))
    if cycle and step.number == cycle.start + cycle.period:
        return Caption(headline, words.say("result.cycle", start=cycle.start, period=cycle.period))

    gain = float(step.change @ step.x)
    added = number_sum(step.score_old, gain, step.score_new)
    parts = [
        words.say(
            "result.score" if step.factor is None else "result.score_formula",
            term=words.say("math.gain", factor=_factor(step, words)),
            old=added.first,
            sign="−" if gain < 0 else "+",
            gain=added.second.lstrip("−"),
            equals=added.equals,
            new=added.total,
        )
    ]
    if step.angle_old is not None and step.angle_new is not None:
        parts.append(
            words.say("result.angle", old=degrees(step.angle_old), new=degrees(step.angle_new))
        )
    return Caption(headline, joined(parts, "     "))


def _whole_update(step: Step, words: Words) -> Caption:
    turn = _turn(step, words).headline
    headline = words.say("hurried.update", row=step.row, y=signed(step.y), turn=turn)
    return Caption(headline, _add(step, words).detail)


TELLERS = {
    Beat.MISTAKE: _mistake,
    Beat.ANGLE: _angle,
    Beat.ADD: _add,
    Beat.TURN: _turn,
    Beat.RESULT: _result,
}


def beat_name(beat: Beat, run: Run, words: Words) -> Text:
    is_any_point = beat == Beat.MISTAKE and not run.rule.hunts_mistakes
    return words.say(f"beat.{'point' if is_any_point else beat.name.lower()}")
