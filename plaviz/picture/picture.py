"""The whole picture of a story: any moment as tiles."""

from plaviz.picture.canvas import bare_canvas, slide_canvas
from plaviz.picture.geometry import Box
from plaviz.picture.layout import Kind, Slot, arrange
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Tile
from plaviz.picture.panels import panel_named
from plaviz.picture.phone import column
from plaviz.picture.typeset import Metrics
from plaviz.story.moment import Moment
from plaviz.story.story import Story
from plaviz.story.talk import Talk


def panel_kinds(story: Story) -> list[Kind]:
    return [panel_named(name) for name in story.panels]


def prepared(story: Story) -> Story:
    """Do the sums that are slow on large data, so that making a picture is then quick."""
    kinds = panel_kinds(story)
    for run in story.runs:
        _ = run.answer_errors, run.answer, run.cycle, run.marking, len(story.timeline)
        for kind in kinds:
            kind.suited(run).prepare(story, run)
    return story


def all_prepared(talk: Talk) -> Talk:
    for story in talk.stories:
        prepared(story)
    return talk


class Picture:
    def __init__(
        self, story: Story, box: Box, metrics: Metrics, slots: list[Slot] | None = None
    ) -> None:
        """Without `slots`, the panels share the box."""
        self.story, self.box = story, box
        letters = {run: Lettering(each.words, metrics) for run, each in story.narrations.items()}
        slots = slots or arrange(box, story, panel_kinds(story))
        self.panels = [
            kind.suited(run)(cell, story, run, letters[run]) for kind, run, cell in slots
        ]

    @classmethod
    def of_size(cls, story: Story, size: tuple[int, int], metrics: Metrics) -> Picture:
        look = story.scene.look
        if look.is_bare and not story.scene.is_slide:
            return cls(story, bare_canvas(size, story, panel_kinds(story)), metrics)
        return cls(story, slide_canvas(size, look.text_scale), metrics)

    @classmethod
    def for_phone(cls, story: Story, metrics: Metrics) -> Picture:
        slots = column(story, panel_kinds(story))
        return cls(story, slots[0].box._replace(bottom=0), metrics, slots)

    def tiles(self, moment: Moment) -> list[Tile]:
        frames = {run: self.story.frame(run, moment) for run in self.story.runs}
        return [panel.tile(frames[panel.run]) for panel in self.panels]
