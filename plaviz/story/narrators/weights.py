"""The run in weight space, where each point allows a half-plane."""

from plaviz.story import sums
from plaviz.story.frame import Frame
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.wording import Words


def idea(frame: Frame, words: Words) -> Caption:
    detail = "cone" if frame.run.theory.separable else "no_cone"
    return Caption(words.say("weights.idea"), words.say(f"weights.{detail}"))


def _is_ruled_out(frame: Frame) -> bool:
    step = frame.update
    return step.was_wrong and step.factor is not None and bool(step.x.any())


def angle(frame: Frame, words: Words) -> Caption | None:
    if not _is_ruled_out(frame):
        return None
    step = frame.update
    place = "inside" if step.score_old else "on_edge"
    return Caption(words.say(f"weights.{place}", row=step.row), words.say("weights.edge"))


def add(frame: Frame, words: Words) -> Caption | None:
    if not _is_ruled_out(frame):
        return None
    headline = words.say("weights.push", push=sums.push(frame.update, words))
    return Caption(headline, plain.add(frame, words).detail)


def turn(frame: Frame, words: Words) -> Caption | None:
    if not _is_ruled_out(frame):
        return None
    step = frame.update
    outcome = "short" if step.still_wrong else "across"
    return Caption(words.say("weights.step"), words.say(f"weights.{outcome}", row=step.row))


def verdict(frame: Frame, words: Words) -> Caption | None:
    if not frame.run.ends_plainly:
        return None
    return remark(words.say("weights.arrived"))


NARRATOR = Narrator(
    lambda _, panels: "weights" in panels,
    {tell.__name__: tell for tell in (idea, angle, add, turn, verdict)},
)
