"""What --hide leaves out of the panels."""

from plaviz.picture.marks import Layer
from plaviz.scene.look import Look

ROLES = {
    "line": {"line", "old line", "kept line", "right angle", "threshold", "note"},
    "w": {"w", "w name", "w value", "right angle"},
    "shading": {"shading"},
    "mistakes": {"mistakes", "count", "picked", "picked name", "picked vector"},
    "legend": {"legend"},
}


def hidden_roles(look: Look) -> set[str]:
    return {role for part in look.hidden for role in ROLES.get(part, ())}


def without(roles: set[str], layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    if not roles:
        return layers
    return tuple(tuple(mark for mark in layer if mark.role not in roles) for layer in layers)
