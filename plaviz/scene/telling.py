"""How an author tells a scene. These keys are in files alone, and are no flags."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from plaviz import limits
from plaviz.data.settings import CLASS_NAMES, NAMES
from plaviz.errors import OptionError
from plaviz.options import PROSE, several
from plaviz.scene.notes import (
    KINDS,
    LANGUAGE_KEYS,
    Note,
    Prose,
    prose_of,
    prose_table,
    read_notes,
    translations,
)
from plaviz.scene.selection import SELECTION, Selection

KEYS = ["note", "updates", "beats"]
NAMING = {"title": PROSE, "names": NAMES, "class_names": CLASS_NAMES}
BEATS = several(KINDS["beat"], 'names of beats, such as ["angle", "turn"]', "", 1)


class Term(NamedTuple):
    """A title or a name, in another language."""

    lang: str
    text: str
    translation: str


@dataclass(frozen=True)
class Telling:
    notes: tuple[Note, ...] = ()
    updates: Selection | None = None  # None tells them all
    beats: tuple[str, ...] | None = None
    text: Prose | None = None  # only a slide has it, though it may be empty
    glossary: tuple[Term, ...] = ()

    @classmethod
    def read(cls, table: Mapping[str, Any], is_slide: bool = False) -> Self:
        others = translations(table, ("title", "text") if is_slide else tuple(NAMING))
        return cls(
            read_notes(table.get("note", [])),
            SELECTION.parse("updates", table["updates"]) if "updates" in table else None,
            BEATS.parse("beats", table["beats"]) if "beats" in table else None,
            prose_of("text", table, others, limits.SLIDE_CHARACTERS) if is_slide else None,
            _glossary(table, others),
        )

    def over(self, source: Telling) -> Self:
        """A part's telling, with whatever it leaves to its source."""
        inherited = (replace(note, is_inherited=True) for note in source.notes)
        return replace(
            self,
            notes=(*inherited, *self.notes),
            updates=self.updates or source.updates,
            beats=self.beats or source.beats,
            glossary=source.glossary + self.glossary,
        )

    def terms(self, lang: str) -> dict[str, str]:
        return {each.text: each.translation for each in self.glossary if each.lang == lang}

    def as_table(self, named: Mapping[str, Any]) -> dict[str, Any]:
        """Its keys. `named` has the title and the names, which it may translate."""
        table: dict[str, Any] = {"updates": str(self.updates)} if self.updates else {}
        table |= {"beats": self.beats} if self.beats else {}
        for lang in LANGUAGE_KEYS.values():
            terms = self.terms(lang)
            for key in (key for key in NAMING if set(_texts(named.get(key, ()))) & set(terms)):
                texts = [terms.get(text, text) for text in _texts(named[key])]
                table.setdefault(lang, {})[key] = texts[0] if key == "title" else texts
        if self.text and self.text.text:
            table |= prose_table("text", self.text, table)
        return table


def _texts(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


def _glossary(table: Mapping[str, Any], others: dict[str, dict[str, Any]]) -> tuple[Term, ...]:
    terms: list[Term] = []
    for lang, values in others.items():
        for key in (key for key in NAMING if key in values):
            texts = _texts(NAMING[key].parse(key, table[key]))
            translated = _texts(NAMING[key].parse(f"{lang}.{key}", values[key]))
            if len(translated) != len(texts):
                raise OptionError(f"{lang}.{key}", f"needs {len(texts)} names, as {key} has")
            terms += (Term(lang, *pair) for pair in zip(texts, translated, strict=True))
    return tuple(terms)
