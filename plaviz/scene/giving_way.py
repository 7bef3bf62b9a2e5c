"""A scene's own settings give way to new ones that they cannot hold with."""

from typing import Any

from plaviz.learn.maps import lifted_count
from plaviz.learn.settings import Training
from plaviz.scene.look import Look

Values = dict[str, Any]


def giving_way(old: Training, look: Look, values: Values, features: int) -> Values:
    """What becomes of them. None is a setting's default."""
    new = Training.among(values)
    changed = {name for name in values if getattr(old, name, None) != getattr(new, name, None)}
    is_one_w = old.is_one_vector and new.is_one_vector
    dropped_if = {
        "order": old.order not in new.chosen_rule.orders or (new.average and not old.in_passes),
        "rule": new.order not in old.chosen_rule.orders or not new.is_one_vector,
        "picks": changed & {"rule", "map", "kernel", "degree", "gamma", "multiclass"},
        # A limit that ended a hopeless run would cut the lifted one short.
        "max_updates": new.max_epochs or (new.is_curved and not old.is_curved),
        "pocket": new.average,
        "average": new.pocket or not new.in_passes,
        "tie": new.multiclass,
        "map": new.is_dual,
        "kernel": new.is_mapped or new.multiclass,
        "w0": changed & {"map", "kernel", "multiclass", "bias"} and not is_one_w,
        "svm": not new.is_one_vector,
        "show_target": not new.is_plain,
        "compare": look.compare and look.compare.name in values,
    }
    yielding: Values = {name: None for name, is_dropped in dropped_if.items() if is_dropped}
    if old.w0 and is_one_w and changed & {"map", "bias"}:
        bias, name = (getattr(new if key in values else old, key) for key in ("bias", "map"))
        normal = old.w0[old.bias :]
        if "map" in changed:  # the same line, among the new features
            normal = (*normal[:features], *[0.0] * (lifted_count(name, features) - features))
        yielding["w0"] = (old.w0[0] if old.bias else 0.0, *normal) if bias else normal
    if "hide" in values and look.panels:
        yielding["panels"] = Look.among(values).unhidden(look.panels) or None
    return yielding
