"""One or two features, where no one line is the boundary: it is curved, or there are many."""

from functools import cached_property

from plaviz.data.dataset import Floats
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, Points
from plaviz.picture.marks import DOTTED, Layer, Mark, line
from plaviz.picture.parts.fan import Fan
from plaviz.picture.parts.landscape import Landscape
from plaviz.picture.parts.territory import Ruled, Traced
from plaviz.picture.shapes import frame_of
from plaviz.picture.theme import TINT, tint
from plaviz.picture.views.flat import FlatView
from plaviz.picture.views.number_line import NumberLineView
from plaviz.picture.views.plane import PlaneView
from plaviz.picture.views.view import Rival
from plaviz.story.frame import Frame
from plaviz.story.step import Step
from plaviz.story.text import class_tones


class Regions(FlatView):
    @classmethod
    def suits(cls, run: Run) -> bool:
        return not run.settings.is_flat and super().suits(run)

    @cached_property
    def territory(self) -> Traced | Ruled:
        return Traced(self) if self.model.settings.is_curved else Ruled(self)

    @cached_property
    def _landscape(self) -> Landscape | None:
        if self.model.settings.multiclass or not isinstance(self.territory, Traced):
            return None
        return Landscape(self, self.territory)

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        is_many, tones = self.model.settings.multiclass, class_tones(len(self.data.classes))
        fills = [tint(tone, TINT) for tone in tones] if is_many else ["shade"]
        regions = zip(self.territory.regions(frame.w), fills, strict=True)
        marks: list[Mark] = [
            p.filled(fill, "shading") for patches, fill in regions for p in patches
        ]
        marks += [*(self._landscape.terrain(frame.w) if self._landscape else ()), *self.guides]
        for rival in rivals:
            marks += self._lines(rival)
            for wall in (-1, 1) if rival.corridor else ():
                marks += self._lines(Rival(rival.w, rival.tone, 2, DOTTED, "corridor", level=wall))
        marks.append(frame_of(self.plot))
        marks += self._lines(Rival(frame.w, "w", 2.4 if is_many else 3.2, (), "line"))
        return *marks, *self.dots(frame, self.visible(frame))

    def _lines(self, rival: Rival) -> Layer:
        edges = self.territory.edges(rival.w, rival.level)
        return tuple(
            line(e.tolist(), rival.tone, rival.width, rival.dashes, rival.role) for e in edges
        )

    def weight_marks(self, frame: Frame) -> Layer:
        return self._landscape.bump(frame) if self._landscape else ()

    def shows_boundary(self, w: Floats) -> bool:
        return bool(self.territory.edges(w))

    def arrow(self, w: Floats) -> None:
        return None

    def note_unequal_axes(self) -> None:
        """No arrow stands on the boundary, so none can mislead."""

    def strokes(self, index: int, old: Floats, new: Floats) -> list[Points]:
        return [edge[::3] for w in (old, new) for edge in self.territory.edges(w)]


class RegionsOnLine(Regions, NumberLineView):
    def lay_out(self, box: Box) -> None:
        super().lay_out(box)
        if not self.model.settings.multiclass and "shading" not in self.look.hidden:
            self.footnote = self.letters.say("data.score_graph")


class RegionsInPlane(Regions, PlaneView):
    def lay_out(self, box: Box) -> None:
        super().lay_out(box)
        settings, hidden = self.model.settings, self.look.hidden
        self._has_fan = settings.multiclass and not settings.is_curved
        if self._has_fan and "w" not in hidden:
            self.footnote = self.letters.say("data.fan")
        elif settings.is_dual and "shading" not in hidden:
            self.footnote = self.letters.say("data.landscape")

    @cached_property
    def _fan(self) -> Fan:
        return Fan(self)

    def weight_marks(self, frame: Frame) -> Layer:
        return self._fan.marks(frame) if self._has_fan else super().weight_marks(frame)

    def taken_during(self, step: Step) -> list[Box]:
        return self._fan.taken_during(step) if self._has_fan else []
