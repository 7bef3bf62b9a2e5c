"""One update, tip to tail, with the true angle between w and x."""

import math

from plaviz.picture.geometry import Box, unit
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import DASHED, DOTTED, Layer, Mark, Shape, area, line
from plaviz.picture.parts.sum_labels import SumLabels
from plaviz.picture.parts.sum_plane import SumPlane
from plaviz.picture.shapes import arc, arrow, circle, class_tone, right_angle
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import count
from plaviz.story.step import Step
from plaviz.story.wording import Text

DISPARITY = 12.0  # past this ratio of lengths, a note gives it


class VectorSum:
    def __init__(self, step: Step, stage: Box, letters: Lettering) -> None:
        self._step, self._plane = step, SumPlane(step, stage)
        self._labels = SumLabels(self._plane, letters)
        self.disparity: Text = ()
        x, w = abs(self._plane.x), abs(self._plane.old)
        if x and w and (ratio := max(w / x, x / w)) >= DISPARITY:
            longer = "w" if w > x else "x"
            self.disparity = letters.say(f"angle_panel.{longer}_longer", ratio=count(round(ratio)))

    def marks(self, frame: Frame) -> Layer:
        plane, origin = self._plane, self._plane.origin
        w, is_wrong = plane.place(frame.w), bool(frame.mistakes[self._step.index])
        arrived, opened, slid = map(frame.shown, (Beat.MISTAKE, Beat.ANGLE, Beat.ADD))
        marks: list[Mark] = []
        if plane.x and opened:
            if w:
                marks += self._wedge(w, opened, is_wrong)
            marks.append(line(plane.limit, "muted", 1.8, DASHED))
        if frame.turned:
            marks.append(arrow(origin, origin + plane.old, "ghost", 3.5))
        if slid == 1 and frame.turned < 1:
            marks.append(line((origin, origin + plane.new), "ghost", 2.6, DOTTED))
        tone, width = class_tone(self._step.y), 6 if plane.lane else 4.5
        marks.append(arrow(origin, origin + plane.x * arrived, tone, width, role="sum x"))
        if slid:
            marks.append(self._push(slid))
        marks += [arrow(origin, origin + w, "w", role="sum w"), area(circle(origin, 4), "ink")]
        return *marks, *self._labels.marks(frame, w, "mistake" if is_wrong else "ink")

    def _push(self, slid: float) -> Shape:
        """It slides to w's tip from where it lies along x: out from the origin, or back to it."""
        plane, step = self._plane, self._step
        change = plane.new - plane.old
        start = -change if step.factor and step.factor * step.y < 0 else 0j
        tail = plane.origin + start + (plane.old + plane.lane - start) * slid
        return arrow(tail, tail + change, "push", role="push")

    def _wedge(self, w: complex, opened: float, is_wrong: bool) -> Layer:
        plane = self._plane
        origin, radius, sweep = plane.origin, plane.arc_radius, plane.sweep(w)
        tone, fill = ("mistake", "mistake_fill") if is_wrong else ("muted", "grid")
        rim = arc(origin, plane.x, sweep * opened, radius)
        marks = [area([origin, *rim], fill, role="angle"), line(rim, tone, 2.6)]
        # A vector too short to see keeps its direction as a dotted ray.
        for vector, colour in ((plane.x, class_tone(self._step.y)), (w, "w")):
            if abs(vector) < radius:
                end = origin + unit(vector) * (radius + 22)
                marks.append(line((origin, end), colour, 2.4, DOTTED))
        if abs(abs(sweep) - math.pi / 2) < 1e-12 and opened == 1:
            marks.append(right_angle(origin, unit(plane.x), unit(w), tone, 16))
        return tuple(marks)
