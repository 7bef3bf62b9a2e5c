"""A note along the top of a plot: why no boundary is drawn and, on a small map, where it is."""

from plaviz.picture.geometry import Box, HalfPlane, unit
from plaviz.picture.lettering import CENTRE
from plaviz.picture.marks import Label, Layer, Shape, area, in_role, line
from plaviz.picture.shapes import frame_of, rounded
from plaviz.picture.theme import LABEL, LEAST
from plaviz.picture.views.view import NOTE_HEIGHT, View
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.text import Text

ONE_LINE = 34.0
MAP_WIDTH, NAME_ROOM = 72.0, 32.0
LEAST_SIDE = 5.0  # of the view on the map, however far the line is


def note(
    view: View,
    text: Text,
    tone: str = "ink",
    side: HalfPlane | None = None,
    tip: complex | None = None,
) -> Layer:
    """With `side`, where w·x > 0 on screen, it has a map. It gives way to the `tip` of w."""
    plot = view.plot.padded(-3)
    side = side if plot.width > 3 * MAP_WIDTH else None
    beside = MAP_WIDTH if side else 0.0
    lines = len(view.letters.wrapped(text, LEAST, plot.width - beside - 12))
    least = NOTE_HEIGHT - 6 if side else ONE_LINE
    band = plot.cut_top(min(max(least, 1.4 * LEAST * lines), plot.height))[0]
    width = min(view.letters.width(text, LABEL) + 20 + beside, band.width)
    card = Box.around(band.centre, complex(width, band.height))
    if tip and card.padded(NAME_ROOM).contains(tip):
        return ()  # anywhere else, it would lie among the points
    words = card.inset(beside + 6, 0, 6, 0)
    marks: list[Shape | Label] = [
        rounded(card, "card"),
        *view.letters.paragraphs([(text, LABEL, tone)], words, CENTRE),
    ]
    if side:
        marks += _map(card._replace(right=card.left + beside).padded(-3), view.plot, side)
    return in_role("note", marks)


def _map(box: Box, plot: Box, side: HalfPlane) -> list[Shape]:
    """The view as a small rectangle, from so far off that the line is in sight too."""
    away = side.foot(plot.centre) - plot.centre
    whole = Box.enclosing([*plot.corners, plot.centre + away])
    zoom = 0.72 * min(box.width / whole.width, box.height / whole.height)
    here = box.centre + zoom * (plot.centre - whole.centre)
    shaded, edge = HalfPlane(unit(side.normal), here + zoom * away, 0).within(box.corners)
    size = complex(max(zoom * plot.width, LEAST_SIDE), max(zoom * plot.height, LEAST_SIDE))
    return [
        area(box.corners, "paper"),
        area(shaded, "shade"),
        line(edge, "w", 2.4),
        frame_of(Box.around(here, size), "muted", 1.8),
        frame_of(box),
    ]


def absence(view: View, frame: Frame) -> Layer:
    """Why no boundary is drawn."""
    say, model = view.letters.say, view.model
    noun = formulas.boundary(frame.run, view.letters.words)
    if not frame.has_boundary and not (model.settings.multiclass and frame.w.any()):
        bias = model.offset(frame.w)
        case = "zero" if bias == 0 else "bias_positive" if bias > 0 else "bias_negative"
        text = say(f"data.{case}", line=noun)
        fits = view.letters.width(text, LEAST) < view.plot.width - 18  # two lines may reach a point
        return note(view, text if fits else say(f"data.{case}_brief", line=noun))
    if not model.settings.is_flat:  # it may be nowhere at all
        return note(view, say("data.none_in_view", line=noun))
    side = view.positive_side(frame.w)
    if not side.normal:  # it is straight behind the picture, or too far to measure
        return note(view, say("data.outside", line=noun, side=say("data.far")))
    away = side.foot(view.plot.centre) - view.plot.centre
    return note(view, say("data.outside", line=noun, side=say(f"data.{_compass(away)}")), side=side)


def _compass(direction: complex) -> str:
    if abs(direction.real) > abs(direction.imag):
        return "right" if direction.real > 0 else "left"
    return "above" if direction.imag > 0 else "below"
