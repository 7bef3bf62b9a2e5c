"""Three features: the points, the plane and its normal in a box that can be rotated."""

import math
from itertools import combinations, product
from typing import Any

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points, cut, unit
from plaviz.picture.graph import Graph, padded
from plaviz.picture.lettering import CENTRE, beyond
from plaviz.picture.marks import DOTTED, Label, Layer, Mark, area, in_role, line
from plaviz.picture.shapes import right_angle
from plaviz.picture.solid import looking_from, section
from plaviz.picture.theme import LABEL, SMALL
from plaviz.picture.ticks import ticks
from plaviz.picture.views.view import Rival, View
from plaviz.scene.panels import MOST_STRETCH
from plaviz.story.frame import Frame
from plaviz.story.text import verbatim

CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
EDGES = [(a, b) for a, b in combinations(CORNERS, 2) if np.abs(a - b).sum() == 2]
ELEVATION = 18.0


def _wall(axis: int, side: float) -> list[Floats]:
    return [np.roll([side, a, b], axis) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


class SpaceView(View):
    """Geometry is done in the cube [-1, 1]³, which stands for the data's box."""

    @classmethod
    def suits(cls, run: Run) -> bool:
        return run.model.data.features == 3

    def lay_out(self, box: Box) -> None:
        X = self.data.X if len(self.data) else np.zeros((1, 3))
        X = X if self.model.bias else np.vstack([X, np.zeros(3)])
        spans = np.array(
            [
                padded(low, high, 0.06)
                for low, high in zip(X.min(axis=0), X.max(axis=0), strict=True)
            ]
        )
        self._middle, self._half = spans.mean(axis=1), (spans[:, 1] - spans[:, 0]) / 2
        self.is_equal = self._half.max() <= MOST_STRETCH * self._half.min()
        if self.is_equal:
            self._half[:] = self._half.max()
        else:
            self.note_unequal_axes()

        self.camera = self.look.camera or (self._telling_azimuth(), ELEVATION)
        self._eye, lens = looking_from(*self.camera)
        elevation = math.radians(self.camera[1])
        plot = box.padded(-2)
        self.graph = Graph(plot, (0, plot.width), (0, plot.height))
        stage = box.inset(74, 46, 74, 8)
        # One scale for every azimuth, so that the box does not pulse as it is turned.
        tall = math.cos(elevation) + math.sqrt(2) * abs(math.sin(elevation))
        scale = min(stage.width / math.sqrt(8), stage.height / (2 * tall))
        self._lens, self._centre = scale * lens, stage.centre
        self._far_walls = [_wall(axis, -math.copysign(1, self._eye[axis])) for axis in range(3)]
        self.backdrop = (
            *(area(self._flat(wall), "card") for wall in self._far_walls),
            *self._axis_labels(),
        )
        self._wires = tuple(
            line(self._flat([*wall, wall[0]]), "ghost", 1.2) for wall in self._far_walls
        )

    def _telling_azimuth(self) -> float:
        """From where the final plane is nearly edge on, so that its two sides can be told apart."""
        normal = self._plane(self.run.answer)[0]
        normal = normal / (math.hypot(*normal) or 1)
        turns = np.array([turn for turn in range(-165, 180, 5) if 20 <= turn % 90 <= 70])
        rise, angles = math.radians(ELEVATION), np.radians(turns)
        facing = (
            math.cos(rise) * (normal[0] * np.cos(angles) + normal[1] * np.sin(angles))
            + math.sin(rise) * normal[2]
        )
        return float(turns[(np.abs(facing - 0.2) + 1e-4 * np.abs(turns + 60)).argmin()])

    def _project(self, points: Any) -> Any:
        return self._centre + np.asarray(points) @ self._lens

    def _flat(self, points: list[Floats]) -> list[complex]:
        return list(self._project(points).tolist()) if points else []

    def _cube(self, indices: Any) -> Floats:
        return np.asarray((self.data.X[indices] - self._middle) / self._half)

    def _plane(self, w: Floats) -> tuple[Floats, float]:
        """w·x as normal·p + level, for p in the cube."""
        bias, weights = self.split(w)
        return weights * self._half, bias + float(self._middle @ weights)

    def _section(self, w: Floats, offset: float = 0.0) -> list[Floats]:
        """The polygon in which w·x = offset meets the cube."""
        normal, level = self._plane(w)
        return list(section(np.array(EDGES), normal, level - offset))

    def _axis_labels(self) -> Layer:
        labels: list[Label] = []
        for axis, name in enumerate(self.names):
            edges = [(a, b) for a, b in EDGES if a[axis] != b[axis]]
            # The height is labelled on the leftmost edge, the others on their lowest.
            low, high = min(
                edges, key=lambda edge: (self._project(sum(edge)) * (1 if axis == 2 else -1j)).real
            )
            start, end = self._project(low), self._project(high)
            outward = unit(end - start) * 1j or -1j
            outward *= (
                1 if (outward.conjugate() * ((start + end) / 2 - self._centre)).real > 0 else -1
            )
            middle, half = self._middle[axis], self._half[axis]
            entries = [(0.5, name, LABEL, 44 if axis == 2 else 28)] + [
                ((value - middle + half) / (2 * half), verbatim(text), SMALL, 5)
                for value, text in ticks((middle - half, middle + half), 4)
            ]
            for share, text, size, gap in entries:
                upright = not (axis == 2 and size == LABEL)
                extent = complex(min(self.letters.extent(text, size).real, 190), 1.2 * size)
                extent = extent if upright else complex(extent.imag, extent.real)
                at = self.plot.nearest(
                    beyond(start + share * (end - start), outward, extent, gap), extent
                )
                label = self.letters.label(text, at, size, "muted", CENTRE, 184, upright=upright)
                clear = label.box.inset(-14, -5, -14, -5)  # or two ticks could read as one number
                if not any(clear.overlap(other.box) for other in labels):
                    labels.append(label)
        return tuple(labels)

    def positions(self, w: Floats, indices: Indices) -> Points:
        return np.asarray(self._project(self._cube(indices)))

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        normal, level = self._plane(frame.w)
        marks: list[Mark] = [
            area(
                self._flat(cut(wall, (wall @ normal + level).tolist())[0]), "shade", role="shading"
            )
            for wall in self._far_walls
        ]
        marks += self._wires
        for rival in rivals:
            for offset in (-1, 0, 1) if rival.corridor else (rival.level,):
                outline = self._flat(self._section(rival.w, offset))
                width, dashes = (
                    (2, DOTTED) if offset and rival.corridor else (rival.width, rival.dashes)
                )
                role = "corridor" if offset and rival.corridor else rival.role
                marks.append(line(outline + outline[:1], rival.tone, width, dashes, role))
        indices = self.visible(frame)
        in_front = (self._cube(indices) @ normal + level) * np.sign(normal @ self._eye) >= 0
        corners = self._section(frame.w)
        sheet = self._flat(corners)
        marks += self.dots(frame, indices[~in_front])
        marks += in_role("line", (area(sheet, "ghost", 0.4), line(sheet + sheet[:1], "w", 2.6)))
        if corners:
            foot = np.mean(corners, axis=0)
            sides = (
                normal,
                max(corners, key=lambda corner: abs((corner - foot) @ self._lens)) - foot,
            )
            up, flat = (complex(side @ self._lens) / (math.hypot(*side) or 1) for side in sides)
            marks.append(
                right_angle(complex(self._project(foot)), up, flat, "w", 0.11, "right angle")
            )
        return *marks, *self.dots(frame, indices[in_front])

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        if not (corners := self._section(w)):
            return None
        foot, normal = np.mean(corners, axis=0), self._plane(w)[0]
        tail, tip = self._flat([foot, foot + 0.7 * normal / math.hypot(*normal)])
        return tail, tip

    def vectors(self, frame: Frame) -> Layer:
        """A plumb line from the picked point to the plane, which shows its side."""
        normal, level = self._plane(frame.w)
        if not (frame.step and self._section(frame.w)):
            return ()
        point, length = self._cube(frame.step.index), math.hypot(*normal)
        foot = point - (normal @ point + level) / length * (normal / length)
        return (line(self._flat([point, foot]), "muted", 2.4, DOTTED, "picked vector"),)

    def positive_side(self, w: Floats) -> HalfPlane:
        """As if the plane were seen edge on, at its true distance from the box's centre."""
        normal, level = self._plane(w)
        across = unit(complex(normal @ self._lens)) * math.hypot(*normal)
        return HalfPlane(across / math.hypot(*self._lens.real), self.plot.centre, level)

    def places(self, points: Floats) -> Points:
        return np.asarray(self._project((points - self._middle) / self._half))

    def level(self, height: float) -> list[complex]:
        outline = self._flat(self._section(np.array([0.0, 0.0, 1.0]), height))
        return outline + outline[:1]
