"""What the picture says at a stop, as plain text."""

from dataclasses import replace
from typing import NamedTuple

from plaviz.story.conditions import distinction
from plaviz.story.frame import frame_at
from plaviz.story.moment import Moment
from plaviz.story.narrators.narrator import Caption
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.text import Span, Text, paragraphs_in, plain, toned, verbatim


class Utterance(NamedTuple):
    speaker: Text  # which of the compared runs it is about, if only one
    caption: Caption

    @property
    def headline(self) -> Text:
        if not (self.speaker and self.caption.headline):
            return self.caption.headline
        return *toned((Span("["), *self.speaker, Span("] ")), "muted"), *self.caption.headline


def transcript(story: Story, moment: Moment) -> str:
    texts = _slide(story, moment) if story.scene.is_slide else _captions(story, moment)
    return "\n".join(filter(None, (" ".join(plain(text).split()) for text in texts)))


def utterances(story: Story, moment: Moment) -> list[Utterance]:
    """The author's words are for all the compared runs at once, and so are said once."""
    first, cue, compare = story.runs[0], story.script.cue(moment), story.scene.look.compare
    if not compare:
        return [Utterance((), story.narrations[first].caption(story.frame(first, moment)))]
    said = [
        Utterance(
            distinction(variant, list(story.variants.values()), compare.name),
            story.narrations[run].caption(frame_at(run, moment)),
        )
        for run, variant in story.variants.items()
        if not cue.say
    ]
    if cue.wording:
        frame = replace(frame_at(first, moment), cue=cue.alone)
        said.append(Utterance((), story.narrations[first].caption(frame)))
    return said


def _captions(story: Story, moment: Moment) -> list[Text]:
    said = utterances(story, moment)
    texts = (text for each in said for text in (each.headline, each.caption.detail))
    return [paragraph for text in texts for paragraph in paragraphs_in(text)]


def _slide(story: Story, moment: Moment) -> list[Text]:
    cues = (cue for stop, cue in story.script.cues.items() if stop.aside <= moment.aside)
    said = (story.scene.telling.text, *(prose for cue in cues for prose in cue.wording))
    title = verbatim(story.words.title(story.scene.look.title or ""))
    return [title, *(text for prose in said for text in paragraphs_of(prose, story.words))]
