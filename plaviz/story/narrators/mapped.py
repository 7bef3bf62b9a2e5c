"""A map: the points are lifted, a flat boundary cuts them there, and it comes down as a curve."""

from plaviz.learn.lift import attempt, flattened
from plaviz.scene.scene import Scene
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.text import Text
from plaviz.story.wording import Words


def _say(key: str, frame: Frame, words: Words) -> Text:
    flat, curve = (formulas.boundary(run, words) for run in (flattened(frame.run), frame.run))
    return words.say(
        f"map.{key}", flat=flat, curve=curve, map=formulas.lifting(frame.run.model, words)
    )


def tried(frame: Frame, words: Words) -> Caption | None:
    if (plain := attempt(frame.run)) is None:
        return None
    return Caption(
        words.say("map.attempt", line=formulas.boundary(plain, words)),
        words.say("map.attempt_detail", updates=words.say("noun.updates", n=len(plain))),
    )


def lift(frame: Frame, words: Words) -> Caption:
    return Caption(_say("lift", frame, words), _say("lift_detail", frame, words))


def line(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    return Caption(_say("cut", frame, words), words.say("map.cut_detail"))


def fall(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    equation = formulas.equation(frame.w, frame.run.model, words)
    return Caption(_say("fall", frame, words), equation)


def normal(frame: Frame, words: Words) -> Caption | None:
    if not frame.has_boundary:
        return None
    return Caption(_say("normal", frame, words), formulas.weights(frame.w, words))


def turn(frame: Frame, words: Words) -> Caption | None:
    step, model = frame.update, frame.run.model
    has_both = model.has_boundary(step.w_old) and model.has_boundary(step.w_new)
    if not has_both or step.angle_old in (None, 0, 180):
        return None
    return remark(_say("turn", frame, words))


def idea(frame: Frame, words: Words) -> Caption:
    return Caption(_say("idea", frame, words), _say("lift_detail", frame, words))


def verdict(frame: Frame, words: Words) -> Caption | None:
    if not (frame.run.ends_plainly and frame.has_boundary) or frame.run.settings.multiclass:
        return None
    equation = formulas.equation(frame.w, frame.run.model, words)
    return remark(words.say("map.verdict", equation=equation))


def _rises(scene: Scene, panels: tuple[str, ...]) -> bool:
    return scene.training.is_mapped and "space" in panels


NARRATORS = (
    Narrator(
        _rises,
        {tell.__name__: tell for tell in (lift, line, fall, normal, turn)} | {"attempt": tried},
    ),
    Narrator(
        lambda scene, panels: scene.training.is_mapped and "space" not in panels, {"idea": idea}
    ),
    Narrator(lambda scene, _: scene.training.is_mapped, {"verdict": verdict}),
)
