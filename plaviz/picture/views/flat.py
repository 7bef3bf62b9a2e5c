"""Views in which the boundary is a line on screen."""

from abc import abstractmethod

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Box, HalfPlane, unit
from plaviz.picture.graph import y_tick_room
from plaviz.picture.marks import DOTTED, Layer, Mark, area, in_role, line
from plaviz.picture.shapes import frame_of, right_angle
from plaviz.picture.ticks import Range
from plaviz.picture.views.view import ARROW, Rival, View, compass
from plaviz.story.frame import Frame


class FlatView(View):
    guides: Layer = ()

    @abstractmethod
    def positive_side(self, w: Floats) -> HalfPlane:
        """Where on screen w·x > 0."""

    def plot_area(self, box: Box, y: Range) -> Box:
        """What is left of the box beside the ticks and names."""
        return box.inset(y_tick_room(y, box.height - 54, self.letters) + 34, 52, 4, 2)

    def edge(self, w: Floats) -> list[complex]:
        return self.positive_side(w).within(self.plot.corners)[1]

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        side, corners = self.positive_side(frame.w), self.extent.corners
        shaded, edge = side.within(corners)
        marks: list[Mark] = [area(shaded, "shade", role="shading"), *self.guides]
        for rival in rivals:
            if rival.corridor:
                marks += self._corridor(rival)
            ends = self.positive_side(rival.w).within(corners)[1]
            marks.append(line(ends, rival.tone, rival.width, rival.dashes, rival.role))
        marks += [frame_of(self.plot), line(edge, "w", 3.2, role="line")]
        if arrow := self.arrow(frame.w):
            normal, size = unit(side.normal), min(12, abs(arrow[1] - arrow[0]) / 3)
            marks.append(right_angle(arrow[0], normal, normal * 1j, "w", size, "right angle"))
        return *marks, *self.dots(frame, self.visible(frame))

    def _corridor(self, rival: Rival) -> Layer:
        middle, corners = self.positive_side(rival.w), self.extent.corners
        walls = [
            HalfPlane(sign * middle.normal, middle.origin, sign * middle.level + 1)
            for sign in (1, -1)
        ]
        inside = walls[1].within(walls[0].within(corners)[0])[0]
        edges = (line(wall.within(corners)[1], rival.tone, 2, DOTTED) for wall in walls)
        return in_role("corridor", (area(inside, "best_fill"), *edges))

    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        side = self.positive_side(w)
        edge = side.within(self.plot.corners)[1]
        if not edge:
            return None
        tail, direction = self.foothold(w, edge), unit(side.normal)
        longest = min(ARROW, self.plot.height / 4)
        return tail, tail + direction * max(14, min(longest, self.plot.reach(tail, direction) - 4))

    def foothold(self, w: Floats, edge: list[complex]) -> complex:
        """Where on the boundary the arrow starts."""
        return (edge[0] + edge[1]) / 2

    def whereabouts(self, w: Floats) -> str:
        side = self.positive_side(w)
        return compass(side.foot(self.plot.centre) - self.plot.centre)
