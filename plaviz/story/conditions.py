"""The settings in force, which every picture states because they change every number."""

from collections.abc import Collection, Sequence

import numpy as np

from plaviz.scene.scene import Scene
from plaviz.story.formulas import weights
from plaviz.story.numerals import number, vector
from plaviz.story.story import Story
from plaviz.story.text import Text, joined
from plaviz.story.wording import words_for

SEPARATOR = "  ·  "


def _shared(scenes: Sequence[Scene], without: Collection[str]) -> list[Text]:
    names = [name for name in _worth_stating(scenes) if name not in without]
    return [_condition(scenes[0], name) for name in names if _is_shared(scenes, name)]


def conditions(scenes: Sequence[Scene], without: Collection[str] = ()) -> Text:
    """One line of the settings that all these scenes share."""
    return joined(_shared(scenes, without), SEPARATOR)


def story_conditions(story: Story) -> list[Text]:
    """Where the rule decides some settings for itself, it is named in their place."""
    rule = story.runs[0].rule
    name = [story.words.say(f"rule.{rule.name}.name")] if rule.decides else []
    return name + _shared(list(story.variants.values()), rule.decides)


def distinction(scene: Scene, scenes: Sequence[Scene], varied: str) -> Text:
    """The varied setting, and any other in which `scene` is set apart from the rest."""
    others = [name for name in _worth_stating(scenes) if not _is_shared(scenes, name)]
    names = dict.fromkeys([varied, *others])
    return joined([_condition(scene, name) for name in names], SEPARATOR)


def _worth_stating(scenes: Sequence[Scene]) -> list[str]:
    def in_any(name: str) -> bool:
        return any(_value(scene, name) for scene in scenes)

    names = ["order", "tie", "eta", "bias", "w0"]
    if in_any("is_seeded"):
        names.insert(1, "seed")
    if any("rule" in scene.training.chosen() for scene in scenes):
        names.insert(0, "rule")
    models = [name for name in ("map", "kernel", "degree", "gamma", "multiclass") if in_any(name)]
    extras = ("picks", "max_epochs", "pocket", "average", "patience", "standardize")
    return models + names + [name for name in extras if in_any(name)]


def _value(scene: Scene, name: str) -> object:
    training = scene.training
    if name == "standardize":
        return scene.data.standardized
    if name in ("map", "kernel"):
        return training.chosen().get(name)
    if name in ("degree", "gamma"):
        is_used = training.kernel == ("poly" if name == "degree" else "rbf")
        return getattr(training, name) if is_used else None
    if name == "w0":
        return training.w0 if any(training.w0 or ()) else None
    return None if name == "max_epochs" and not training.in_passes else getattr(training, name)


def _is_shared(scenes: Sequence[Scene], name: str) -> bool:
    return len({_value(scene, name) for scene in scenes}) == 1


def _condition(scene: Scene, name: str) -> Text:
    value, words = _value(scene, name), words_for(scene)
    if name == "rule":
        return words.say(f"rule.{value}.name")
    if name == "bias":
        is_threshold = words.notation.has_threshold
        return words.say(f"setting.bias_{'threshold' if is_threshold else words.notation.place}")
    if name == "w0":
        start = weights(np.array(value), words) if value else words.say("math.zero")
        if value and scene.training.multiclass:  # too long to write out
            return words.say("setting.w0_given")
        return words.say("setting.w0", value=start)
    if isinstance(value, bool):
        return words.say(f"setting.{name}_{'on' if value else 'off'}")
    if isinstance(value, str) or name in ("map", "kernel"):
        return words.say(f"setting.{name}_{value or 'none'}")
    if isinstance(value, tuple) and value:
        value = vector(value, 8)[1:-1]
    elif isinstance(value, float):
        value = number(value)
    text = value if isinstance(value, str | int) else "–"
    return words.say(f"setting.{name}", value=text)
