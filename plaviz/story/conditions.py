"""The settings in force, which every picture states because they change every number."""

from plaviz.scene.scene import Scene
from plaviz.story.numerals import number, vector
from plaviz.story.wording import Text, Words, joined


def conditions(scene: Scene, words: Words, varied: str | None = None, own: bool = False) -> Text:
    """One line of settings, without the one that is `varied` between compared runs."""
    settings = scene.training
    names = ["order", "tie", "eta", "bias", "w0"]
    if settings.rule != "perceptron":
        names.insert(0, "rule")
    if settings.order in ("shuffle", "random") or varied == "order":
        names.insert(names.index("order") + 1, "seed")
    names += [name for name in ("picks", "pocket", "patience") if getattr(settings, name)]
    names += ["standardize"] * scene.data.standardized
    if own:
        names = [name for name in names if name not in ("rule", "order", "seed", "eta", "picks")]
    texts = [condition(scene, name, words) for name in names if name != varied]
    return joined([words.say("setting.own")] * own + texts, "  ·  ")


def condition(scene: Scene, name: str, words: Words) -> Text:
    value = scene.data.standardized if name == "standardize" else getattr(scene.training, name)
    if isinstance(value, bool):
        return words.say(f"setting.{name}_{'on' if value else 'off'}")
    if name in ("rule", "order", "tie"):
        return words.say(f"setting.{name}_{value}")
    if name == "w0":
        value = vector(value) if value and any(value) else "0"
    elif name == "picks":
        value = vector(value, 8)[1:-1]
    return words.say(f"setting.{name}", value=number(value) if isinstance(value, float) else value)
