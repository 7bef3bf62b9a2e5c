"""One file for each panel in the table `PANELS` of scene/look.py. Each names its panel `PANEL`."""

from importlib import import_module

from plaviz.errors import OptionError
from plaviz.picture.panel import Panel
from plaviz.scene.scene import Scene

LARGE_TYPE = 1.2  # past this, the strip would squeeze the panel above it, so it must be asked for


def panel_named(name: str) -> type[Panel]:
    panel: type[Panel] = import_module(f"{__name__}.{name}").PANEL
    return panel


def shown_panels(scene: Scene) -> tuple[str, ...]:
    """The scene's own choice, less any that a later setting has made impossible."""
    obstacles = _obstacles(scene.look.panels, scene) if scene.look.panels else {}
    return tuple(name for name in obstacles if not obstacles[name]) or _default_panels(scene)


def require_panels(names: tuple[str, ...], scene: Scene) -> None:
    """A panel that has just been asked for does not give way."""
    for name, obstacle in _obstacles(names, scene).items():
        if obstacle:
            raise OptionError("panels", f"cannot include {name}: {obstacle}")


def _obstacles(names: tuple[str, ...], scene: Scene) -> dict[str, str]:
    """For each panel, why it cannot show one of the scene's runs, or nothing."""
    variants = scene.variants()  # this may standardize all the points
    return {
        name: next(filter(None, map(panel_named(name).obstacle, variants)), "") for name in names
    }


def _default_panels(scene: Scene) -> tuple[str, ...]:
    look, names = scene.look, ["data"]
    if not look.compare:
        names.append("angle" if scene.training.chosen_rule.hunts_mistakes else "loss")
    if look.compare or look.text_scale <= LARGE_TYPE:
        names.append("mistakes")
    return tuple(name for name in names if panel_named(name).subject not in look.hidden)
