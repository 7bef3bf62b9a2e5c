"""The phrase books in words/, read in one notation.

`<name>` is a slot that notations.toml fills, and so are w·x and a lone w or x. Then the markup of
text.py is read, and last of all the blanks are filled in, so that what fills them is never markup.
A phrase under [when.NAME] replaces the usual one, in a notation that has the section NAME.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from plaviz.scene.scene import Scene
from plaviz.story.notation import Notation
from plaviz.story.text import LONE, LOWERED, Span, Text, parsed, plain

FOLDER = Path(__file__).parent / "words"
SLOT = re.compile(rf"\{{\w+\}}|\[\w+\||<(\w+)>|(w·x)|({LONE.format('wx')}(?![{LOWERED}]))")
AUGMENTED = Notation()


def phrase_book(lang: str) -> dict[str, Any]:
    """A language's own phrases, under keys such as rule.hinge.name."""
    return dict(_flattened(_read(FOLDER / f"{lang}.toml")))


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


class Words:
    def __init__(
        self, lang: str, notation: Notation = AUGMENTED, terms: tuple[tuple[str, str], ...] = ()
    ) -> None:
        """`terms` has the author's translations of titles and names."""
        self.lang, self.notation, self._terms = lang, notation, dict(terms)
        self._phrases = phrase_book("en") | phrase_book(lang)
        for prefix in (f"when.{name}." for name in notation.names):
            own = {key: each for key, each in self._phrases.items() if key.startswith(prefix)}
            self._phrases |= {key.removeprefix(prefix): each for key, each in own.items()}
        self._read = cache(self._in_notation)

    @property
    def focused(self) -> Words:
        return _words(self.lang, self.notation.focused, tuple(self._terms.items()))

    @property
    def in_primal(self) -> Words:
        """For the w that a dual form stands for."""
        names = tuple(name for name in self.notation.names if name != "dual")
        return _words(self.lang, self.notation._replace(names=names), tuple(self._terms.items()))

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def _in_notation(self, phrase: str) -> Text:
        slots = self.notation.slots

        def filled(match: re.Match[str]) -> str:
            name = "score" if match[2] else match[1] or match[3]
            return slots[name] if name else match[0]

        return parsed(SLOT.sub(filled, phrase), slots["normal"])

    def say(self, key: str, /, **values: Text | str | int) -> Text:
        """Fill in the phrase `section.name`. A pair of phrases is singular, then plural, in `n`."""
        phrase = self._phrases[key]
        if isinstance(phrase, list):
            phrase = phrase[values["n"] != 1]
        spans: list[Span] = []
        for span in self._read(phrase):
            value = values[span.text] if span.face == "blank" else (span,)
            if isinstance(value, tuple):
                spans += (part._replace(tone=span.tone) if span.tone else part for part in value)
            else:
                spans.append(Span(value if isinstance(value, str) else f"{value:,}", span.tone))
        return tuple(spans)

    def title(self, text: str | None) -> str:
        """A built-in scene's title, or the default, in this language; any other as translated."""
        if text is None:
            return plain(self.say("header.title"))
        return self._terms.get(text) or str(self._phrases.get(f"titles.{text}", text))

    def heading(self, scene: Scene) -> str:
        """What a list calls a part: its title or, without one, its name."""
        title = scene.look.title
        return self.title(title) if title or (title is None and not scene.is_slide) else scene.name

    def name(self, text: str) -> str:
        """A feature's or a class's."""
        return self._terms.get(text, text)


_words = cache(Words)


def words_for(scene: Scene) -> Words:
    lang = scene.look.lang
    return _words(lang, Notation.of(scene), tuple(scene.telling.terms(lang).items()))
