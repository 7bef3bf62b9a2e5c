"""The classes as people meet them: by name, by colour and, if there are many, by their own w's."""

from plaviz.data.dataset import Dataset
from plaviz.story.text import Text, class_tones, lowered, toned, verbatim
from plaviz.story.wording import Words


def tone_of(data: Dataset, index: int) -> str:
    """That point's."""
    return class_tones(len(data.classes))[int(data.labels[index])]


def class_name(data: Dataset, label: int, words: Words) -> Text:
    """With its y or its subscript, unless the name is no more than that."""
    name = words.name(data.classes[label])
    if subscripts := words.notation.classes:
        return verbatim(name if name == subscripts[label] else f"{name} ({subscripts[label]})")
    y = 1 if label else -1
    shown = words.notation.label(y)
    is_bare = name.replace("−", "-").removesuffix(".0") in (f"{y}", f"{y:+}", shown)
    return verbatim(shown if is_bare else f"{name} ({shown})")


def coloured_name(data: Dataset, label: int, words: Words) -> Text:
    return verbatim(words.name(data.classes[label]), class_tones(len(data.classes))[label])


def in_key_order(data: Dataset, words: Words) -> range:
    """Of two classes with signs, the positive one comes first."""
    return range(len(data.classes)) if words.notation.classes else range(1, -1, -1)


def own_symbol(key: str, label: int, words: Words) -> Text:
    """That class's w, or its bias, with a subscript and in its colour."""
    subscripts = words.notation.classes
    return toned(words.say(key) + lowered(subscripts[label]), class_tones(len(subscripts))[label])
