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
    chosen = dict.fromkeys(scene.look.panels or ())
    return tuple(name for name in chosen if not _obstacle(name, scene)) or _default_panels(scene)


def require_panels(names: tuple[str, ...], scene: Scene) -> None:
    """A panel that has just been asked for does not give way."""
    for name in names:
        if obstacle := _obstacle(name, scene):
            raise OptionError("panels", f"cannot include {name}: {obstacle}")


def _obstacle(name: str, scene: Scene) -> str:
    return next(filter(None, map(panel_named(name).obstacle, scene.variants())), "")


def _default_panels(scene: Scene) -> tuple[str, ...]:
    look, names = scene.look, ["data"]
    if not look.compare:
        names.append("angle" if scene.training.chosen_rule.hunts_mistakes else "loss")
    if look.compare or look.text_scale <= LARGE_TYPE:
        names.append("mistakes")
    return tuple(name for name in names if panel_named(name).subject not in look.hidden)
