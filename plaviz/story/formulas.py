"""A run's numbers as formulas, in the notation of some words."""

from collections.abc import Callable

import numpy as np

from plaviz.data.dataset import Dataset, Floats, default_names
from plaviz.learn.run import Run
from plaviz.story.numerals import number, number_sum, vector, vector_sum
from plaviz.story.step import Step
from plaviz.story.text import HAIR, LOWERED, Span, Text, joined, subscripted, verbatim
from plaviz.story.wording import Words

MOST_TERMS = 4
GAP = "     "  # between two formulas on one line


def boundary(run: Run, words: Words) -> Text:
    """What the boundary is called in this many dimensions."""
    nouns = ("threshold", "line", "plane", "hyperplane")
    return words.say(f"noun.{nouns[min(run.model.data.features, 4) - 1]}")


def standardizing(run: Run, words: Words) -> Text:
    """The advice for raw scales. A starting w is in their units, so it has to go too."""
    return words.say("scale.remedy_afresh" if run.model.w0.any() else "scale.remedy")


def feature_names(data: Dataset, words: Words) -> list[Text]:
    """As typed, unless they are only x1, x2 and so on, which are set as mathematics."""
    digits = str.maketrans(LOWERED[:10], "0123456789")
    if tuple(name.translate(digits) for name in data.names) != default_names(data.features):
        return [verbatim(words.name(name)) for name in data.names]
    return [subscripted("x", index + 1) for index in range(data.features)]


def class_name(data: Dataset, y: float, words: Words) -> Text:
    """Its label, after its own name if that says more."""
    name, label = words.name(data.classes[bool(y > 0)]), words.notation.label(y)
    spellings = (f"{y:.0f}", f"{y:+.0f}", label)
    is_bare = name.replace("−", "-").removesuffix(".0") in spellings
    return verbatim(label if is_bare else f"{name} ({label})")


def weights(w: Floats, words: Words, in_full: Callable[[float], str] | None = None) -> Text:
    """Rounded and cut short, unless `in_full` writes every component."""
    shown = words.notation.arranged(w)
    is_apart = words.notation.place == "apart"
    inside = shown[:-1] if is_apart else shown
    text = f"({', '.join(map(in_full, inside))})" if in_full else vector(inside)
    if is_apart:
        return words.say("math.weights_apart", w=text, bias=(in_full or number)(shown[-1]))
    return words.say("math.weights", w=text)


def approximately(text: Text) -> Text:
    return tuple(span._replace(text=span.text.replace("=", "≈")) for span in text)


def coordinates(x: Floats, words: Words) -> Floats:
    """Where the bias is written apart, x has no 1."""
    return x[1:] if words.notation.place == "apart" else words.notation.arranged(x)


def scored(score: float, w: Floats, words: Words) -> Text:
    if not words.notation.has_threshold:
        return words.say("math.score", value=number(score))
    total, threshold = map(number, words.notation.compared(score, w))
    return words.say("math.against", value=total, relation=relation(score), threshold=threshold)


def relation(score: float) -> str:
    return ">" if score > 0 else "<" if score < 0 else "="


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
    notation = words.notation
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


def score_sum(step: Step, words: Words) -> Text:
    """The old score, plus what the push adds to it."""
    added = addition(step.score_old, float(step.change @ step.x), step.score_new, words)
    if step.factor is None:
        return words.say("result.score", sum=added)
    return words.say("result.score_formula", factor=factor(step, words), sum=added)


def weighted_sum(w: Floats, data: Dataset, words: Words, bias: str = "") -> Text:
    """Such as 2 income − 3 debt. The bias is a term of it only if it goes `first` or `last`."""
    features = w[-data.features :]
    names = feature_names(data, words)
    terms = [(features[index], names[index]) for index in np.flatnonzero(features)]
    spans: list[Span] = []
    if is_cut := len(terms) > MOST_TERMS:
        terms = terms[: MOST_TERMS - 1]
    if bias and w[0]:
        terms.insert(0 if bias == "first" else len(terms), (w[0], ()))
    for value, name in terms:
        signs = (" + ", " − ") if spans else ("", "−")
        size = "" if abs(value) == 1 and name else number(abs(value))
        times = [HAIR if name[0].face else Span(" × ")] if size and name else []
        spans += (Span(signs[bool(value < 0)] + size), *times, *name)
    return (*spans, Span(" + …")) if is_cut else tuple(spans) or verbatim("0")


def equation(w: Floats, data: Dataset, words: Words) -> Text:
    """The boundary's."""
    notation = words.notation
    bias = {"first": "first", "none": ""}.get(notation.place, "last")
    left = weighted_sum(w, data, words, "" if notation.has_threshold else bias)
    return joined([left, verbatim(number(notation.compared(0.0, w)[1]))], " = ")
