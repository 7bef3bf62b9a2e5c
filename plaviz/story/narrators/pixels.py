"""Points that are pictures, so that w is one too."""

from plaviz.story.classes import coloured_name
from plaviz.story.frame import Frame
from plaviz.story.narrators import multiclass
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words


def _say(key: str, frame: Frame, words: Words, **values: Text | str | int) -> Text:
    data = frame.run.model.data
    minus, plus = (coloured_name(data, label, words) for label in (0, 1))
    return words.say(f"image.{key}", plus=plus, minus=minus, **values)


def points(frame: Frame, words: Words) -> Caption:
    data = frame.run.model.data
    return Caption(
        words.say("image.points", n=len(data), classes=len(data.classes)),
        words.say("image.points_detail", n=data.features),
    )


def idea(frame: Frame, words: Words) -> Caption:
    return Caption(words.say("image.idea"), _say("idea_detail", frame, words))


def mistake(frame: Frame, words: Words) -> Caption | None:
    step, data = frame.update, frame.run.model.data
    if frame.run.settings.multiclass or not (step.is_single and step.was_wrong):
        return None
    own = coloured_name(data, data.labels[step.index], words)
    return remark(words.say("image.misread" if step.score_old else "image.unread", own=own))


def add(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if step.factor is None or not (step.moves and step.is_single):
        return None
    if frame.run.settings.multiclass:
        return remark(multiclass.say("images", frame, words))
    share = step.factor * step.y
    key = ("add" if share > 0 else "subtract") + "_share" * (abs(share) != 1)
    headline = words.say(f"image.{key}", share=number(abs(share)))
    return Caption(headline, _say("inked_up" if share > 0 else "inked_down", frame, words))


def turn(frame: Frame, words: Words) -> Caption | None:
    return remark(words.say("image.turn")) if frame.update.moves else None


def brisk(frame: Frame, words: Words) -> Caption:
    return remark(words.say("image.turn"))


def verdict(frame: Frame, words: Words) -> Caption | None:
    return remark(_say("template", frame, words)) if frame.run.ends_plainly else None


NARRATOR = Narrator(
    lambda _, panels: "image" in panels,
    {tell.__name__: tell for tell in (points, idea, mistake, add, turn, brisk, verdict)},
)
