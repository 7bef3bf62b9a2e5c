"""Measure, wrap and fit styled text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from plaviz.draw.fonts import CJK, advance
from plaviz.story.wording import Span, Text

# Words and single digits are shaped once and reused, so a changing number costs no new layout.
PIECES = re.compile(r"[0-9 ]|[^0-9 ]+")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
# A line may break after a space or a Chinese character, but not before closing punctuation.
BREAKABLE = re.compile(rf"(?<= )(?=[^ ])|(?<={CJK.pattern})(?![，。：；、）！？ ])")
LONGEST = 400  # characters; no box could show more


def pieces(text: str) -> list[str]:
    return [text] if RIGHT_TO_LEFT.search(text) else PIECES.findall(text)


@lru_cache(maxsize=4096)
def span_width(text: str, face: str, lang: str) -> float:
    return sum(advance(piece, face, lang) for piece in pieces(text))


def width(text: Text, size: float, lang: str, face: str = "regular") -> float:
    return size * sum(span_width(span.text, span.face or face, lang) for span in text)


def shortened(text: Text, size: float, room: float, lang: str, face: str = "regular") -> Text:
    """The text, cut with an ellipsis if it is wider than `room`."""
    text = tuple(span._replace(text=span.text[:LONGEST]) for span in text)
    if width(text, size, lang, face) <= room + 1e-6:
        return text
    kept: list[Span] = []
    room -= size
    for span in text:
        for count, letter in enumerate(span.text):
            room -= size * advance(letter, span.face or face, lang)
            if room < 0:
                return (*kept, span._replace(text=span.text[:count]), Span("…", span.tone))
        kept.append(span)
    return text


def _words(text: Text) -> Iterator[Text]:
    whole = "".join(span.text for span in text)
    breaks = {match.start() for match in BREAKABLE.finditer(whole)}
    word: list[Span] = []
    offset = 0
    for span in text:
        start = 0
        for position in range(len(span.text)):
            if offset + position in breaks:
                yield (*word, span._replace(text=span.text[start:position]))
                word, start = [], position
        word.append(span._replace(text=span.text[start:]))
        offset += len(span.text)
    yield tuple(word)


def wrapped(text: Text, size: float, room: float, lang: str, face: str = "regular") -> list[Text]:
    if width(text, size, lang, face) <= room:
        return [text]
    lines: list[Text] = [()]
    for word in _words(text):
        if lines[-1] and width(lines[-1] + word, size, lang, face) > room:
            lines.append(())
        lines[-1] += word
    return lines
