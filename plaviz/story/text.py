"""Styled text, and the markup that makes it.

A lone letter such as w or η is set as mathematics, and ₀ or ² as a real subscript or power. The
dot of an inner product is heavy, and * puts a scalar beside what it multiplies. `[tone|...]` takes
the colour of that meaning, and `{name}` is a blank.
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from plaviz.errors import printable
from plaviz.story import tex

LOWERED, RAISED = "₀₁₂₃₄₅₆₇₈₉ᵢⱼ", "⁰²³⁽⁾"
SCRIPTS = {"sub": (LOWERED, "0123456789ij"), "sup": (RAISED, "023()")}
LONE = r"(?<![A-Za-z’'-])[{}](?![A-Za-z’'])"
MARKUP = re.compile(r"(\[\w+\|[^\]]*\])")
TOKEN = re.compile(
    rf"(\{{\w+\}}|[αηρθγσφŷ·*]|{LONE.format('wxuvszybftrKR')}|[{LOWERED}]+|[{RAISED}]+)"
)


class Span(NamedTuple):
    text: str
    tone: str = ""  # a colour of the theme; empty for the surrounding one
    face: str = ""  # such as vector, symbol or sub; empty for the surrounding one


Text = tuple[Span, ...]
HAIR = Span("\u200a", face="sans")  # a hair space keeps slanted letters apart
FORMULA = "formula"  # the face of a span that holds TeX
BREAK = Span("\n")  # between two paragraphs


def verbatim(text: str, tone: str = "") -> Text:
    return (Span(printable(text), tone),)


def plain(text: Text) -> str:
    return "".join(map(_as_typed, text)).replace(HAIR.text, "")


def _as_typed(span: Span) -> str:
    if span.face == FORMULA:
        return tex.readable(span.text)
    small, full = SCRIPTS.get(span.face.split(" ")[0], ("", ""))
    if small and not set(span.text) <= set(full):  # Unicode has few small letters
        return ("_" if small is LOWERED else "^") + span.text
    return span.text.translate(str.maketrans(full, small))


def joined(texts: list[Text], separator: str) -> Text:
    return tuple(span for text in texts for span in (Span(separator), *text))[1:]


def as_paragraphs(texts: list[Text]) -> Text:
    return joined(texts, BREAK.text)


def paragraphs_in(text: Text) -> list[Text]:
    groups = groupby(text, BREAK.__eq__)
    return [tuple(spans) for is_break, spans in groups if not is_break] or [()]


def class_tones(count: int) -> tuple[str, ...]:
    """The colour of each class, which also names its marker."""
    return ("negative", "positive") if count == 2 else tuple(f"class{n + 1}" for n in range(count))


def about_class(text: Text, tone: str) -> Text:
    """Give x the colour of its class."""
    return tuple(span._replace(tone=tone) if span.tone == "point" else span for span in text)


def toned(text: Text, tone: str) -> Text:
    return tuple(span._replace(tone=tone) for span in text)


def subscripted(letter: str, number: int) -> Text:
    return Span(letter, "", "symbol"), Span(str(number), "", "sub")


def lowered(text: str) -> Text:
    return (Span(text, "", "sub"),)


@lru_cache(maxsize=4096)
def parsed(markup: str, weights: str = "w") -> Text:
    """`weights` is the letter that stands for those."""
    vectors = {weights: "w", "v": "w", "x": "point", "z": "", "s": "mistake", "u": "best"}  # tones
    spans = []
    for index, piece in enumerate(MARKUP.split(markup)):
        tone, body = piece[1:-1].split("|", 1) if index % 2 else ("", piece)
        tokens = TOKEN.split(body)
        for position, token in enumerate(tokens):
            is_component = "".join(tokens[position + 1 :]).startswith(tuple(LOWERED))
            if position % 2 == 0:
                spans.append(Span(token, tone))
            elif token in "·*":
                spans += [HAIR, Span(token, tone, "bold"), HAIR] if token == "·" else [HAIR]
            elif token in vectors and not is_component:
                spans.append(Span(token, tone or vectors[token], "vector"))
            else:
                spans.append(_special(token)._replace(tone=tone))
    return tuple(span for span in spans if span.text)


def _special(token: str) -> Span:
    if token.startswith("{"):
        return Span(token[1:-1], face="blank")
    for face, (small, full) in SCRIPTS.items():
        if token[0] in small:
            text = token.translate(str.maketrans(small, full))
            return Span(text, face=f"{face} symbol" if text.isalpha() else face)
    return Span(token, face="symbol")
