"""Why no line will do: the classes' hulls, and a point that lies in both."""

from itertools import pairwise

import numpy as np

from plaviz.learn.separability import Overlap
from plaviz.picture.geometry import Box, Points, convex_hull
from plaviz.picture.lettering import clear_spot
from plaviz.picture.marks import Label, Layer, Shape, area, in_role, line
from plaviz.picture.parts.note import ONE_LINE
from plaviz.picture.shapes import along, circle, class_tone, leader
from plaviz.picture.theme import BODY
from plaviz.picture.views.plane import PlaneView
from plaviz.picture.views.view import View
from plaviz.story.frame import Frame

RING = 19.0  # it is hollow, as the place is often one of the points


def overlap_marks(view: View, frame: Frame, overlap: Overlap) -> tuple[Layer, Layer]:
    """Those that go under the points, and those that go over them."""
    indices = np.union1d(view.sample, overlap.indices)
    places, y = view.positions(frame.w, indices), view.data.y[indices]
    if view.model.bias:
        hulls = {class_tone(sign): places[y == sign] for sign in (1, -1)}
        meeting = overlap.mix @ view.positions(frame.w, overlap.indices) / overlap.mix.sum()
    elif isinstance(view, PlaneView):
        hulls, meeting = {"push": view.origin + y * (places - view.origin)}, view.origin
    else:
        return (), ()
    under: list[Shape] = []
    obstacles = [view.outlines(frame.w)]
    for tone, points in hulls.items():
        outline = view.plot.clipped(convex_hull(points))
        obstacles += (along(*edge) for edge in pairwise(outline + outline[:1]))
        under.append(area(outline, tone, 0.16 * frame.progress))
        under.append(line(outline + outline[:1], tone, 2.6)._replace(alpha=frame.progress))
    is_shown = frame.progress == 1 and view.plot.contains(meeting)
    over = (
        _pointed_out(view, frame, complex(meeting), np.concatenate(obstacles)) if is_shown else []
    )
    return in_role("hull", under), in_role("meeting", over)


def _pointed_out(view: View, frame: Frame, at: complex, points: Points) -> list[Shape | Label]:
    letters = view.letters
    text = letters.say("data.hulls_meet" if view.model.bias else "data.zero_in_hull")
    extent = letters.extent(text, BODY) + 6
    extent = complex(min(extent.real, view.plot.width - 8), extent.imag)
    ends = view.arrow(frame.w)
    taken = [Box.around(at, 40 + 40j), *([Box.around(ends[1], 70 + 70j)] if ends else [])]
    if not view.shows_boundary(frame.w):  # a note says why
        taken.append(view.plot.cut_top(ONE_LINE + 4)[0])
    obstacles = np.r_[points, along(*ends) if ends else []]
    spot = clear_spot(
        [at], extent, 32, view.plot.padded(-4), obstacles, taken, further=(40, 90, 150)
    )
    return [
        leader(at, RING, Box.around(spot, extent)),
        line(circle(at, RING), "ink", 3),
        *letters.badge([text], spot, BODY, room=extent.real),
    ]
