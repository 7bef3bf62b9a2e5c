"""The settings in force, which every picture states because they change every number."""

from collections.abc import Collection, Sequence

from plaviz.scene.scene import Scene
from plaviz.story.numerals import number, vector
from plaviz.story.story import Story
from plaviz.story.wording import Text, Words, joined

SEPARATOR = "  ·  "


def conditions(scenes: Sequence[Scene], words: Words, without: Collection[str] = ()) -> Text:
    """One line of the settings that all these scenes share."""
    names = [name for name in _worth_stating(scenes) if name not in without]
    texts = [_condition(scenes[0], name, words) for name in names if _is_shared(scenes, name)]
    return joined(texts, SEPARATOR)


def story_conditions(story: Story) -> Text:
    """Where the rule decides some settings for itself, it is named in their place."""
    rule, words = story.runs[0].rule, story.words
    stated = conditions(list(story.variants.values()), words, rule.decides)
    return (
        joined([words.say(f"rule.{rule.name}.name"), stated], SEPARATOR) if rule.decides else stated
    )


def distinction(scene: Scene, scenes: Sequence[Scene], varied: str, words: Words) -> Text:
    """The varied setting, and any other in which `scene` is set apart from the rest."""
    others = [name for name in _worth_stating(scenes) if not _is_shared(scenes, name)]
    names = dict.fromkeys([varied, *others])
    return joined([_condition(scene, name, words) for name in names], SEPARATOR)


def _worth_stating(scenes: Sequence[Scene]) -> list[str]:
    def in_any(name: str) -> bool:
        return any(_value(scene, name) for scene in scenes)

    names = ["order", "tie", "eta", "bias", "w0"]
    if in_any("is_seeded"):
        names.insert(1, "seed")
    if any("rule" in scene.training.chosen() for scene in scenes):
        names.insert(0, "rule")
    extras = ("picks", "max_epochs", "pocket", "patience", "standardize")
    return names + [name for name in extras if in_any(name)]


def _value(scene: Scene, name: str) -> object:
    training = scene.training
    if name == "standardize":
        return scene.data.standardized
    if name == "w0":
        return training.w0 if any(training.w0 or ()) else None
    return None if name == "max_epochs" and not training.in_passes else getattr(training, name)


def _is_shared(scenes: Sequence[Scene], name: str) -> bool:
    return len({_value(scene, name) for scene in scenes}) == 1


def _condition(scene: Scene, name: str, words: Words) -> Text:
    value = _value(scene, name)
    if name == "rule":
        return words.say(f"rule.{value}.name")
    if isinstance(value, bool):
        return words.say(f"setting.{name}_{'on' if value else 'off'}")
    if isinstance(value, str):
        return words.say(f"setting.{name}_{value}")
    if isinstance(value, tuple) and value:
        value = vector(value) if name == "w0" else vector(value, 8)[1:-1]
    elif isinstance(value, float):
        value = number(value)
    text = value if isinstance(value, str | int) else "0" if name == "w0" else "–"
    return words.say(f"setting.{name}", value=text)
