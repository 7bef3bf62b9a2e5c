"""What the picture says at a stop, as plain text."""

from plaviz.story.moment import Moment
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.text import Text, paragraphs_in, plain, verbatim


def transcript(story: Story, moment: Moment) -> str:
    texts = _slide(story, moment) if story.scene.is_slide else _captions(story, moment)
    return "\n".join(filter(None, (" ".join(plain(text).split()) for text in texts)))


def _captions(story: Story, moment: Moment) -> list[Text]:
    """The author's words are for all the compared runs at once."""
    runs = [max(story.runs, key=len)] if story.script.cue(moment).wording else story.runs
    captions = (story.narrations[run].caption(story.frame(run, moment)) for run in runs)
    return [each for caption in captions for text in caption for each in paragraphs_in(text)]


def _slide(story: Story, moment: Moment) -> list[Text]:
    cues = (cue for stop, cue in story.script.cues.items() if stop.aside <= moment.aside)
    said = (story.scene.telling.text, *(prose for cue in cues for prose in cue.wording))
    title = verbatim(story.words.title(story.scene.look.title or ""))
    return [title, *(text for prose in said for text in paragraphs_of(prose, story.words))]
