"""Generated points: a hidden line labelled them, and the learner finds another."""

import numpy as np

from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame
from plaviz.story.narrators.boundary import are_parallel
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.wording import Words


def suits(scene: Scene, panels: tuple[str, ...]) -> bool:
    data, target = scene.data, scene.data.target
    if target is None or data.features != 2 or not scene.training.chosen_rule.hunts_mistakes:
        return False
    if not scene.training.is_plain:
        return False
    return "data" in panels and bool((data.y * (data.X @ target[1:] + target[0]) > 0).all())


def opening(_: Frame, words: Words) -> Caption:
    return remark(words.say("target.hidden"))


def verdict(frame: Frame, words: Words) -> Caption | None:
    run, target = frame.run, frame.run.model.data.target
    assert target is not None
    found = run.answer if run.model.bias else np.r_[0, run.answer]
    if not run.ends_plainly or are_parallel(found, target):
        return None
    return remark(words.say("target.another"))


NARRATOR = Narrator(suits, {"opening": opening, "verdict": verdict})
