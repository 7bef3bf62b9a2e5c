"""The bias as a threshold that the features' weighted sum must pass."""

from plaviz.scene.panels import shows_sum
from plaviz.scene.scene import Scene
from plaviz.story.classes import class_name
from plaviz.story.frame import Frame
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words


def suits(scene: Scene, panels: tuple[str, ...]) -> bool:
    is_perceptron = scene.training.chosen_rule.hunts_mistakes
    return (
        "bars" in panels and scene.training.bias and is_perceptron and not shows_sum(scene, panels)
    )


def _class(frame: Frame, y: float, words: Words) -> Text:
    return class_name(frame.run.model.data, int(y > 0), words)


def _rule(frame: Frame, words: Words) -> Text:
    return words.say(
        "threshold.rule",
        name=_class(frame, 1, words),
        threshold=number(-frame.w[0]),
    )


def idea(frame: Frame, words: Words) -> Caption:
    key = "threshold.idea_detail" + ("_named" if words.notation.has_threshold else "")
    return Caption(words.say("threshold.idea", name=_class(frame, 1, words)), words.say(key))


def angle(frame: Frame, words: Words) -> Caption:
    step = frame.update
    threshold, score = -float(step.w_old[0]), step.score_old
    side = "over" if score > 0 else "under" if score < 0 else "at"
    return Caption(
        words.say(f"threshold.{side}", sum=number(score + threshold), threshold=number(threshold)),
        words.say(f"threshold.needs_{step.side}", name=_class(frame, step.y, words)),
    )


def moving(frame: Frame, words: Words) -> Text:
    old, new = (-float(w[0]) for w in (frame.update.w_old, frame.update.w_new))
    way = "rises" if new > old else "falls" if new < old else "stays"
    return words.say(f"threshold.{way}", old=number(old), new=number(new))


def turn(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if step.factor is None:
        return None
    return Caption(moving(frame, words), words.say(f"threshold.weights_{step.side}"))


def result(frame: Frame, words: Words) -> Caption:
    return remark(plain.news(frame.update, words) or _rule(frame, words))


def brisk(frame: Frame, words: Words) -> Caption:
    return plain.brisk(frame, words, moving(frame, words))


def verdict(frame: Frame, words: Words) -> Caption | None:
    return remark(_rule(frame, words)) if frame.run.ends_plainly else None


NARRATOR = Narrator(
    suits, {tell.__name__: tell for tell in (idea, angle, turn, result, brisk, verdict)}
)
