"""A run's numbers as formulas, in the notation of some words."""

from collections.abc import Callable

import numpy as np

from plaviz.data.dataset import Dataset, Floats, default_names
from plaviz.learn import maps
from plaviz.learn.models.model import Model
from plaviz.learn.run import Run
from plaviz.story.classes import own_symbol
from plaviz.story.numerals import MOST_COMPONENTS, number, vector
from plaviz.story.text import HAIR, LOWERED, Span, Text, joined, subscripted, verbatim
from plaviz.story.wording import Words

Writer = Callable[[float], str]
MOST_TERMS = 4
GAP = "     "  # between two formulas on one line


def boundary(run: Run, words: Words) -> Text:
    """What the boundary is called in this many dimensions."""
    settings, features = run.settings, run.model.data.features
    if not settings.is_flat:
        is_curve = features == 2 and not settings.multiclass
        return words.say("noun.curve" if is_curve else "noun.boundary")
    nouns = ("threshold", "line", "plane", "hyperplane")
    return words.say(f"noun.{nouns[min(features, 4) - 1]}")


def standardizing(run: Run, words: Words) -> Text:
    """The advice for raw scales. A starting w is in their units, so it has to go too."""
    return words.say("scale.remedy_afresh" if run.model.w0.any() else "scale.remedy")


def feature_names(data: Dataset, words: Words) -> list[Text]:
    """As typed, unless they are only x1, x2 and so on, which are set as mathematics."""
    digits = str.maketrans(LOWERED[:10], "0123456789")
    if tuple(name.translate(digits) for name in data.names) != default_names(data.features):
        return [verbatim(words.name(name)) for name in data.names]
    return [subscripted("x", index + 1) for index in range(data.features)]


def lifted_names(model: Model, words: Words) -> list[Text]:
    """The features' names, and then those of any that a map adds."""
    names = feature_names(model.data, words)

    def factor(feature: int, power: int) -> Text:
        return names[feature] + ((Span(str(power), "", "sup"),) if power > 1 else ())

    times = HAIR.text if names[0][0].face else " × "
    return [
        joined([factor(*each) for each in maps.powers(term)], times)
        or words.say("math.squared_length")
        for term in maps.terms(model.settings.map, len(names))
    ]


def lifting(model: Model, words: Words) -> Text:
    """Such as φ(x) = (x₁, x₂, ‖x‖²)."""
    names = lifted_names(model, words)
    if len(names) > MOST_COMPONENTS:
        names = [names[0], verbatim("…"), names[-1]]
    return words.say("math.map", features=joined(names, ", "))


def weights(w: Floats, words: Words, in_full: Writer | None = None) -> Text:
    """Rounded and cut short, unless `in_full` writes every component."""
    if count := len(words.notation.classes):
        return joined([class_weights(w, label, words, in_full) for label in range(count)], ",  ")
    return _named(w, {}, words, in_full)


def class_weights(w: Floats, label: int, words: Words, in_full: Writer | None = None) -> Text:
    """Those of one class among many."""
    names = {key: own_symbol(f"math.{key}", label, words) for key in ("normal", "bias_apart")}
    return _named(w.reshape(len(words.notation.classes), -1)[label], names, words, in_full)


def _named(w: Floats, names: dict[str, Text], words: Words, in_full: Writer | None) -> Text:
    shown = words.notation.arranged(w)
    is_apart = words.notation.place == "apart"
    inside = shown[:-1] if is_apart else shown
    text = f"({', '.join(map(in_full, inside))})" if in_full else vector(inside)
    if is_apart:
        return words.say("math.weights_apart", w=text, bias=(in_full or number)(shown[-1]), **names)
    return words.say("math.weights", w=text, **names)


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


def alpha(row: int) -> Text:
    return subscripted("α", row)


def weighted_sum(w: Floats, model: Model, words: Words, bias: str = "") -> Text:
    """Such as 2 income − 3 debt. The bias is a term of it only if it goes `first` or `last`."""
    features, names = w[model.bias :], lifted_names(model, words)
    terms = [(features[index], names[index]) for index in np.flatnonzero(features)]
    spans: list[Span] = []
    if is_cut := len(terms) > MOST_TERMS:
        terms = terms[: MOST_TERMS - 1]
    if bias and w[0]:
        terms.insert(0 if bias == "first" else len(terms), (w[0], ()))
    for value, name in terms:
        signs = (" + ", " − ") if spans else ("", "−")
        size = "" if abs(value) == 1 and name else number(abs(value))
        times = (
            [HAIR if name[0].face or name[0].text == "‖" else Span(" × ")] if size and name else []
        )
        spans += (Span(signs[bool(value < 0)] + size), *times, *name)
    return (*spans, Span(" + …")) if is_cut else tuple(spans) or verbatim("0")


def equation(w: Floats, model: Model, words: Words) -> Text:
    """The boundary's."""
    notation = words.notation
    bias = {"first": "first", "none": ""}.get(notation.place, "last")
    left = weighted_sum(w, model, words, "" if notation.has_threshold else bias)
    return joined([left, verbatim(number(notation.compared(0.0, w)[1]))], " = ")
