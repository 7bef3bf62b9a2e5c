"""The dual form: counting a point's pushes is the same as making them."""

from plaviz.scene.panels import is_projected, shows_boundary
from plaviz.scene.scene import Scene
from plaviz.story import formulas, sums
from plaviz.story.frame import Frame
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.numerals import number
from plaviz.story.wording import Words


def idea(frame: Frame, words: Words) -> Caption:
    settings = frame.run.settings
    score = words.say(
        "math.dual_score" if settings.bias else "math.dual_score_no_bias",
        sign="−" if words.notation.has_threshold else "+",
    )
    return Caption(words.say("dual.idea"), words.say(f"dual.{settings.kernel}", score=score))


def add(frame: Frame, words: Words) -> Caption:
    step = frame.update
    headline = words.say(
        "dual.add",
        alpha=formulas.alpha(step.row),
        eta=number(frame.run.model.eta),
        push=sums.push(step, words),
    )
    return Caption(headline, sums.update_sum(step, words))


def bump(frame: Frame, words: Words) -> Caption:
    step, kernel = frame.update, frame.run.settings.kernel
    key = f"dual.bump_{step.side}" if kernel == "rbf" else "dual.gain"
    gain = words.say(key, factor=sums.factor(step, words))
    return remark(words.say("dual.shift", gain=gain) if frame.run.model.bias else gain)


def verdict(frame: Frame, words: Words) -> Caption | None:
    run = frame.run
    if not run.ends_plainly:
        return None
    used = int(run.answer[run.model.bias :].astype(bool).sum())
    if run.settings.is_curved:
        return remark(words.say("dual.support", n=used, total=len(run.model)))
    w = formulas.weights(run.model.primal(run.answer), words.in_primal)
    return remark(words.say("dual.primal", w=w))


def _draws_the_score(scene: Scene, panels: tuple[str, ...]) -> bool:
    training = scene.training
    is_drawn = shows_boundary(scene, panels) and not is_projected(training, scene.data)
    return is_drawn and training.is_dual and training.is_curved


NARRATORS = (
    Narrator(_draws_the_score, {"turn": bump}),
    Narrator(
        lambda scene, _: scene.training.is_dual, {"idea": idea, "add": add, "verdict": verdict}
    ),
)
