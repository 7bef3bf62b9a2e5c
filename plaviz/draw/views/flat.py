"""Views in which the boundary is a line on screen."""

from abc import abstractmethod

from plaviz.data.dataset import Floats
from plaviz.draw.axes import Axes, Range, y_tick_room
from plaviz.draw.geometry import Box, HalfPlane, unit
from plaviz.draw.marks import DOTTED, Layer, Mark, area, line
from plaviz.draw.shapes import frame_of, right_angle
from plaviz.draw.views.view import ARROW, Rival, View, compass
from plaviz.story.frame import Frame


class FlatView(View):
    axes: Axes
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
        side = self.positive_side(frame.w)
        shaded, edge = side.within(self.plot.corners)
        marks: list[Mark] = [area(shaded, "shade"), *self.guides]
        for rival in rivals:
            if rival.corridor:
                marks += self._corridor(rival)
            marks.append(line(self.edge(rival.w), rival.tone, rival.width, rival.dashes))
        marks += [frame_of(self.plot), line(edge, "w", 3.2)]
        if ends := self.arrow(frame.w):
            normal = unit(side.normal)
            marks.append(
                right_angle(ends[0], normal, normal * 1j, "w", min(12, abs(ends[1] - ends[0]) / 3))
            )
        return *marks, *self.dots(frame, self.visible(frame))

    def _corridor(self, rival: Rival) -> Layer:
        middle = self.positive_side(rival.w)
        walls = [
            HalfPlane(sign * middle.normal, middle.origin, sign * middle.level + 1)
            for sign in (1, -1)
        ]
        inside = walls[1].within(walls[0].within(self.plot.corners)[0])[0]
        edges = (line(wall.within(self.plot.corners)[1], rival.tone, 2, DOTTED) for wall in walls)
        return area(inside, "best_fill"), *edges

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
