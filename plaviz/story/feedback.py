"""A trace's marking, in words."""

from plaviz.learn.marking import Marking
from plaviz.story import formulas
from plaviz.story.numerals import number
from plaviz.story.text import Text
from plaviz.story.wording import Words

DIGITS = 5  # so that two w's that differ do not look alike


def feedback(marking: Marking, words: Words, is_brief: bool = False) -> list[Text]:
    """A headline, and then the details. Brief ones cut a long w short."""
    step, slip = marking.first_wrong, marking.slip
    if step is None or slip is None:
        return [words.say("marking.correct", n=marking.steps)]
    write = None if is_brief else lambda value: number(value, DIGITS)
    given, expected = (
        () if w is None else formulas.weights(w, words, write)
        for w in (marking.given, marking.expected)
    )
    headline = words.say("marking.wrong" if given else "marking.missing", step=step)
    facts = [words.say("marking.given", w=given)] if given else []
    if marking.row:
        facts.append(words.say("marking.expected", row=marking.row, w=expected))
    key = slip.kind + (
        "_rule" if slip.setting else "_row" if slip.row and slip.kind != "extra" else ""
    )
    setting = words.say(f"setting.{slip.kind}_{slip.setting}") if slip.setting else ()
    cause = words.say(f"slip.{key}", row=slip.row or 0, setting=setting)
    if marking.follows is None:
        return [headline, *facts, cause]
    later = "follow" if marking.follows else "stray" if marking.next_wrong else "repeat"
    return [headline, *facts, cause, words.say(f"marking.{later}", step=marking.next_wrong or 0)]
