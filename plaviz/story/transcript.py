"""What the picture says at a stop, as plain text."""

from dataclasses import replace

from plaviz.story.cue import NO_CUE
from plaviz.story.moment import Moment
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.text import Text, paragraphs_in, plain, verbatim


def transcript(story: Story, moment: Moment) -> str:
    texts = _slide(story, moment) if story.scene.is_slide else _captions(story, moment)
    return "\n".join(filter(None, (" ".join(plain(text).split()) for text in texts)))


def _captions(story: Story, moment: Moment) -> list[Text]:
    """The author's words are for all the compared runs at once, and so are said once."""
    frames, cue = [story.frame(run, moment) for run in story.runs], story.script.cue(moment)
    if len(frames) > 1 and cue.wording:
        usual = [] if cue.say else [replace(frame, cue=NO_CUE) for frame in frames]
        frames = [*usual, replace(frames[0], cue=cue.alone)]
    captions = (story.narrations[frame.run].caption(frame) for frame in frames)
    return [each for caption in captions for text in caption for each in paragraphs_in(text)]


def _slide(story: Story, moment: Moment) -> list[Text]:
    cues = (cue for stop, cue in story.script.cues.items() if stop.aside <= moment.aside)
    said = (story.scene.telling.text, *(prose for cue in cues for prose in cue.wording))
    title = verbatim(story.words.title(story.scene.look.title or ""))
    return [title, *(text for prose in said for text in paragraphs_of(prose, story.words))]
