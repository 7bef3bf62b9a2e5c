"""The point that causes the update, ringed and named."""

from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import clear_spot
from plaviz.picture.marks import Dots, Label, Layer, Mark, in_role, line
from plaviz.picture.parts.normal import Normal
from plaviz.picture.shapes import along, circle, leader, spotlight
from plaviz.picture.theme import LABEL
from plaviz.picture.views.view import NOTE_HEIGHT, View
from plaviz.story.classes import tone_of
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.step import Step
from plaviz.story.text import Text

RING = 17
ADRIFT = 32  # a name that is farther than this from its point is tied to it


class Picked:
    def __init__(self, view: View, normal: Normal, is_brief: bool, taken: list[Box]) -> None:
        self._taken = taken
        self._view, self._normal, self._is_brief = view, normal, is_brief
        self._bounds = view.plot.padded(-3)
        self._name_offset = lru_cache(maxsize=2)(self._clearest_offset)

    def _place(self, index: int, w: Floats) -> complex:
        return complex(self._view.positions(w, np.array([index]))[0])

    def marks(self, frame: Frame, w: Layer, is_named: bool = True) -> Layer:
        """With the marks of `w` among them, as the ring's backing must not hide those."""
        index, view = frame.index, self._view
        if frame.step and not frame.step.is_single:
            return *self._batch(frame), *w
        if index is None or not view.plot.contains(point := self._place(index, frame.w)):
            return w
        radius = max(RING, float(np.max(view.radii(frame, np.array([index])))) / 0.56)
        tone = "mistake" if frame.mistakes[index] else "muted"
        *ring, dot = in_role("picked", spotlight(point, tone_of(view.data, index), radius, tone))
        marks: list[Mark] = [*ring, *w, dot]
        if frame.tempo == Tempo.RACING:
            return tuple(marks)
        is_new = frame.beat in (Beat.CHECK, Beat.MISTAKE) and frame.tempo == Tempo.TOLD
        if is_new and frame.progress < 1:
            ripple = circle(point, radius + 30 * (1 - frame.progress))
            marks.append(line(ripple, tone, 3, role="picked"))
        if not is_named:
            return tuple(marks)
        return *view.vectors(frame), *marks, *self._name(frame, index, point, is_new)

    def _batch(self, frame: Frame) -> Layer:
        """All the mistakes push, so their rings swell until w moves."""
        if frame.turned or frame.tempo >= Tempo.HURRIED:
            return ()
        view, swell = self._view, frame.shown(Beat.MISTAKE)
        places = view.positions(
            frame.w, np.intersect1d(view.visible(frame), frame.mistakes.nonzero())
        )
        radius, width = (1.5 + 0.2 * swell) * view.radius + 1.5, (0.28 + 0.2 * swell) * view.radius
        return (Dots(places[view.plot.holds(places)], "ring", radius, "mistake", width, "picked"),)

    def _name(self, frame: Frame, index: int, point: complex, is_new: bool) -> Layer:
        view, letters = self._view, self._view.letters
        lines = [letters.say("data.row", row=int(view.data.rows[index]))]
        if is_new and not self._is_brief:
            scored = [*lines, letters.words.focused.say("math.score", value=number(frame.score))]
            box = self._box(scored, frame, index, point)
            # The caption has the score too, so here it is left out unless there is room close by.
            if _is_near(box, point) and not box.holds(view.outlines(frame.w)).any():
                lines = scored
        box = self._box(lines, frame, index, point)
        tie = [] if _is_near(box, point) else [leader(point, RING, box)]
        return in_role("picked name", (*tie, *letters.badge(lines, box.centre, LABEL)))

    def _box(self, lines: list[Text], frame: Frame, index: int, point: complex) -> Box:
        width = max(self._view.letters.extent(text, LABEL).real for text in lines)
        extent = complex(width, 1.2 * LABEL * len(lines))
        w = None if frame.step else tuple(frame.w)
        offset = self._name_offset(index, frame.step, w, extent)
        return Box.around(self._bounds.nearest(point + offset, extent), extent)

    def _clearest_offset(
        self, index: int, step: Step | None, w: tuple[float, ...] | None, extent: complex
    ) -> complex:
        """For the whole of an update or, at a check, for that one w."""
        old, new = (step.w_old, step.w_new) if step else (np.array(w), np.array(w))
        view, point = self._view, self._place(index, old)
        obstacles = [np.repeat(view.outlines(old), 2), *view.strokes(index, old, new)]
        taken = [mark.box for mark in view.backdrop if isinstance(mark, Label)]
        taken = [box for box in taken if box.overlap(view.plot)]  # in 3-D, the axes' labels
        taken += [*self._taken, *(view.taken_during(step) if step else [])]
        for turned in (0, 0.5, 1):
            if ends := view.arrow(old + turned * (new - old)):
                obstacles.append(along(*ends))
                name = self._normal.label_at(*ends, old, new, turned)
                taken.append(Box.around(name, self._normal.extent))
            elif not view.shows_boundary(old + turned * (new - old)):  # a note explains that
                taken.append(view.plot._replace(bottom=view.plot.top - NOTE_HEIGHT))
        if step and step.is_kept:  # and one announces a keeper's choice
            taken.append(view.plot._replace(bottom=view.plot.top - NOTE_HEIGHT))
        taken.append(Box.around(point, 34 + 34j))
        gap = 21 if view.model.settings.is_one_vector else 29  # a point may have swollen
        spot = clear_spot(
            [point], extent, gap, self._bounds, np.concatenate(obstacles), taken, further=(22, 50)
        )
        return spot - point


def _is_near(name: Box, point: complex) -> bool:
    return abs(name.nearest(point) - point) <= ADRIFT
