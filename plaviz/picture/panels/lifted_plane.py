"""The space panel for two features and a map: the plane rises into a surface."""

from plaviz.picture.geometry import Box
from plaviz.picture.marks import Label, Layer, in_role
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.parts.legend import Entry
from plaviz.picture.views.surface import SurfaceView
from plaviz.picture.views.view import Needs
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat


class LiftedPlanePanel(DataPanel):
    view: SurfaceView

    def make_view(self, box: Box) -> SurfaceView:
        names = formulas.lifted_names(self.run.model, self.letters.words)
        return SurfaceView(box, self.run, self.look, self.letters, Needs(names=tuple(names)))

    def late_roles(self) -> dict[str, Beat]:
        return {"map": Beat.LIFT}

    @property
    def _is_alone(self) -> bool:
        """Otherwise the data panel has the key and the numbers."""
        return "data" not in self.story.panels

    def key_entries(self, is_narrow: bool) -> list[Entry]:
        return super().key_entries(is_narrow) if self._is_alone else []

    def readout(self, frame: Frame) -> Layer:
        return super().readout(frame) if self._is_alone else ()

    def _title(self) -> Layer:
        title = self.say("map.title", map=formulas.lifting(self.run.model, self.letters.words))
        return () if self._is_alone else in_role("map", self.heading(title))

    def fixed_marks(self) -> Layer:
        """Only the names, which others keep clear of. The rest is too slow to draw each time."""
        scenery = self.view.scenery()
        self._solid = tuple(mark for mark in scenery if not isinstance(mark, Label))
        return tuple(mark for mark in scenery if isinstance(mark, Label))

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        if (risen := frame.shown(Beat.LIFT)) == 1:
            backdrop, field, update = super().layers(frame)
            is_cut = self.view.is_cut(frame)
            wires = self.kept("wires", is_cut, lambda: self._title() + self.view.wires(is_cut))
            return backdrop + self._solid, wires, field, update
        view = self.kept("view", risen, lambda: self.view.rising(risen))
        scenery = self.kept(
            "scenery", risen, lambda: self.backdrop(frame) + view.scenery() + view.wires(False)
        )
        return scenery, (*self.readout(frame), *view.field(frame, [])), ()
