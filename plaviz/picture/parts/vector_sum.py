"""One update, tip to tail, with the true angle between w and x."""

import math
from itertools import pairwise

from plaviz.picture.geometry import HalfPlane, unit
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import DOTTED, Layer, Mark, Shape, area, line
from plaviz.picture.parts.sum_labels import SumLabels
from plaviz.picture.parts.sum_plane import SumPlane
from plaviz.picture.shapes import arc, arrow, circle, right_angle, rounded
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import count
from plaviz.story.text import Text

DISPARITY = 12.0  # past this ratio of lengths, a note gives it
SHORT_OF_POINT = 19.0  # on the data, x stops at the point's ring


class VectorSum:
    def __init__(self, plane: SumPlane, letters: Lettering) -> None:
        self._step, self._plane, self._labels = plane.step, plane, SumLabels(plane, letters)
        self._width = 5.5 if plane.stage.height > 450 else 4.5
        self.disparity: Text = ()
        x, w = abs(plane.x), abs(plane.old)
        if x and w and (ratio := max(w / x, x / w)) >= DISPARITY:
            longer = "w" if w > x else "x"
            self.disparity = letters.say(f"angle_panel.{longer}_longer", ratio=count(round(ratio)))

    def marks(self, frame: Frame) -> Layer:
        plane, origin = self._plane, self._plane.origin
        w, is_wrong = plane.place(frame.w), frame.is_wrong
        arrived, opened, slid = map(frame.shown, (Beat.MISTAKE, Beat.ANGLE, Beat.ADD))
        marks: list[Mark] = []
        if w and opened and not plane.is_on_data:  # the data has its boundary already
            shaded, edge = HalfPlane(w, origin, 0).within(
                rounded(plane.stage.padded(8), "", 12).points
            )
            marks += [area(shaded, "shade", opened), line(edge, "w", 2, role="boundary")]
            marks.append(right_angle(origin, unit(w), unit(plane.boundary(w)[0] - origin), "w"))
        if plane.x and w and opened:
            marks += self._wedge(w, opened, is_wrong)
        if frame.turned:
            marks.append(arrow(origin, origin + plane.old, "ghost", 3.5, "old w"))
        if slid == 1 and frame.turned < 1:
            marks.append(line((origin, origin + plane.new), "ghost", 2.6, DOTTED, "new w"))
        x = unit(plane.x) * max(abs(plane.x) - SHORT_OF_POINT, 0) if plane.is_on_data else plane.x
        width = 6 if plane.lane else self._width
        marks.append(arrow(origin, origin + x * arrived, self._step.tone, width, "sum x"))
        if slid:
            marks += self._links(slid) if plane.chain else [self._push(slid)]
        marks += [
            arrow(origin, origin + w, "w", self._width, "w"),
            area(circle(origin, 4), "ink", role="arc"),
        ]
        return *marks, *self._labels.marks(frame, w, "mistake" if is_wrong else "ink")

    def _push(self, slid: float) -> Shape:
        """It slides to w's tip from where it lies along x: out from the origin, or back to it."""
        plane, step = self._plane, self._step
        change = plane.new - plane.old
        start = -change if step.factor and step.factor * step.y < 0 else 0j
        tail = plane.origin + start + (plane.old + plane.lane - start) * slid
        return arrow(tail, tail + change, "push", self._width, "push")

    def _links(self, slid: float) -> list[Shape]:
        """A batch's pushes, laid down one after another."""
        joints = [self._plane.origin + joint for joint in self._plane.chain]
        laid = slid * (len(joints) - 1)
        return [
            arrow(tail, tail + min(laid - nth, 1) * (tip - tail), "push", 2.8, "push")
            for nth, (tail, tip) in enumerate(pairwise(joints))
            if nth < laid
        ]

    def _wedge(self, w: complex, opened: float, is_wrong: bool) -> Layer:
        plane = self._plane
        origin, radius, sweep = plane.origin, plane.arc_radius, plane.sweep(w)
        tone = "mistake" if is_wrong else "muted"
        rim = arc(origin, plane.x, sweep * opened, radius)
        marks = [area([origin, *rim], tone, 0.17, "angle"), line(rim, tone, 2.8, role="arc")]
        # A vector too short to see keeps its direction as a dotted ray.
        for vector, colour in ((plane.x, self._step.tone), (w, "w")):
            if abs(vector) < radius:
                end = origin + unit(vector) * (radius + 22)
                marks.append(line((origin, end), colour, 2.4, DOTTED, "arc"))
        if abs(abs(sweep) - math.pi / 2) < 1e-12 and opened == 1:
            marks.append(right_angle(origin, unit(plane.x), unit(w), tone, 16, "arc"))
        return tuple(marks)
