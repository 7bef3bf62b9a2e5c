"""The angle panel: why adding y·x helps."""

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Layer
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.parts.protractor import Protractor
from plaviz.picture.parts.sum_plane import SumPlane, is_data_plane
from plaviz.picture.parts.vector_sum import VectorSum
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import LEAST
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.story import Story
from plaviz.story.text import Text


class AnglePanel(Panel):
    """One update in the plane of w and x; between updates, every point's angle at once."""

    least, enters = 420 + 320j, Beat.OPENING

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._focused = letters.speaking(letters.words.focused)
        self._for_all = letters if run.rule.takes_all else self._focused  # each point has its own v
        self._card = self.inner.inset(0, 2, 0, HEADING + 2)
        self._stage = self._card.inset(8, 38, 8, 8)
        self._protractor = Protractor(self._stage, run, self._for_all)
        plane = "true_plane" if run.model.bias else "spanned_plane"
        plane = "data_plane" if is_data_plane(run.model) else plane
        self._plane = self._focused.say(f"angle_panel.{plane}")
        if plane == "true_plane" and letters.width(self._plane, LEAST) > self._card.width - 24:
            self._plane = self._focused.say("angle_panel.true_plane_brief")

    def _backdrop(self, title: Text, note: Text) -> Layer:
        corner = complex(self._card.right - 12, self._card.bottom + 17)
        return (
            rounded(self._card, "card", 12),
            *self.heading(title),
            self.letters.label(note, corner, LEAST, "faint", RIGHT, self._card.width - 24),
        )

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        step = frame.step
        if step is None or frame.tempo == Tempo.RACING:
            title, note = (self._for_all.say(f"angle_panel.all_{key}") for key in ("title", "note"))
            if self.letters.width(note, LEAST) > self._card.width - 24:
                note = self._for_all.say("angle_panel.all_note_brief")
            backdrop = self.kept(
                "backdrop", None, lambda: self._backdrop(title, note) + self._protractor.scale
            )
            return backdrop, self.kept(
                "points", (frame.w.tobytes(), frame.visit), lambda: self._protractor.marks(frame)
            )

        figure = self.kept(
            "figure", step, lambda: VectorSum(SumPlane.fitted(step, self._stage), self._focused)
        )
        title, note = self._focused.say("angle_panel.title"), figure.disparity or self._plane
        backdrop = self.kept("backdrop", note, lambda: self._backdrop(title, note))
        return backdrop, figure.marks(frame)


PANEL = AnglePanel
