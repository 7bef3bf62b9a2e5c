"""All the mistakes push at once. Their sum s stands where one point's x would."""

from plaviz.scene.panels import shows_boundary, shows_sum
from plaviz.scene.scene import Scene
from plaviz.story import sums
from plaviz.story.frame import Frame
from plaviz.story.narrators import angle, boundary, plain
from plaviz.story.narrators.narrator import Caption, Narrator
from plaviz.story.numerals import number, vector
from plaviz.story.wording import Words


def _count(frame: Frame) -> int:
    group = frame.update.focus.group
    assert group is not None
    return len(group)


def mistake(frame: Frame, words: Words) -> Caption:
    total = vector(words.notation.arranged(frame.update.x))
    return Caption(words.say("batch.mistakes", n=_count(frame)), words.say("batch.sum", s=total))


def why(frame: Frame, words: Words) -> Caption:
    score = words.focused.say("math.score", value=number(frame.update.score_old))
    return Caption(words.say("batch.score", score=score), words.focused.say("batch.why"))


def measured(frame: Frame, words: Words) -> Caption:
    headline, detail = angle.angle(frame, words)
    return Caption(headline, why(frame, words).detail if frame.update.angle_old else detail)


def add(frame: Frame, words: Words) -> Caption:
    step = frame.update
    headline = words.say("hurried.add", push=sums.push(step, words.focused))
    return Caption(headline, sums.update_sum(step, words))


def chain(frame: Frame, words: Words) -> Caption:
    push = sums.push(frame.update, words.focused)
    return Caption(words.say("batch.chain", n=_count(frame), push=push), add(frame, words).detail)


def brisk(frame: Frame, words: Words) -> Caption:
    return Caption(mistake(frame, words).headline, add(frame, words).detail)


def suits(scene: Scene, _: tuple[str, ...]) -> bool:
    return scene.training.chosen_rule.takes_all


NARRATORS = (
    Narrator(
        lambda *shown: suits(*shown) and shows_sum(*shown),
        {"angle": measured, "add": chain, "turn": angle.turn, "result": angle.result},
        tells_the_angle=True,
    ),
    Narrator(lambda *shown: suits(*shown) and shows_boundary(*shown), {"turn": boundary.turn}),
    Narrator(
        suits,
        {"mistake": mistake, "angle": why, "add": add, "brisk": brisk}
        | {"turn": plain.turn, "result": plain.result},
    ),
)
