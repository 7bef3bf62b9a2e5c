"""Views in which the boundary is a line on screen."""

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Box, HalfPlane, dot, unit
from plaviz.picture.graph import y_tick_room
from plaviz.picture.marks import DOTTED, Layer, Mark, area, in_role, line
from plaviz.picture.shapes import frame_of, right_angle
from plaviz.picture.ticks import Range
from plaviz.picture.views.view import ARROW, Rival, View
from plaviz.story.frame import Frame
from plaviz.story.text import Text


class FlatView(View):
    guides: Layer = ()
    shade = "shade"  # the tone of the positive side

    def name_axes(self, across: Text, up: Text) -> None:
        self.backdrop = self.graph.named(self.box, self.letters, across, up)
        self.spare_line = self.box._replace(right=self.backdrop[-2].box.left - 70)

    def plot_area(self, box: Box, y: Range) -> Box:
        """What is left of the box beside the ticks and names."""
        return box.inset(y_tick_room(y, box.height - 54, self.letters) + 34, 52, 4, 8)

    def edge(self, w: Floats) -> list[complex]:
        return self.positive_side(w).within(self.plot.corners)[1]

    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        side, corners = self.positive_side(frame.w), self.extent.corners
        shaded, edge = side.within(corners)
        marks: list[Mark] = [area(shaded, self.shade, role="shading"), *self.guides]
        for rival in rivals:
            if rival.corridor:
                marks += self._corridor(rival)
            own = self.positive_side(rival.w)
            ends = own._replace(level=own.level - rival.level).within(corners)[1]
            marks.append(line(ends, rival.tone, rival.width, rival.dashes, rival.role))
        marks += [frame_of(self.plot), line(edge, "w", 3.2, role="line")]
        if arrow := self.arrow(frame.w):
            normal, size = unit(side.normal), min(12, abs(arrow[1] - arrow[0]) / 3)
            # It keeps to the side that is away from x, where the arc is not.
            x = self.place(frame.step.x) - arrow[0] if frame.step and self.needs.true_plane else 0j
            away = -1j if dot(normal * 1j, x) > 0 else 1j
            marks.append(right_angle(arrow[0], normal, normal * away, "w", size, "right angle"))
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
