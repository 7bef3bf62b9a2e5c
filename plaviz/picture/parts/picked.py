"""The point that causes the update, ringed and named."""

from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import clear_spot
from plaviz.picture.marks import Label, Layer, Mark, in_role, line
from plaviz.picture.parts.normal import W_LABEL, Normal
from plaviz.picture.shapes import along, circle, spotlight
from plaviz.picture.theme import LABEL
from plaviz.picture.views.view import View
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number, signed
from plaviz.story.step import Step

RING = 16


class Picked:
    def __init__(self, view: View, normal: Normal, is_brief: bool) -> None:
        self._view, self._normal, self._is_brief = view, normal, is_brief
        self._bounds = view.plot.padded(-3)
        self._name_offset = lru_cache(maxsize=1)(self._clearest_offset)

    def _place(self, step: Step, w: Floats) -> complex:
        return complex(self._view.positions(w, np.array([step.index]))[0])

    def marks(self, frame: Frame, w: Layer) -> Layer:
        """With the marks of `w` among them, as the ring's backing must not hide those."""
        step, view, letters = frame.step, self._view, self._view.letters
        if step is None or not view.plot.contains(point := self._place(step, frame.w)):
            return w
        tone = "mistake" if frame.mistakes[step.index] else "muted"
        ring, dot = in_role("picked", spotlight(point, step.y, RING, tone))
        if frame.tempo == Tempo.RACING:
            return ring, *w, dot
        marks: list[Mark] = [*view.vectors(frame), ring, *w, dot]
        is_introduced = frame.beat == Beat.MISTAKE and frame.tempo == Tempo.TOLD
        if is_introduced and frame.progress < 1:
            ripple = circle(point, RING + 30 * (1 - frame.progress))
            marks.append(line(ripple, tone, 3, role="picked"))
        lines = [letters.say("data.row", row=step.row)]
        if is_introduced and not self._is_brief:
            lines.append(letters.say("math.label", value=signed(step.y)))
            lines.append(letters.say("math.score", value=number(step.score_old)))
        width = max(letters.extent(text, LABEL).real for text in lines)
        extent = complex(width, 1.2 * LABEL * len(lines))
        at = self._bounds.nearest(point + self._name_offset(step, extent), extent)
        return *marks, *letters.badge(lines, at, LABEL, role="picked name")

    def _clearest_offset(self, step: Step, extent: complex) -> complex:
        view, point = self._view, self._place(step, step.w_old)
        obstacles = [view.obstacles(step.w_old), *view.strokes(step)]
        taken = [mark.box for mark in view.backdrop if isinstance(mark, Label)]
        taken = [box for box in taken if box.overlap(view.plot)]  # in 3-D, the axes' labels
        for turned in (0, 0.5, 1):
            if ends := view.arrow(step.w_old + turned * step.change):
                obstacles.append(along(*ends))
                name = self._normal.label_at(*ends, step.w_old, step.w_new, turned)
                taken.append(Box.around(name, W_LABEL))
            elif view.plot.height > 160:  # a note explains the missing boundary
                taken.append(view.plot._replace(bottom=view.plot.top - 50))
        taken.append(Box.around(point, 34 + 34j))
        spot = clear_spot([point], extent, 21, self._bounds, np.concatenate(obstacles), taken)
        return spot - point
