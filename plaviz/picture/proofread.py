"""Set every formula ahead of time, so that none can fail in front of a class."""

from collections.abc import Iterator

from plaviz.errors import located
from plaviz.picture.typeset import Metrics
from plaviz.scene.look import LANGUAGES
from plaviz.scene.notes import WORDED, Prose
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.story.text import FORMULA


def proofread(talk: Talk, metrics: Metrics) -> None:
    """Measuring a bad formula raises an error, which this gives its place."""
    for story in talk.stories:
        for place, formula in formulas(story, built_in=False):  # those are known to be good
            with located(story.scene.origin), located(place):
                metrics(formula, FORMULA, story.words.lang)


def formulas(story: Story, built_in: bool = True) -> Iterator[tuple[str, str]]:
    """Each, after the place where it is written."""
    for place, prose in _writings(story, built_in):
        with located(story.scene.origin), located(place):
            found = list(_formulas(prose, story))
        yield from ((place, formula) for formula in found)


def _writings(story: Story, built_in: bool) -> Iterator[tuple[str, Prose | None]]:
    told = story.scene.telling
    yield "text", told.text
    for note in told.notes:
        if (built_in or note.premise is None) and not note.skip:
            yield from ((f"note {note.number}", getattr(note, key)) for key in WORDED)


def _formulas(prose: Prose | None, story: Story) -> Iterator[str]:
    """In every language, as the window can switch."""
    for version in dict.fromkeys(map(prose.in_language, LANGUAGES)) if prose else ():
        for text in paragraphs_of(Prose(version), story.words):
            yield from (span.text for span in text if span.face == FORMULA)
