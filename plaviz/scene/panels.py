"""Which panels a scene shows. The picture draws them, and the captions speak of them alone."""

from collections.abc import Callable

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset
from plaviz.errors import OptionError
from plaviz.learn.maps import lifted_count
from plaviz.learn.settings import Training
from plaviz.scene.scene import Scene

LARGE_TYPE = 1.2  # past this, the strip would squeeze the panel above it, so it must be asked for
MOST_STRETCH = 3.0  # how much wider equal axes may make a range than the data needs
MOST_DRAWN_FEATURES = 3  # more are shown as a projection


def lifted_features(scene: Scene) -> int:
    return lifted_count(scene.training.map, scene.data.features)


def _needs_one_w(scene: Scene) -> str:
    if scene.training.is_dual:
        return "a kernel keeps an α for each point in place of w; use the alpha panel"
    return "there is a w for each class; use the scores panel" if scene.training.multiclass else ""


def _needs_a_kernel(scene: Scene) -> str:
    return "" if scene.training.is_dual else "it needs --kernel"


def _needs_a_small_gram_matrix(scene: Scene) -> str:
    is_large = len(scene.data) > limits.GRAM_PANEL_POINTS
    reason = f"it shows up to {limits.GRAM_PANEL_POINTS} points, not {len(scene.data):,}"
    return _needs_a_kernel(scene) or reason * is_large


def _needs_many_classes(scene: Scene) -> str:
    return "" if scene.training.multiclass else "it needs --multiclass"


def _needs_pixels(scene: Scene) -> str:
    if scene.training.is_dual or scene.training.is_mapped:
        return "with --map or --kernel, w is no picture, as it has no one weight for each pixel"
    return "" if scene.look.image else "it needs --image WxH"


def _needs_two_weights(scene: Scene) -> str:
    if obstacle := _needs_one_w(scene):
        return obstacle
    if (components := lifted_features(scene) + scene.training.bias) == 2:
        return ""
    return (
        f"w has {components} components, not 2; use two features with --no-bias, or one with a bias"
    )


def _needs_the_perceptron(scene: Scene) -> str:
    is_covered = scene.training.chosen_rule.has_guarantee
    return "" if is_covered else "the proof holds only for --rule perceptron"


def _needs_passes(scene: Scene) -> str:
    training = scene.training
    return "" if training.in_passes else f"--order {training.order} makes no passes"


def _needs_room_to_rise(scene: Scene) -> str:
    if not scene.training.is_one_vector:
        return "it shows one w among lifted points, so it needs two classes and no kernel"
    if scene.training.is_mapped:
        count = lifted_features(scene)
        return f"the map makes {count} features, and it draws 3" * (count > MOST_DRAWN_FEATURES)
    if scene.training.bias and scene.data.features < MOST_DRAWN_FEATURES:
        return ""
    return "it lifts the points by the bias's 1, so it needs a bias, and one or two features"


# Each says why that panel cannot show a scene, or nothing if it can.
OBSTACLES: dict[str, Callable[[Scene], str]] = {
    "weights": _needs_two_weights,
    "proof": _needs_the_perceptron,
    "passes": _needs_passes,
    "space": _needs_room_to_rise,
    "neuron": _needs_one_w,
    "bars": _needs_one_w,
    "alpha": _needs_a_kernel,
    "gram": _needs_a_small_gram_matrix,
    "scores": _needs_many_classes,
    "image": _needs_pixels,
}


def shown_panels(scene: Scene) -> tuple[str, ...]:
    """The scene's own choice, less any that a later setting has made impossible."""
    if scene.is_slide:
        return ("slide",)
    obstacles = _obstacles(scene.look.panels, scene) if scene.look.panels else {}
    return tuple(name for name in obstacles if not obstacles[name]) or _default_panels(scene)


def require_panels(names: tuple[str, ...], scene: Scene) -> None:
    """A panel that has just been asked for does not give way."""
    for name, obstacle in _obstacles(names, scene).items():
        if obstacle:
            raise OptionError("panels", f"cannot include {name}: {obstacle}")


def _obstacles(names: tuple[str, ...], scene: Scene) -> dict[str, str]:
    variants = scene.variants()  # this may standardize all the points
    return {
        name: next(filter(None, map(OBSTACLES[name], variants)), "") if name in OBSTACLES else ""
        for name in names
    }


def can_show(name: str, scene: Scene) -> bool:
    return not _obstacles((name,), scene)[name]


def _default_panels(scene: Scene) -> tuple[str, ...]:
    look, training = scene.look, scene.training
    names = ["image" if look.image and can_show("image", scene) else "data"]
    if scene.scans:
        names += ["code", "table"]
    elif not look.compare:
        if not training.chosen_rule.hunts_mistakes:
            names.append("loss")
        elif training.is_mapped and can_show("space", scene):
            names.append("space")
        elif not has_true_plane(scene):
            names.append("angle")
        if names[0] == "data" and not training.is_one_vector:
            names.append("alpha" if training.is_dual else "scores")
        elif names[0] == "data" and scene.data.features > MOST_DRAWN_FEATURES:
            names.append("bars")
    has_room = look.text_scale <= LARGE_TYPE and not {"alpha", "scores"} & set(names)
    if look.compare or has_room:
        names.append("passes" if scene.scans and scene.training.in_passes else "mistakes")
    return look.unhidden(names)


def is_projected(training: Training, data: Dataset) -> bool:
    """Only one flat boundary can be drawn among three features."""
    return data.features > MOST_DRAWN_FEATURES - (not training.is_flat)


def has_true_plane(scene: Scene) -> bool:
    """Whether the data panel is the plane of w and x, at one scale, with room for their sum."""
    X, look, view = scene.data.X, scene.look, scene.look.view
    if scene.training.bias or scene.data.features != 2 or look.compare:
        return False
    if not scene.training.is_plain or scene.training.chosen_rule.takes_all:
        return False
    if scene.training.chosen_rule.aim or "proof" in (look.panels or ()):
        return False  # the lines at ±1, or R and ρ, take that room
    if view is None:
        return _is_squarish(*(X.max(axis=0, initial=0) - X.min(axis=0, initial=0)))
    return view[0] < 0 < view[1] and view[2] < 0 < view[3] and _is_squarish(*np.diff(view)[::2])


def has_true_lift(scene: Scene) -> bool:
    """The same for the space panel, where one feature and the bias's 1 make a plane."""
    is_one_push = scene.training.is_plain and not scene.training.chosen_rule.takes_all
    return scene.data.features == 1 and is_one_push and not scene.look.compare


def _is_squarish(width: float, height: float) -> bool:
    return bool(max(width, height) <= MOST_STRETCH * min(width, height))


def shows_sum(scene: Scene, panels: tuple[str, ...]) -> bool:
    """Whether the angle between w and x, and their sum, are drawn anywhere."""
    in_plane = ("data" in panels and has_true_plane(scene)) or (
        "space" in panels and has_true_lift(scene)
    )
    return "angle" in panels or (in_plane and not scene.look.hidden & {"w", "mistakes"})


def shows_boundary(scene: Scene, panels: tuple[str, ...]) -> bool:
    return bool({"data", "space"} & set(panels)) and "line" not in scene.look.hidden
