"""What --hide leaves out of the data panel, and what a question keeps back."""

from plaviz.picture.marks import Label, Layer, Mark, Shape
from plaviz.scene.look import GIVE_AWAY, Look

SUM = {"angle", "arc", "push", "old w", "new w", "sum name"}  # it needs both w and a mistake
ROLES = {
    "line": {
        "line",
        "old line",
        "kept line",
        "right angle",
        "threshold",
        "note",
        "aim",
        "hull",
        "meeting",
    },
    "w": {"w", "w name", "w value", "right angle", *SUM},
    "shading": {"shading"},
    "mistakes": {"mistakes", "count", "picked", "picked name", "picked vector", "sum x", *SUM},
    "legend": {"legend"},
}
KEPT_BACK = ROLES | {
    "rings": {"mistakes", "count"},
    "sum": {"push", "new w", "sum name"},
    "line": ROLES["line"] | {"shading", "boundary", "equation"},  # the shading's edge is the line
}
TELLING = {"rings": GIVE_AWAY["mistakes"], "w": GIVE_AWAY["w"]}  # these panels go blank


def hidden_roles(look: Look) -> set[str]:
    return {role for part in look.hidden for role in ROLES.get(part, ())}


def without(roles: set[str], layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    if not roles:
        return layers
    return tuple(tuple(mark for mark in layer if mark.role not in roles) for layer in layers)


def kept_back(parts: tuple[str, ...], panel: str, layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    """What is left of a panel while a question hides those parts."""
    if any(panel in TELLING.get(part, ()) for part in parts):
        return ((),)
    layers = without({role for part in parts for role in KEPT_BACK[part]}, layers)
    if "rings" not in parts:
        return layers
    return tuple(tuple(map(_unjudged, layer)) for layer in layers)


def _unjudged(mark: Mark) -> Mark:
    """The colour of a mistake would tell as much as a ring."""
    if isinstance(mark, Shape):
        return mark._replace(stroke=_neutral(mark.stroke), fill=_neutral(mark.fill))
    if isinstance(mark, Label):
        text = tuple(span._replace(tone=_neutral(span.tone)) for span in mark.text)
        return mark._replace(text=text, tone=_neutral(mark.tone))
    return mark


def _neutral(tone: str) -> str:
    return "muted" if tone == "mistake" else tone
