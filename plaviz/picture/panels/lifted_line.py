"""The space panel for one feature and a map: the number line bends into a curve."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.lift import flattened
from plaviz.learn.maps import lift
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, Points
from plaviz.picture.marks import DOTTED, Layer, Mark, line
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.shapes import diamond, scatter
from plaviz.picture.views import view_for
from plaviz.picture.views.view import Needs, View
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat

SAMPLES = 400
FLOOR = 0.04  # how far under the lowest point the number line lies, as a share of their range


class LiftedLinePanel(DataPanel):
    def drawn_run(self) -> Run:
        return flattened(self.run)

    def drawn_frame(self, frame: Frame) -> Frame:
        return replace(frame, run=self.drawn_run())

    def make_view(self, box: Box) -> View:
        run, names = self.drawn_run(), formulas.lifted_names(self.run.model, self.letters.words)
        look = replace(self.look, view=None, grid=False)  # those are for the data panel
        return view_for(run)(box, run, look, self.letters, Needs(names=tuple(names)))

    def late_roles(self) -> dict[str, Beat]:
        return {"threshold": Beat.FALL}

    @cached_property
    def _samples(self) -> Floats:
        values = self.run.model.data.X if len(self.run.model) else np.zeros(1)
        return np.linspace(values.min(), values.max(), SAMPLES)[:, None]

    def _places(self, X: Floats, risen: float) -> Points:
        """Of raw points, that far from the floor on their way up."""
        lifted, whole = (lift(each, self.run.settings.map) for each in (X, self._samples))
        floor = whole.min(axis=0) - FLOOR * np.ptp(whole, axis=0)
        lifted[:, 1:] = floor[1:] + risen * (lifted[:, 1:] - floor[1:])
        return self.view.places(lifted)

    def _rails(self, risen: float) -> Layer:
        floor, curve = (self._places(self._samples, each) for each in (0, risen))
        inside = curve[self.view.plot.holds(curve)].tolist()
        return line(floor[[0, -1]].tolist(), "ghost", 2), line(inside, "muted", 2.2, role="level")

    def fixed_marks(self) -> Layer:
        return self._rails(1)

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        backdrop, field, update = super().layers(frame)
        if (risen := frame.shown(Beat.LIFT)) == 1:
            return backdrop, field, self._fall(frame) + update
        view, data = self.view, self.run.model.data
        places = self._places(data.X[view.sample], risen)
        dots = scatter(places, data, view.sample, frame.mistakes, view.radius)
        return backdrop, (*self.readout(frame), *self._rails(risen), *dots), ()

    def _fall(self, frame: Frame) -> Layer:
        """Each place where the boundary cuts the curve comes down on the number line."""
        X = self._samples
        scores = self.run.model.scorer(X)(frame.w)
        before = np.flatnonzero((scores[:-1] > 0) != (scores[1:] > 0))
        shares = scores[before] / (scores[before] - scores[before + 1])
        roots = X[before] + shares[:, None] * (X[before + 1] - X[before])
        tops, feet = self._places(roots, 1), self._places(roots, 1 - frame.fallen)
        marks: list[Mark] = []
        for top, foot in zip(tops, feet, strict=True):
            marks += [line((top, foot), "ink", 2.2, DOTTED, "threshold"), diamond(complex(foot))]
        return tuple(marks)
