"""The names on a vector sum. Their places are found once, so that none drifts within an update."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from plaviz.picture.geometry import Box, Points, dot, unit
from plaviz.picture.lettering import CENTRE, Lettering, clear_spot
from plaviz.picture.marks import Label, Layer
from plaviz.picture.parts.sum_plane import SumPlane
from plaviz.picture.shapes import along, arc
from plaviz.picture.theme import BODY, LABEL
from plaviz.story.captions import push
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import degrees
from plaviz.story.wording import Text, about_class, verbatim

VECTOR = BODY + 3
SIZES = {"x": VECTOR, "w": VECTOR, "push": BODY, "angle": BODY}  # the others are LABEL


class SumLabels:
    def __init__(self, plane: SumPlane, letters: Lettering) -> None:
        self._plane, self._letters, say = plane, letters, letters.say
        origin, x, old, new, lane = plane.origin, plane.x, plane.old, plane.new, plane.lane
        self._texts = {
            "x": about_class(say("math.x" if x else "angle_panel.x_zero"), plane.step.y),
            "w": say("math.w"),
            "old_w": say("angle_panel.old_w" if old else "angle_panel.w_zero"),
            "new_w": say("angle_panel.new_w"),
            "push": push(plane.step, letters.words),
            "limit": verbatim("90°", "muted"),
            "angle": verbatim("000.0°"),  # as wide as any
        }
        strokes = [along(origin, origin + each, spacing=6) for each in (x, old, new)]
        strokes.append(along(origin + old + lane, origin + new + lane, spacing=6))
        strokes.append(along(*plane.limit, spacing=8))
        self._strokes = np.concatenate(strokes)

        self._boxes: dict[str, Box] = {}  # each keeps clear of those before it
        self._boxes["x"] = self._find("x", [origin + x], x)
        self._boxes["new_w"] = self._find("new_w", [origin + new], new)
        self._boxes["old_w"] = self._find("old_w", [origin + old], old or -x - 1j * x)
        self._boxes["push"] = self._beside_the_push()
        self._boxes["limit"] = self._along_the_limit()
        # As w turns, these two labels glide from their first place to their second.
        self._w_offsets = self._w_offset("old_w", old), self._w_offset("new_w", new)
        self._angle_spots = self._by_the_arc(old or new), self._by_the_arc(new or old)

    def _extent(self, name: str) -> complex:
        return self._letters.extent(self._texts[name], SIZES.get(name, LABEL))

    def _find(
        self,
        name: str,
        anchors: list[complex],
        prefer: complex,
        gap: float = 7,
        berth: float = 0,
        also_avoid: Sequence[complex] = (),
    ) -> Box:
        extent, taken = self._extent(name), [box.padded(berth) for box in self._boxes.values()]
        strokes: Points = np.append(self._strokes, also_avoid)
        spot = clear_spot(anchors, extent, gap, self._plane.stage, strokes, taken, unit(prefer))
        return Box.around(spot, extent)

    def _beside_the_push(self) -> Box:
        plane = self._plane
        middle, change = (plane.old + plane.new) / 2, plane.new - plane.old
        outward = plane.lane or middle - unit(change) * dot(middle, unit(change))
        tail = plane.origin + plane.lane + plane.old
        return self._find("push", [tail + share * change for share in (0.5, 0.3, 0.7)], outward, 9)

    def _along_the_limit(self) -> Box:
        origin, (near, far) = self._plane.origin, self._plane.limit
        out = far - origin
        anchors = [far - 12 * unit(out), origin + 0.7 * out, origin + 0.5 * out, near]
        # With a narrower berth, 90° could seem to name a vector.
        return self._find("limit", anchors, -self._plane.x, 5, berth=14)

    def _by_the_arc(self, w: complex) -> complex:
        plane, sweep = self._plane, self._plane.sweep(w)
        way = unit(plane.x) * cmath.rect(1, sweep / 2) if plane.x and w else 1j
        rim = arc(plane.origin, plane.x or 1, sweep, plane.arc_radius)
        anchor = plane.origin + way * plane.arc_radius
        return self._find("angle", [anchor], way, 6, also_avoid=rim).centre

    def _w_offset(self, name: str, tip: complex) -> complex:
        """From the tip to a plain w, which is narrower than the name whose place it takes."""
        offset = self._boxes[name].centre - self._plane.origin - tip
        spare = (self._extent(name) - self._extent("w")).real / 2
        return (
            offset - spare * math.copysign(1, offset.real) if abs(offset.real) > spare else offset
        )

    def marks(self, frame: Frame, w: complex, angle_tone: str) -> Layer:
        stage, letters = self._plane.stage, self._letters
        labels: list[Label] = []
        for name, text, at in self._wanted(frame, w, angle_tone):
            size = SIZES.get(name, LABEL)
            at = stage.nearest(at, letters.extent(text, size))
            label = letters.label(text, at, size, align=CENTRE, room=stage.width)
            if not any(label.box.overlap(other.box) for other in labels):
                labels.append(label)
        return tuple(labels)

    def _wanted(self, frame: Frame, w: complex, angle_tone: str) -> list[tuple[str, Text, complex]]:
        """In order of importance: while things move, a label gives way to those before it."""
        plane, turned = self._plane, frame.turned

        def fixed(name: str) -> tuple[str, Text, complex]:
            return name, self._texts[name], self._boxes[name].centre

        wanted = [fixed("x")] if frame.shown(Beat.MISTAKE) > 0.7 else []
        if w:
            before, after = self._w_offsets
            offset = before + turned * (after - before) if plane.old else after
            at = plane.origin + w + unit(offset) * max(abs(offset), 20)
            wanted.append(("w", self._texts["w"], at))
        else:
            at = self._boxes["new_w" if turned else "old_w"].centre
            wanted.append(("zero", self._letters.say("angle_panel.w_zero"), at))
        if frame.shown(Beat.ADD) == 1:
            wanted.append(fixed("push"))
            if plane.new and not turned:
                wanted.append(fixed("new_w"))
        if frame.angle is not None and frame.shown(Beat.ANGLE) == 1:
            before, after = self._angle_spots
            text = verbatim(degrees(frame.angle), angle_tone)
            wanted.append(("angle", text, before + turned * (after - before)))
        if plane.old and turned:
            wanted.append(fixed("old_w"))
        if plane.x and frame.shown(Beat.ANGLE):
            wanted.append(fixed("limit"))
        return wanted
