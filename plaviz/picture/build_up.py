"""Nothing is on screen before the beat that introduces it."""

from plaviz.picture.marks import Layer, Mark, Shape
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat

ROLES = {
    Beat.RADIUS: ("ball",),
    Beat.MARGIN: ("u", "max margin", "corridor"),
    Beat.LINE: ("line", "shading", "threshold", "target", "note"),
    Beat.NORMAL: ("w", "w name", "w value", "right angle"),
    Beat.IDEA: ("aim",),
    Beat.OPENING: ("mistakes", "count", "kept line"),
    Beat.TURN: ("old line",),
}
ENTRANCES = {role: beat for beat, roles in ROLES.items() for role in roles}
GROWING = ("line", "w")  # if they are straight; the others fade in
STRAIGHT = 7  # corners at most
IN_THE_ATTEMPT = ("line", "shading", "mistakes", "count")


def is_introduced(role: str, frame: Frame, late: dict[str, Beat]) -> bool:
    beat = Beat.OPENING if frame.is_verdict else frame.beat  # a run may have had no update
    return frame.done > 0 or beat >= late.get(role, ENTRANCES.get(role, Beat.POINTS))


def built_up(layers: tuple[Layer, ...], frame: Frame, late: dict[str, Beat]) -> tuple[Layer, ...]:
    """`late` has the roles that come in at another beat than usual."""
    if frame.beat >= Beat.OPENING:
        return layers
    entrances = ENTRANCES | late
    if frame.beat == Beat.ATTEMPT:
        entrances |= dict.fromkeys(IN_THE_ATTEMPT, Beat.POINTS)
    return tuple(
        tuple(entered for mark in layer if (entered := _entering(mark, frame, entrances)))
        for layer in layers
    )


def _entering(mark: Mark, frame: Frame, entrances: dict[str, Beat]) -> Mark | None:
    share = frame.shown(entrances[mark.role]) if mark.role in entrances else 1.0
    if share == 1 or not isinstance(mark, Shape) or not mark.points:
        return mark if share == 1 else None
    if mark.role not in GROWING or (mark.role == "line" and len(mark.points) > STRAIGHT):
        return mark._replace(alpha=mark.alpha * share) if share else None
    points = mark.points
    root = points[len(points) // 2] if mark.role == "w" else sum(points) / len(points)
    return mark._replace(points=tuple(root + share * (p - root) for p in points)) if share else None
