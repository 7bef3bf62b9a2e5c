"""The points, and the line that is to part them."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.scene.panels import shows_boundary
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator
from plaviz.story.step import Step
from plaviz.story.text import Text
from plaviz.story.wording import Words


def points(frame: Frame, words: Words) -> Caption:
    model = frame.run.model
    classes = "two_classes" if abs(model.y.sum()) < len(model) else "one_class"
    is_curved = model.settings.is_curved  # which is still to come
    noun = words.say("noun.boundary") if is_curved else formulas.boundary(frame.run, words)
    return Caption(
        words.say(f"opening.{classes}", n=len(model)), words.say("opening.wanted", line=noun)
    )


def line(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    noun = formulas.boundary(frame.run, words)
    key = "opening.line" if frame.run.model.bias else "opening.line_no_bias"
    return Caption(words.say(key, line=noun), words.say("opening.line_detail"))


def normal(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    noun, w = formulas.boundary(frame.run, words), formulas.weights(frame.w, words)
    return Caption(words.say("opening.normal", line=noun, w=w), words.say("opening.normal_detail"))


def are_parallel(one: Floats, other: Floats) -> bool:
    """Component by component, so that a feature on a small scale still counts."""
    largest = np.abs(one).argmax()
    return bool(np.allclose(one * other[largest], other * one[largest], rtol=1e-9, atol=0))


def motion(step: Step, words: Words) -> Text:
    """What the update does to the boundary."""
    model = step.run.model
    if not model.has_boundary(step.w_new):
        effect = "no_line"
    elif not model.has_boundary(step.w_old):
        effect = "line_appears"
    elif not step.moves:
        effect = "line_stays"
    elif step.angle_old in (0, 180) and step.factor is not None:
        effect = "line_swaps" if step.score_old * step.score_new < 0 else "line_stays"
    else:
        effect = "line_bends" if model.settings.is_curved else _flat_motion(step)
    return words.say(f"turn.{effect}", line=formulas.boundary(step.run, words))


def _flat_motion(step: Step) -> str:
    model = step.run.model
    old, change, new = (
        model.primal(w)[model.bias :] for w in (step.w_old, step.change, step.w_new)
    )
    if not are_parallel(old, new):
        return "line_turns"
    if old @ new < 0:
        return "line_reverses"
    if len(new) == 1:
        return "line_slides"
    return "line_parallel" if change.any() else "bias_alone"


def turn(frame: Frame, words: Words) -> Caption:
    step = frame.update
    return Caption(words.say(f"turn.{'plain' if step.moves else 'stays'}"), motion(step, words))


NARRATOR = Narrator(
    shows_boundary, {"points": points, "line": line, "normal": normal, "turn": turn}
)
