"""The lines at w·x = ±1, which show why a correct point can still push."""

from plaviz.scene.panels import is_projected, shows_boundary
from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator
from plaviz.story.numerals import number
from plaviz.story.wording import Words


def suits(scene: Scene, panels: tuple[str, ...]) -> bool:
    is_drawn = shows_boundary(scene, panels) and not is_projected(scene.training, scene.data)
    return is_drawn and bool(scene.training.chosen_rule.aim)


def angle(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if not frame.has_boundary or not frame.run.rule.aim:
        return None
    margin = step.y * step.score_old
    case = "past" if margin > 1 else "on" if margin == 1 else "wrong" if step.was_wrong else "short"
    return Caption(
        words.say(f"aim.{case}", row=step.row, y=words.notation.label(step.y)),
        words.say("loss.here", margin=number(margin), loss=number(frame.run.rule.loss(margin))),
    )


def verdict(frame: Frame, words: Words) -> Caption | None:
    run = frame.run
    if not len(run.model) or run.model.test or not frame.has_boundary:
        return None
    margins = run.model.y * run.model.scores(run.answer)
    if run.rule.push(float(margins.min())) or run.rule.push(float(margins.max())):
        return None
    updates = words.say("noun.updates", n=len(run))
    return Caption(words.say("aim.reached", updates=updates), words.say("aim.reached_detail"))


NARRATOR = Narrator(suits, {"angle": angle, "verdict": verdict})
