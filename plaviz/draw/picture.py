"""The whole picture of a story: any moment as tiles."""

from plaviz.draw.geometry import Box
from plaviz.draw.layout import arrange, canvas
from plaviz.draw.marks import Tile
from plaviz.draw.panels.angle import AnglePanel
from plaviz.draw.panels.caption import CaptionPanel
from plaviz.draw.panels.data import DataPanel
from plaviz.draw.panels.header import ColumnHeader, HeaderPanel
from plaviz.draw.panels.loss import LossPanel
from plaviz.draw.panels.mistakes import MistakesPanel, curves_of
from plaviz.draw.panels.panel import Panel
from plaviz.draw.panels.proof import ProofPanel
from plaviz.draw.panels.weights import WeightsPanel
from plaviz.draw.views.projection import steady_places
from plaviz.story.frame import frame_at
from plaviz.story.moment import Moment
from plaviz.story.story import Story

PANELS: dict[str, type[Panel]] = {
    "header": HeaderPanel,
    "column": ColumnHeader,
    "caption": CaptionPanel,
    "data": DataPanel,
    "angle": AnglePanel,
    "weights": WeightsPanel,
    "loss": LossPanel,
    "proof": ProofPanel,
    "mistakes": MistakesPanel,
}


def prepared(story: Story) -> Story:
    """Do the sums that are slow on large data, so that making a picture is then quick."""
    for run in story.runs:
        _ = run.answer, run.cycle, len(story.timeline)
        if "mistakes" in story.scene.panels:
            curves_of(run)
        if run.model.data.features > 3:
            steady_places(run)
    return story


class Picture:
    def __init__(self, story: Story, box: Box) -> None:
        self.story, self.box = story, box
        runs = [*story.runs, max(story.runs, key=len)]
        curves = max((1 + bool(run.keeper)) * (1 + (run.test is not None)) for run in runs)
        self.panels = [
            PANELS[name](cell, story, runs[run])
            for name, run, cell in arrange(box, story.scene.panels, len(story.runs), curves)
        ]

    @classmethod
    def of_size(cls, story: Story, size: tuple[int, int]) -> "Picture":
        return cls(story, canvas(size, story.scene.look.text_scale))

    def tiles(self, moment: Moment) -> list[Tile]:
        frames = {run: frame_at(run, moment) for run in self.story.runs}
        return [Tile(panel.box, panel.layers(frames[panel.run])) for panel in self.panels]
