"""The perceptron as a neuron: inputs, weights, a sum and a threshold."""

from plaviz.story import sums
from plaviz.story.frame import Frame
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, fixed
from plaviz.story.numerals import number
from plaviz.story.wording import Words


def angle(frame: Frame, words: Words) -> Caption:
    step = frame.update
    total, threshold = words.notation.compared(step.score_old, step.w_old)
    side = "over" if step.score_old > 0 else "under" if step.score_old < 0 else "at"
    outcome = "correct" if not step.was_wrong else step.side
    return Caption(
        words.say(f"threshold.{side}", sum=number(total), threshold=number(threshold)),
        words.say(f"neuron.{outcome}"),
    )


def add(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if step.factor is None or not step.change.any():
        return None
    share = step.factor * step.y
    key = f"neuron.{'gain' if share > 0 else 'lose'}{'' if abs(share) == 1 else '_share'}"
    return Caption(words.say(key, share=number(abs(share))), sums.update_sum(step, words))


def turn(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if not (gain := step.gain):
        return None
    way = "rises" if gain > 0 else "falls"
    return Caption(words.say("neuron.turn"), words.say(f"neuron.{way}"))


NARRATOR = Narrator(
    lambda _, panels: "neuron" in panels,
    {"idea": fixed("neuron.idea"), "angle": angle, "add": add, "turn": turn, "brisk": plain.brisk},
)
