"""A w for each class: the point's own is pulled, and its rival's is pushed."""

from plaviz.learn.models.multiclass import Duel
from plaviz.scene.panels import shows_sum
from plaviz.scene.scene import Scene
from plaviz.story import sums
from plaviz.story.classes import coloured_name, own_symbol
from plaviz.story.frame import Frame
from plaviz.story.narrators import angle, plain
from plaviz.story.narrators.narrator import Caption, Narrator
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words


def _duel(frame: Frame) -> Duel:
    duel = frame.update.focus
    assert isinstance(duel, Duel)
    return duel


def say(key: str, frame: Frame, words: Words, **values: Text | str) -> Text:
    """A phrase about the two classes of this update."""
    step, duel = frame.update, _duel(frame)
    for side, label in (("own", duel.own), ("rival", duel.rival)):
        values[side] = coloured_name(frame.run.model.data, label, words)
        values[f"w_{side}"] = own_symbol("math.w", label, words)
    push = sums.push(step, words.focused)
    return words.say(f"multiclass.{key}", row=step.row, push=push, **values)


def points(frame: Frame, words: Words) -> Caption:
    data = frame.run.model.data
    headline = words.say("multiclass.points", n=len(data), classes=len(data.classes))
    return Caption(headline, words.say("multiclass.points_detail"))


def mistake(frame: Frame, words: Words) -> Caption:
    step = frame.update
    own, rival = map(number, _duel(frame).scores(step.w_old))
    return Caption(
        say("beaten" if step.score_old else "tied", frame, words),
        say("scores", frame, words, own_score=own, rival_score=rival),
    )


def why(frame: Frame, words: Words) -> Caption:
    lead = number(frame.update.score_old)
    return Caption(say("lead", frame, words, lead=lead), say("difference", frame, words))


def measured(frame: Frame, words: Words) -> Caption:
    return Caption(angle.angle(frame, words).headline, why(frame, words).detail)


def add(frame: Frame, words: Words) -> Caption:
    return Caption(say("add", frame, words), sums.update_sum(frame.update, words))


def turn(frame: Frame, words: Words) -> Caption:
    return Caption(words.say("multiclass.turn"), say("others", frame, words))


def turning(frame: Frame, words: Words) -> Caption:
    return Caption(angle.turning(frame.update, words), turn(frame, words).detail)


def brisk(frame: Frame, words: Words) -> Caption:
    return Caption(say("brisk", frame, words), add(frame, words).detail)


def suits(scene: Scene, _: tuple[str, ...]) -> bool:
    return scene.training.multiclass


NARRATORS = (
    Narrator(
        lambda *shown: suits(*shown) and shows_sum(*shown),
        {"angle": measured, "turn": turning},
        tells_the_angle=True,
    ),
    Narrator(
        suits,
        {tell.__name__: tell for tell in (points, mistake, add, turn, brisk)}
        | {"angle": why, "opening": plain.opening},
    ),
)
