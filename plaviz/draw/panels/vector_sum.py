"""One update drawn in the plane that w and x span, at equal scale, so that the angle is true."""

import cmath
import math

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.draw.geometry import Box, dot, unit
from plaviz.draw.lettering import CENTRE, Lettering, clear_spot
from plaviz.draw.marks import DASHED, DOTTED, Label, Layer, Mark, area, line
from plaviz.draw.shapes import along, arc, arrow, circle, class_tone, right_angle
from plaviz.draw.theme import BODY, LABEL
from plaviz.learn.models.model import Model
from plaviz.story.captions import push
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import count, degrees
from plaviz.story.step import Step
from plaviz.story.wording import Text, Words, about_class, verbatim

DISPARITY = 12.0  # past this ratio of lengths, a note gives it
SIZES = {
    "x": BODY + 3,
    "w": BODY + 3,
    "push": BODY,
    "angle": BODY,
    "old_w": LABEL,
    "new_w": LABEL,
    "limit": LABEL,
}


def is_data_plane(model: Model) -> bool:
    return not model.bias and model.data.features == 2


class VectorSum:
    """The scale and the labels' places are fixed once, so that nothing drifts within the update."""

    def __init__(self, step: Step, stage: Box, letters: Lettering, words: Words) -> None:
        self.step, self.stage, self.letters = step, stage, letters
        self._is_upright = True
        x = self._flatten(step.x)
        old, new = (
            self._flatten(step.w_old),
            self._flatten(step.w_new),
        )
        room = stage.inset(56, 26, 56, 36)
        self._scale, self.origin = _fit([0j, x, old, new], room)
        if not is_data_plane(step.run.model):
            # A tall figure is laid on its side, with x upward, if that makes it much larger.
            on_its_side = _fit([0j, *(1j * each.conjugate() for each in (x, old, new))], room)
            if on_its_side[0] > 1.6 * self._scale:
                self._is_upright, (self._scale, self.origin) = False, on_its_side
        self.x, self.old, self.new = (self._oriented(each) for each in (x, old, new))
        shortest = min((abs(each) for each in (self.x, self.old, self.new) if each), default=0)
        self._radius = min(max(0.55 * shortest, 40), 70, stage.height / 3)
        # Arrows on one line would hide each other, so the push then travels beside them.
        in_line = abs((self.old * unit(self.x).conjugate()).imag) < 7
        self._lane = unit(self.x) * (16j if self.old else -16j) * in_line

        say = letters.say
        self.disparity: Text = ()
        if x and old and not 1 / DISPARITY < abs(old / x) < DISPARITY:
            ratio = count(round(max(abs(old / x), abs(x / old))))
            self.disparity = say(
                f"angle_panel.{'w' if abs(old) > abs(x) else 'x'}_longer", ratio=ratio
            )
        self._texts = {
            "x": about_class(say("math.x" if x else "angle_panel.x_zero"), step.y),
            "w": say("math.w"),
            "old_w": say("angle_panel.old_w" if old else "angle_panel.w_zero"),
            "new_w": say("angle_panel.new_w"),
            "push": push(step, words),
            "limit": verbatim("90°", "muted"),
            "angle": verbatim("000.0°"),
        }
        self._spots = self._find_spots()

    def _flatten(self, vector: Floats) -> complex:
        if is_data_plane(self.step.run.model):
            return complex(*vector)
        return self.step.run.model.in_plane(vector, self.step.index)

    def _oriented(self, flat: complex) -> complex:
        return self._scale * (flat if self._is_upright else 1j * flat.conjugate())

    def _sweep(self, w: complex) -> float:
        """The signed angle from x to w, in radians."""
        return cmath.phase(w / self.x)

    def _limit(self) -> tuple[complex, complex]:
        """The ends of the line at 90° to x; the second is on w's side."""
        across = unit(self.x) * 1j
        across *= -1 if dot(across, self.old + self.new) < -1e-6 else 1
        low, high = (
            self.origin + way * self.stage.reach(self.origin, way) for way in (-across, across)
        )
        return low, high

    def _find_spots(self) -> dict[str, complex]:
        origin, x, old, new = self.origin, self.x, self.old, self.new
        strokes = [along(origin, origin + each, spacing=6) for each in (x, old, new)]
        strokes += [
            along(origin + old + self._lane, origin + new + self._lane, spacing=6),
            along(*self._limit(), spacing=8),
        ]
        spots: dict[str, complex] = {}
        taken: list[Box] = []

        def place(
            name: str, anchors: list[complex], prefer: complex, gap: float = 7, like: str = ""
        ) -> Box:
            extent = self.letters.extent(self._texts[like or name], SIZES[like or name])
            spots[name] = clear_spot(
                anchors, extent, gap, self.stage, np.concatenate(strokes), taken, unit(prefer)
            )
            return Box.around(spots[name], extent)

        for name, anchor, prefer in (
            ("x", x, x),
            ("new_w", new, new),
            ("old_w", old, old or -x - 1j * x),
        ):
            taken.append(place(name, [origin + anchor], prefer))
        middle = (old + new) / 2
        outward = self._lane or middle - unit(new - old) * dot(middle, unit(new - old))
        taken.append(
            place(
                "push",
                [origin + self._lane + old + share * (new - old) for share in (0.5, 0.3, 0.7)],
                outward,
                9,
            )
        )
        far, near = self._limit()[::-1]
        ends = [
            far - 12 * unit(far - origin),
            origin + 0.7 * (far - origin),
            origin + 0.5 * (far - origin),
            near,
        ]
        tight = taken
        taken = [box.padded(14) for box in tight]  # or 90° could seem to name a vector
        taken = [*tight, place("limit", ends, -x, 5)]
        spots["w_before"], spots["w_after"] = (
            spots[name]
            - self._excess(name)
            * np.sign((spots[name] - origin - tip).real)
            * (abs((spots[name] - origin - tip).real) > self._excess(name))
            for name, tip in (("old_w", old), ("new_w", new))
        )
        for name, w in (("angle_before", old or new), ("angle_after", new or old)):
            way = unit(x) * cmath.rect(1, self._sweep(w) / 2) if x and w else 1j
            strokes.append(np.array(arc(origin, x or 1, self._sweep(w) if x else 0, self._radius)))
            place(name, [origin + way * self._radius], way, 6, like="angle")
            strokes.pop()
        return spots

    def _excess(self, name: str) -> float:
        """By how much each side of a label outgrows the plain w that sometimes takes its place."""
        widths = (self.letters.width(self._texts[each], SIZES[each]) for each in (name, "w"))
        return (next(widths) - next(widths)) / 2

    def marks(self, frame: Frame) -> Layer:
        origin, step = self.origin, self.step
        w = self._oriented(self._flatten(frame.w))
        arrived, opened, slid = (frame.shown(beat) for beat in (Beat.MISTAKE, Beat.ANGLE, Beat.ADD))
        tone = "mistake" if frame.mistakes[step.index] else "muted"
        marks: list[Mark] = []
        if self.x and opened:
            if w:
                marks += self._wedge(w, opened, tone)
            marks.append(line(self._limit(), "muted", 1.8, DASHED))
        if frame.turned:
            marks.append(arrow(origin, origin + self.old, "ghost", 3.5))
        if slid == 1 and frame.turned < 1:
            marks.append(line((origin, origin + self.new), "ghost", 2.6, DOTTED))
        marks.append(
            arrow(origin, origin + self.x * arrived, class_tone(step.y), 6 if self._lane else 4.5)
        )
        if slid:
            # It starts out lying along x: from the origin for y = +1, and back from x's tip for -1.
            start = self.old - self.new if step.y < 0 and step.factor else 0j
            tail = origin + start + (self.old + self._lane - start) * slid
            marks.append(arrow(tail, tail + self.new - self.old, "push"))
        marks += [arrow(origin, origin + w, "w"), area(circle(origin, 4), "ink")]
        return *marks, *self._labels(frame, w, "ink" if tone == "muted" else tone)

    def _wedge(self, w: complex, opened: float, tone: str) -> Layer:
        origin, radius, sweep = self.origin, self._radius, self._sweep(w)
        rim = arc(origin, self.x, sweep * opened, radius)
        marks: list[Mark] = [
            area([origin, *rim], "mistake_fill" if tone == "mistake" else "grid"),
            line(rim, tone, 2.6),
        ]
        # A vector too short to see keeps its direction as a dotted ray.
        for vector, colour in ((self.x, class_tone(self.step.y)), (w, "w")):
            if abs(vector) < radius:
                marks.append(
                    line((origin, origin + unit(vector) * (radius + 22)), colour, 2.4, DOTTED)
                )
        if abs(abs(sweep) - math.pi / 2) < 1e-12 and opened == 1:
            marks.append(right_angle(origin, unit(self.x), unit(w), tone, 16))
        return tuple(marks)

    def _labels(self, frame: Frame, w: complex, tone: str) -> Layer:
        """In order of importance: while things move, a label gives way to those before it."""
        spots, t, texts = self._spots, frame.turned, self._texts
        wanted = [("x", texts["x"], spots["x"])] * (frame.shown(Beat.MISTAKE) > 0.7)
        if w:
            before, after = spots["w_before"] - self.old, spots["w_after"] - self.new
            offset = (before + t * (after - before) if self.old else after) - self.origin
            reach = max(abs(offset), 20)
            wanted.append(("w", texts["w"], self.origin + w + unit(offset) * reach))
        else:
            wanted.append(
                ("old_w", self.letters.say("angle_panel.w_zero"), spots["new_w" if t else "old_w"])
            )
        if frame.shown(Beat.ADD) == 1:
            wanted.append(("push", texts["push"], spots["push"]))
            if not t and self.new:
                wanted.append(("new_w", texts["new_w"], spots["new_w"]))
        if frame.angle is not None and frame.shown(Beat.ANGLE) == 1:
            at = spots["angle_before"] + t * (spots["angle_after"] - spots["angle_before"])
            wanted.append(("angle", verbatim(degrees(frame.angle), tone), at))
        if t and self.old:
            wanted.append(("old_w", texts["old_w"], spots["old_w"]))
        if self.x and frame.shown(Beat.ANGLE):
            wanted.append(("limit", texts["limit"], spots["limit"]))
        labels: list[Label] = []
        for name, text, at in wanted:
            at = self.stage.nearest(at, self.letters.extent(text, SIZES[name]))
            label = self.letters.label(text, at, SIZES[name], align=CENTRE, room=self.stage.width)
            if not any(label.box.overlap(other.box) for other in labels):
                labels.append(label)
        return tuple(labels)


def _fit(points: list[complex], box: Box) -> tuple[float, complex]:
    """The scale and the origin that centre these points in the box."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    demand = max((max(xs) - min(xs)) / box.width, (max(ys) - min(ys)) / box.height)
    scale = 1 / demand if demand else 1.0
    return scale, box.centre - scale * complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
