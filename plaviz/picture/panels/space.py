"""The points lifted by the bias's input, so that the boundary passes through the origin.

With a map, they are lifted by that instead, in lifted_line.py or lifted_plane.py.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from plaviz.learn.lift import lifted, lifted_weights
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.marks import Dots, Layer, Mark, Shape, area, line
from plaviz.picture.panel import Panel
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.panels.lifted_line import LiftedLinePanel
from plaviz.picture.panels.lifted_plane import LiftedPlanePanel
from plaviz.picture.parts.legend import Entry
from plaviz.picture.shapes import circle, diamond
from plaviz.picture.views import view_for
from plaviz.picture.views.view import Needs, View
from plaviz.scene.panels import has_true_lift
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.step import Step
from plaviz.story.story import Story
from plaviz.story.text import Text
from plaviz.story.wording import Words

_step = lru_cache(maxsize=8)(Step)


def _level(words: Words) -> float:
    return -1.0 if words.notation.has_threshold else 1.0


class SpacePanel(DataPanel):
    @classmethod
    def suited(cls, run: Run) -> type[Panel]:
        if not run.settings.is_mapped:
            return cls
        return LiftedLinePanel if run.model.data.features == 1 else LiftedPlanePanel

    @classmethod
    def prepare(cls, story: Story, run: Run) -> None:
        lifted(run, _level(story.words))

    def drawn_run(self) -> Run:
        return lifted(self.run, _level(self.letters.words))

    def drawn_frame(self, frame: Frame) -> Frame:
        run, w = self.drawn_run(), lifted_weights(frame.w, _level(self.letters.words))
        return replace(frame, run=run, w=w, step=frame.step and _step(run, frame.step.number))

    def make_view(self, box: Box) -> View:
        run = self.drawn_run()
        names = (
            *formulas.feature_names(self.run.model.data, self.letters.words),
            self.say("lift.axis"),
        )
        needs = Needs(true_plane=has_true_lift(self.story.scene), names=names)
        look = replace(self.look, view=None, grid=False)  # those are for the data panel
        return view_for(run)(box, run, look, self.letters, needs)

    def footnotes(self) -> list[Text]:
        is_swapped = self.letters.words.notation.place == "first" and self.view.needs.true_plane
        return super().footnotes() + ([self.say("lift.bias_first")] if is_swapped else [])

    def key_entries(self, is_narrow: bool) -> list[Entry]:
        entries = super().key_entries(is_narrow)
        if self.run.model.data.features == 1:
            entries.insert(3, Entry(self.say("noun.threshold"), "ink", diamond, "threshold"))
        return entries

    def fixed_marks(self) -> Layer:
        """The level that the points lie on, and the origin."""
        view = self.view
        outline = view.level(_level(self.letters.words))
        origin = view.place(np.zeros(view.data.features))
        rail = line(outline, "muted", 2.2, role="level")
        return rail, area(circle(origin, 4.5), "ink")

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        backdrop, field, update = super().layers(frame)
        layers = backdrop, field + self._threshold(frame), update
        if (risen := frame.shown(Beat.LIFT)) == 1:
            return layers
        view = self.view
        step = np.eye(view.data.features)[-1] * _level(self.letters.words)
        drop = (1 - risen) * (view.place(0 * step) - view.place(step))
        return tuple(tuple(_lowered(mark, drop) for mark in layer) for layer in layers)

    def _threshold(self, frame: Frame) -> Layer:
        """Where the line crosses the points' level."""
        if len(frame.w) != 2 or not frame.has_boundary:
            return ()
        at = self.view.place(np.array([-frame.w[0] / frame.w[1], _level(self.letters.words)]))
        return (diamond(at),) if self.view.plot.contains(at) else ()


def _lowered(mark: Mark, drop: complex) -> Mark:
    if isinstance(mark, Dots):
        return replace(mark, points=mark.points + drop)
    if isinstance(mark, Shape) and mark.role == "level":
        return mark._replace(points=tuple(point + drop for point in mark.points))
    return mark


PANEL = SpacePanel
