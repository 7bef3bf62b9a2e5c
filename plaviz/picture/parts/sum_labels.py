"""The names on a vector sum. Their places are found once, so that none drifts within an update."""

import cmath
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from plaviz.picture.geometry import Box, Points, dot, unit
from plaviz.picture.lettering import CENTRE, Lettering, beyond, clear_spot
from plaviz.picture.marks import Label, Layer, Mark
from plaviz.picture.parts.sum_plane import SumPlane
from plaviz.picture.shapes import along, arc, rounded
from plaviz.picture.theme import BODY, LABEL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.numerals import degrees
from plaviz.story.sums import push
from plaviz.story.text import Text, about_class, verbatim

VECTOR = BODY + 3
BRIEF = 380.0  # on a narrower plot, x is named without its row
ADRIFT = 45.0  # from its line, a label no longer seems to belong to it
SIZES = {"x": VECTOR, "w": VECTOR, "push": VECTOR, "angle": BODY}  # the others are LABEL
ROLES = {"w": "w name", "x": "picked name"}


class Wanted(NamedTuple):
    name: str
    text: Text
    places: Sequence[complex]  # it takes the first that is free


class SumLabels:
    def __init__(self, plane: SumPlane, letters: Lettering) -> None:
        self._plane, self._letters, say, step = plane, letters, letters.say, plane.step
        origin, x, old, new, lane = plane.origin, plane.x, plane.old, plane.new, plane.lane
        has_row = plane.is_on_data and plane.stage.width > BRIEF
        x_name = "angle_panel.x_zero" if not x else "data.x_of_row" if has_row else "math.x"
        self._texts = {
            "x": about_class(say(x_name, row=step.row), step.tone),
            "w": say("math.w"),
            "old_w": say("angle_panel.old_w" if old else "angle_panel.w_zero"),
            "new_w": say("angle_panel.new_w"),
            "push": push(step, letters.words),
            "boundary": say("angle_panel.boundary"),
            "angle": verbatim("000.0°"),  # as wide as any
        }
        arrows = [along(origin, origin + each, spacing=5) for each in (x, old, new)]
        arrows.append(along(origin + old + lane, origin + new + lane, spacing=5))
        arrows += (along(origin + a, origin + b, spacing=5) for a, b in pairwise(plane.chain))
        lines = [along(*plane.boundary(w), spacing=14) for w in (old, new) if w]
        self._arrows = np.concatenate(arrows)
        self._strokes = np.concatenate([self._arrows, *lines, plane.points])

        self._boxes: dict[str, Box] = {}  # each keeps clear of those before it
        self._boxes["x"] = self._find("x", [origin + x], x, 20 if plane.is_on_data else 7)
        self._boxes["new_w"] = self._find("new_w", [origin + new], new)
        self._boxes["old_w"] = self._find("old_w", [origin + old], old or -x - 1j * x)
        self._boxes["push"] = self._beside_the_push()
        # As w turns, these two labels glide from their first place to their second.
        self._angle_spots = self._by_the_arc(old or new), self._by_the_arc(new or old)
        self._bearings = self._bearing(old or new), self._bearing(new or old)
        self._boundary_spots: dict[complex, Box] = {}

    def _extent(self, name: str) -> complex:
        return self._letters.extent(self._texts[name], SIZES.get(name, LABEL))

    def _find(
        self,
        name: str,
        anchors: list[complex],
        prefer: complex,
        gap: float = 7,
        also_avoid: Sequence[complex] = (),
        taken: Sequence[Box] | None = None,
    ) -> Box:
        plane, extent = self._plane, self._extent(name)
        boxes = [*plane.taken, *(self._boxes.values() if taken is None else taken)]
        strokes: Points = np.append(self._strokes, also_avoid)
        spot = clear_spot(anchors, extent, gap, plane.stage, strokes, boxes, unit(prefer))
        return Box.around(spot, extent)

    def _beside_the_push(self) -> Box:
        plane = self._plane
        middle, change = (plane.old + plane.new) / 2, plane.new - plane.old
        outward = plane.lane or middle - unit(change) * dot(middle, unit(change))
        tail = plane.origin + plane.lane + plane.old
        return self._find("push", [tail + share * change for share in (0.5, 0.3, 0.7)], outward, 9)

    def _by_the_arc(self, w: complex) -> complex:
        plane, sweep = self._plane, self._plane.sweep(w)
        ways = [unit(plane.x or 1j) * cmath.rect(1, sweep * share) for share in (0.5, 0.25, 0.75)]
        rim = arc(plane.origin, plane.x or 1, sweep, plane.arc_radius)
        anchors = [plane.origin + way * plane.arc_radius for way in ways]
        return self._find("angle", anchors, ways[0], 6, also_avoid=rim).centre

    def _bearing(self, w: complex) -> tuple[float, float]:
        """Where w's name is: in radians from straight ahead of its tip, and how far from it."""
        tip, others = self._plane.origin + w, [self._boxes["x"], self._boxes["push"]]
        offset = self._find("w", [tip], w, taken=others).centre - tip
        gap = abs(offset) - abs(beyond(0, unit(offset), self._extent("w"), 0))
        return cmath.phase(offset / w) if w else 0.0, gap

    def _by_the_boundary(self, w: complex, has_sum: bool) -> list[complex]:
        """Nowhere, if the best place is under the sum, or so far off as to name something else."""
        if w not in self._boundary_spots:
            origin, (near, far) = self._plane.origin, self._plane.boundary(w)
            anchors = [
                origin + share * (end - origin) for end in (far, near) for share in (0.85, 0.6)
            ]
            angles = [Box.around(spot, self._extent("angle")) for spot in self._angle_spots]
            taken = [box.padded(6) for box in (*self._boxes.values(), *angles)]
            self._boundary_spots[w] = self._find("boundary", anchors, -w, 5, taken=taken)
        box = self._boundary_spots[w]
        away = min(abs(dot(corner - self._plane.origin, unit(w))) for corner in box.corners)
        is_crossed = has_sum and box.inset(8, 2, 8, 2).holds(self._arrows).any()
        return [] if away > ADRIFT or is_crossed else [box.centre]

    def marks(self, frame: Frame, w: complex, angle_tone: str) -> Layer:
        plane, letters = self._plane, self._letters
        labels: list[Label] = []
        for name, text, places in self._wanted(frame, w, angle_tone):
            size = SIZES.get(name, LABEL)
            for at in places:
                at = plane.stage.nearest(at, letters.extent(text, size))
                label = letters.label(text, at, size, align=CENTRE, room=plane.stage.width)
                if not any(label.box.inset(-7, 0, -7, 0).overlap(other.box) for other in labels):
                    labels.append(label._replace(role=ROLES.get(name, "sum name")))
                    break
        marks: list[Mark] = []
        for label in labels:
            if plane.is_crowded or (frame.is_turning and _is_crossed(label.box, plane, w)):
                marks.append(rounded(label.box.padded(3), "paper", 6, 0.88, label.role))
            marks.append(label)
        return tuple(marks)

    def _wanted(self, frame: Frame, w: complex, angle_tone: str) -> Iterator[Wanted]:
        """In order of importance: while things move, a label gives way to those before it."""
        plane, turned = self._plane, frame.turned

        def fixed(name: str) -> Wanted:
            return Wanted(name, self._texts[name], [self._boxes[name].centre])

        if frame.shown(Beat.MISTAKE) > 0.7:
            yield fixed("x")
        if frame.shown(Beat.ADD) == 1:
            yield fixed("push")
        if w:
            yield Wanted("w", self._texts["w"], self._places_of_w(w, turned))
        else:
            at = self._boxes["new_w" if turned else "old_w"].centre
            yield Wanted("zero", self._letters.say("angle_panel.w_zero"), [at])
        if frame.angle is not None and frame.shown(Beat.ANGLE) == 1:
            text = verbatim(degrees(frame.angle), angle_tone)
            yield Wanted("angle", text, [self._round_the_arc(turned), *self._angle_spots])
        if frame.shown(Beat.ADD) == 1 and plane.new and not turned:
            yield fixed("new_w")
        if plane.old and turned:
            yield fixed("old_w")
        if w and plane.is_on_data and frame.beat == Beat.ANGLE:
            yield self._in_the_right_angle(w)
        elif w and not plane.is_on_data and frame.shown(Beat.ANGLE) and not frame.is_turning:
            places = self._by_the_boundary(w, frame.beat >= Beat.ADD)
            yield Wanted("boundary", self._texts["boundary"], places)

    def _in_the_right_angle(self, w: complex) -> Wanted:
        """Among the points, a label along the boundary would seem to name one of them."""
        plane, text = self._plane, verbatim("90°")
        way = unit(w) + unit(plane.boundary(w)[0] - plane.origin)
        extent = self._letters.extent(text, LABEL)
        at = beyond(plane.origin + 12 * way, unit(way), extent, 4)
        is_free = not Box.around(at, extent).holds(plane.points).any()
        return Wanted("right angle", text, [at] if is_free else [])

    def _round_the_arc(self, turned: float) -> complex:
        before, after = (spot - self._plane.origin for spot in self._angle_spots)
        return self._plane.origin + (before * (after / before) ** turned if before else after)

    def _places_of_w(self, w: complex, turned: float) -> list[complex]:
        """By its tip or, while that passes the push's name, beside its shaft."""
        (before, after), extent, origin = self._bearings, self._extent("w"), self._plane.origin
        bearing, gap = (a + turned * (b - a) for a, b in zip(before, after, strict=True))
        way = unit(w) * cmath.rect(1, bearing)
        sides = (beyond(origin + 0.7 * w, unit(w) * turn, extent, 6) for turn in (1j, -1j))
        return [beyond(origin + w, way, extent, gap), *sides]


def _is_crossed(box: Box, plane: SumPlane, w: complex) -> bool:
    """Whether w's boundary runs through the box, as a turning one must at times."""
    sides = [dot(corner - plane.origin, w) for corner in box.corners]
    return min(sides) < 0 < max(sides)
