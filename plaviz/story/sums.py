"""One update's arithmetic, written out."""

from plaviz.story.classes import own_symbol
from plaviz.story.formulas import GAP, alpha
from plaviz.story.numerals import number, number_sum, vector, vector_sum
from plaviz.story.step import Step
from plaviz.story.text import Text, joined
from plaviz.story.wording import Words


def push(step: Step, words: Words) -> Text:
    """The name of what is added to w."""
    if step.factor is None:
        return words.say("math.change")
    return words.say("math.push", factor=factor(step, words))


def factor(step: Step, words: Words) -> Text:
    """What multiplies y·x in the push: nothing, η, or a number."""
    if step.factor is None or step.factor == 1:
        return ()
    if step.factor == step.run.settings.eta and "eta" not in step.run.rule.decides:
        return words.say("math.eta_times")
    key = "math.negative_times" if step.pulls_back else "math.times"
    return words.say(key, value=number(step.factor))


def addition(old: float, gain: float, new: float, words: Words) -> Text:
    added = number_sum(old, gain, new)
    return words.say(
        "math.addition",
        old=added.first,
        sign="−" if gain < 0 else "+",
        gain=added.second.lstrip("−"),
        equals=added.equals,
        new=added.total,
    )


def update_sum(step: Step, words: Words) -> Text:
    """The old w, plus the push, makes the new."""
    if step.run.settings.is_dual:
        return _dual_sum(step, words)
    if step.focus.rival is not None:
        return _duel_sum(step, step.focus.rival, words)
    notation, words = words.notation, words.focused
    old, change, new = map(notation.arranged, (step.w_old, step.change, step.w_new))
    if notation.place != "apart":
        return words.say(
            "math.sum", push=push(step, words), **vector_sum(old, change, new)._asdict()
        )
    name = "math.change" if step.factor is None else "math.push"
    pushes = (
        words.say(f"{name}_{part}", factor=factor(step, words)) for part in ("normal", "bias")
    )
    return words.say(
        "math.sum_apart",
        **dict(zip(("push", "bias_push"), pushes, strict=True)),
        **vector_sum(old[:-1], change[:-1], new[:-1])._asdict(),
        sign="−" if notation.has_threshold and step.factor is not None else "+",
        bias=addition(old[-1], change[-1], new[-1], words),
    )


def _dual_sum(step: Step, words: Words) -> Text:
    old, change, new = map(words.notation.arranged, (step.w_old, step.change, step.w_new))
    names = {step.index: alpha(step.row)} | (
        {-1: words.say("math.bias")} if words.notation.has_bias else {}
    )
    sums = (
        words.say("math.becomes", name=name, sum=addition(old[n], change[n], new[n], words))
        for n, name in names.items()
    )
    return joined(list(sums), "," + GAP)


def _duel_sum(step: Step, rival: int, words: Words) -> Text:
    moves = {int(step.run.model.data.labels[step.index]): "+", rival: "−"}
    W = step.w_new.reshape(len(words.notation.classes), -1)
    sums = (
        words.say(
            "math.class_sum",
            w=own_symbol("math.w", label, words),
            sign=sign,
            factor=factor(step, words),
            total=vector(words.notation.arranged(W[label])),
        )
        for label, sign in moves.items()
    )
    return joined(list(sums), "," + GAP)


def score_sum(step: Step, words: Words) -> Text:
    """The old score, plus what the push adds to it."""
    added, words = addition(step.score_old, step.gain, step.score_new, words), words.focused
    if step.factor is None:
        return words.say("result.score", sum=added)
    return words.say("result.score_formula", factor=factor(step, words), sum=added)
