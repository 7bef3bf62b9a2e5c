"""The bias as one more dimension, in which the boundary passes through the origin."""

from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator, fixed, remark
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words


def _crossing(frame: Frame, words: Words) -> Text:
    """Where the lifted boundary meets the points' own level."""
    w, data = frame.w, frame.run.model.data
    if data.features == 1:
        name = formulas.feature_names(data, words)[0]
        return words.say("lift.crossing", name=name, value=number(-w[0] / w[1]))
    return words.say("lift.cut", equation=formulas.equation(w, frame.run.model, words))


def _lifted_boundary(frame: Frame, words: Words) -> Text:
    return words.say("noun.line" if frame.run.model.data.features == 1 else "noun.plane")


def line(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    noun = _lifted_boundary(frame, words)
    return Caption(words.say("lift.line", line=noun), _crossing(frame, words))


def normal(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    noun = _lifted_boundary(frame, words)
    return Caption(words.say("lift.normal", line=noun), formulas.weights(frame.w, words))


def turn(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if not (step.w_old.any() and step.w_new.any()) or step.angle_old in (0, 180):
        return None
    return remark(words.say("lift.turn", line=_lifted_boundary(frame, words)))


def verdict(frame: Frame, words: Words) -> Caption | None:
    if not (frame.run.ends_plainly and frame.has_boundary):
        return None
    detail = words.say(
        "lift.verdict", line=_lifted_boundary(frame, words), crossing=_crossing(frame, words)
    )
    return remark(detail)


NARRATOR = Narrator(
    lambda scene, panels: "space" in panels and scene.training.is_plain,
    {"lift": fixed("lift.rise"), "line": line, "normal": normal, "turn": turn, "verdict": verdict},
)
