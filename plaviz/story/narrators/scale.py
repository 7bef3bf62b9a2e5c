"""What a feature on another scale does to the pushes."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words

LOPSIDED = 10.0  # one weight moves this many times as far as another


def opening(frame: Frame, words: Words) -> Caption | None:
    if (feature := frame.run.worst_scaled) is None:
        return None
    name = formulas.feature_names(frame.run.model.data, words)[feature]
    return remark(words.say("scale.uneven", name=name))


def _weight_names(frame: Frame, words: Words) -> list[Text]:
    model = frame.run.model
    names = [
        words.say("scale.weight", name=name) for name in formulas.feature_names(model.data, words)
    ]
    bias = words.say("scale.threshold" if words.notation.has_threshold else "scale.bias")
    return [bias, *names] if model.bias else names


def _lopsided(key: str, change: Floats, frame: Frame, words: Words) -> Caption | None:
    if frame.run.worst_scaled is None:
        return None
    sizes = np.abs(change)
    large, small = int(sizes.argmax()), int(sizes.argmin())
    if sizes[large] <= LOPSIDED * sizes[small]:
        return None
    names, most, least = _weight_names(frame, words), number(sizes[large]), number(sizes[small])
    return remark(words.say(key, large=names[large], most=most, small=names[small], least=least))


def turn(frame: Frame, words: Words) -> Caption | None:
    return _lopsided("scale.push", frame.update.change, frame, words)


def verdict(frame: Frame, words: Words) -> Caption | None:
    run = frame.run
    if not run.ends_plainly:
        return None
    return _lopsided("scale.run", run.answer - run.model.w0, frame, words)


NARRATOR = Narrator(
    lambda scene, _: scene.training.is_plain,
    {tell.__name__: tell for tell in (opening, turn, verdict)},
)
