"""A setting either takes effect or is refused."""

import math
from collections.abc import Collection

from plaviz.data.generate import WIDEST_MARGINS
from plaviz.data.settings import Generation
from plaviz.errors import OptionError, counted, tell
from plaviz.learn.maps import obstacle
from plaviz.learn.rules import RULES, rule_named
from plaviz.learn.settings import Training
from plaviz.scene.look import PARTS, ZERO_ONE
from plaviz.scene.panels import OBSTACLES, is_projected, lifted_features, shown_panels
from plaviz.scene.scene import Scene


def idle_settings(scene: Scene) -> dict[str, str]:
    """Each setting that was chosen but changes nothing in this scene, with the reason."""
    runs, reasons = [each.training for each in scene.variants()], {}
    if not any(run.is_seeded for run in runs):
        other = "; for other points, use --data-seed" if scene.redraw else ""
        reasons["seed"] = f"applies only to --order shuffle, reshuffle and random{other}"
    if not any(run.in_passes for run in runs):
        reasons["max_epochs"] = (
            f"needs passes over the points, and --order {runs[0].order} makes none; "
            "use --order cycle, shuffle or reshuffle, or --max-updates"
        )
    if all(run.max_epochs for run in runs):
        reasons["descent_epochs"] = "applies only without --max-epochs"
    for name in ("tol", "descent_epochs"):
        if not any(name in run.chosen_rule.own_settings for run in runs):
            users = [rule for rule in RULES if name in rule_named(rule).own_settings]
            reasons[name] = f"applies only to --rule {', '.join(users)}"
    for name, kernel in (("degree", "poly"), ("gamma", "rbf")):
        if not any(run.kernel == kernel for run in runs):
            reasons[name] = f"applies only to --kernel {kernel}"
    if all(run.makes_every_pass for run in runs):
        reasons.setdefault("tol", "ends no run with --average, which makes all of --max-epochs")
    reasons |= _idle_in_picture(scene)
    if (compare := scene.look.compare) and compare.name in reasons:
        reasons["compare"] = f"repeats one run, as {compare.name} {reasons[compare.name]}"
    chosen = scene.training.chosen() | scene.look.chosen()
    return {name: reason for name, reason in reasons.items() if name in chosen}


def _idle_in_picture(scene: Scene) -> dict[str, str]:
    look, features, panels, reasons = scene.look, scene.data.features, shown_panels(scene), {}
    for name, needed in (("view", 2), ("grid", 2), ("camera", 3)):
        if features != needed:
            reasons[name] = f"applies only to {needed} features, not {features}"
    if "data" not in panels:
        if look.hidden & set(PARTS) and "space" not in panels:
            reasons["hide"] = "names a part of the data panel; add that to --panels"
        for name in ("view", "grid", "camera", "svm", "show_target"):
            reasons[name] = "applies only to the data panel; add it to --panels"
    rises_to = lifted_features(scene) if scene.training.is_mapped else features + 1
    if "space" in panels and rises_to == 3:
        del reasons["camera"]
    elif features == 3 and is_projected(scene.training, scene.data):
        reasons["camera"] = "turns a plane among three features, and here they are projected"
    if "image" not in panels and look.image:
        reasons["image"] = (
            f"needs the image panel: {OBSTACLES['image'](scene) or 'add it to --panels'}"
        )
    if ZERO_ONE in look.notation and scene.training.multiclass:
        reasons["notation"] = f"cannot be {ZERO_ONE} with --multiclass, where labels are classes"
    if "proof" not in panels:
        reasons["unit_ball"] = "applies only to the proof panel; add it to --panels"
    if look.compare:
        reasons["scan"] = "follows one run; use --compare none"
    elif not scene.training.has_visits:
        reasons["scan"] = "needs an order that visits the points in turn, and random does not"
    elif scene.training.chosen_rule.takes_all:
        reasons["scan"] = "stops at one point after another, and the batch rule takes all at once"
    return reasons


def idle_in_generation(settings: Generation, has_test_file: bool) -> dict[str, str]:
    reasons = {}
    if (shape := settings.generate) != "linear":
        reasons["through_origin"] = "applies only to --generate linear"
    if shape not in ("linear", "ring"):
        reasons["dimension"] = "applies only to --generate linear and ring"
    if shape == "digits":
        reasons["margin"] = "does not apply to digits"
    elif settings.margin > (widest := WIDEST_MARGINS.get(shape or "", 1)):
        reasons["margin"] = f"cannot be over {widest} for --generate {shape}"
    if not round(settings.noise * max(settings.points, settings.test_points)):
        reasons["noise"] = f"flips none of {settings.points} labels; raise it, or --points"
    if has_test_file:
        reasons["test_points"] = "and --test both give the test points; give one of them"
    return {name: reason for name, reason in reasons.items() if name in settings.chosen()}


def require_fit(scene: Scene) -> None:
    """The settings that depend on the points' shape."""
    if (image := scene.look.image) and (pixels := math.prod(image)) != scene.data.features:
        features = counted(scene.data.features, "feature")
        raise OptionError("image", f"has {pixels:,} pixels, but the points have {features}")
    if reason := obstacle(scene.training.map, scene.data):
        raise OptionError("map", f"cannot be {scene.training.map}: {reason}")


def require_effect(scene: Scene, given: Collection[str]) -> None:
    require_fit(scene)
    for name, reason in idle_settings(scene).items():
        if name == "seed" and {"seed", "order"} <= set(given):
            # One seed for a loop over all the orders misleads nobody.
            tell(f"--order {scene.training.order} has no use for the seed")
        elif name in given:
            raise OptionError(name, reason)
    if "title" in given and scene.look.title and "header" in scene.look.hidden:
        tell("the header is left out, so the title is not drawn")
    if compare := scene.look.compare:
        _require_in_every_run(scene, [name for name in Training.option_names() if name in given])
        if compare.name in given:
            raise OptionError(compare.name, "is also varied by --compare; give one of them")


def require_possible(scene: Scene) -> None:
    if ZERO_ONE in scene.look.notation:
        for rule in (each.training.chosen_rule for each in scene.variants()):
            if not rule.hunts_mistakes:
                reason = f"cannot be {ZERO_ONE} with the {rule.name} rule, which needs labels ±1"
                raise OptionError("notation", reason)
    for name in ("svm", "show_target"):
        if getattr(scene.look, name) and scene.data.features > 3:
            raise OptionError(name, "needs 1 to 3 features to draw in; choose some with --features")
    for training in (each.training for each in scene.variants()):
        if scene.look.svm and not training.is_one_vector:
            raise OptionError("svm", "needs one w; leave out --kernel and --multiclass")
        if scene.look.svm and training.is_mapped and scene.data.features > 2:
            raise OptionError("svm", "needs 1 or 2 features to draw a curve in")
        if scene.look.show_target and not training.is_plain:
            raise OptionError("show_target", "needs a plain w: no --map, --kernel or --multiclass")
    if scene.look.show_target and scene.data.target is None:
        advice = "needs points generated from a line, as in the scene random"
        raise OptionError("show_target", advice)


def _require_in_every_run(scene: Scene, names: list[str]) -> None:
    compare = scene.look.compare
    assert compare
    for variant, text in zip(scene.variants(), compare.texts, strict=True):
        for name in names:
            is_resized = name == "w0" and compare.name in ("bias", "map")
            differs = getattr(variant.training, name) != getattr(scene.training, name)
            if differs and name != compare.name and not is_resized:
                raise OptionError(
                    name,
                    f"cannot hold in the compared run with {compare.name}={text}; "
                    "leave it out, or change --compare (to none, for one run)",
                )
