"""The phrase books in words/, and the styled text that they make.

In a phrase, a lone letter such as w or η is set as mathematics, `[tone|...]` takes the colour of
that meaning, and `{name}` is filled in. What is filled in is never read as markup.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from plaviz.errors import printable

FOLDER = Path(__file__).parent / "words"
MARKUP = re.compile(r"(\[\w+\|[^\]]*\])")
TOKEN = re.compile(r"(\{\w+\}|[ηρθ]|(?<![A-Za-z’'])[wxuyftR](?![A-Za-z’']))")
HAIR = "\u200a"  # a hair space keeps a dot clear of slanted letters
VECTORS = {"w": "w", "x": "point", "u": "best"}  # each has a tone of its own


class Span(NamedTuple):
    text: str
    tone: str = ""  # a colour of the theme; empty for the surrounding one
    face: str = ""  # vector, symbol, or empty for the surrounding one


Text = tuple[Span, ...]


def verbatim(text: str, tone: str = "") -> Text:
    return (Span(printable(text), tone),)


def plain(text: Text) -> str:
    return "".join(span.text for span in text).replace(HAIR, "")


def joined(texts: list[Text], separator: str) -> Text:
    return tuple(span for text in texts for span in (Span(separator), *text))[1:]


def about_class(text: Text, y: int) -> Text:
    """Give x the colour of its class."""
    tone = "positive" if y > 0 else "negative"
    return tuple(span._replace(tone=tone) if span.tone == "point" else span for span in text)


@cache
def _parse(phrase: str) -> Text:
    spans = []
    for index, piece in enumerate(MARKUP.split(phrase)):
        tone, body = piece[1:-1].split("|", 1) if index % 2 else ("", piece)
        for position, token in enumerate(TOKEN.split(body)):
            if position % 2 == 0:
                spans.append(Span(token.replace("·", f"{HAIR}·{HAIR}"), tone))
            elif token.startswith("{"):
                spans.append(Span(token[1:-1], tone, "blank"))
            else:
                face = "vector" if token in VECTORS else "symbol"
                spans.append(Span(token, tone or VECTORS.get(token, ""), face))
    return tuple(span for span in spans if span.text)


def phrase_book(lang: str) -> dict[str, Any]:
    """A language's own phrases, under keys such as rule.hinge.name."""
    return dict(_flattened(tomllib.loads((FOLDER / f"{lang}.toml").read_text("utf-8"))))


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


class Words:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._phrases = phrase_book("en") | phrase_book(lang)

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def say(self, key: str, /, **values: Text | str | int) -> Text:
        """Fill in the phrase `section.name`. A pair of phrases is singular, then plural, in `n`."""
        phrase = self._phrases[key]
        if isinstance(phrase, list):
            phrase = phrase[values["n"] != 1]
        spans: list[Span] = []
        for span in _parse(phrase):
            value = values[span.text] if span.face == "blank" else (span,)
            if isinstance(value, tuple):
                spans += (part._replace(tone=span.tone) if span.tone else part for part in value)
            else:
                spans.append(Span(value if isinstance(value, str) else f"{value:,}", span.tone))
        return tuple(spans)

    def title(self, text: str | None) -> str:
        """A built-in scene's title, or the default, in this language; any other text as it is."""
        if text is None:
            return plain(self.say("header.title"))
        return str(self._phrases.get(f"titles.{text}", text))


words_for = cache(Words)
