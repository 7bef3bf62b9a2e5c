"""Measure, wrap and fit styled text."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from plaviz.story.tex import clauses
from plaviz.story.text import FORMULA, Span, Text, joined, plain

Metrics = Callable[[str, str, str], float]  # the width in ems of some text, in a face and language
ABOVE, BELOW = "above", "below"  # as faces, these ask how far a formula reaches from its baseline

CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
STACKED = re.compile("[\u1ea0-\u1fff]|[\u0300-\u036f]{2}")  # two accents, as in Vietnamese
# Where a line may break. Each is used only within a piece that the one before leaves too wide.
BREAKS = (
    re.compile("(?<= {5})(?=[^ ])"),  # the gap between two statements
    # After a space or a Chinese character; not before closing punctuation, nor within a formula.
    re.compile(
        r"(?<= )(?<![=<>≈≤+−×] )(?![=<>≈≤+−×·] |[-−+\d.e…, ]{1,60}\)|[θ0b]{1,2}\))(?=[^ ])"
        rf"|(?<={CJK.pattern})(?![，。：；、）！？” ])"
    ),
    re.compile(r"(?<= )(?=[=<>≈≤] )"),
    re.compile(r"(?<= )(?=[+−] )"),
    re.compile(r"(?<= )(?=[^ ])"),
    re.compile("(?<![เ-ไ])(?=[ก-ฮเ-ไ])"),  # Thai puts no space between words
)
TALL = re.compile(r"\\(d?frac|sum|prod|int|binom)")
LONGEST = 400  # characters; no box could show more


def face_of(span: Span, face: str) -> str:
    """Chinese is set without serifs. So are stacked accents, which STIX prints over each other."""
    text = span.text
    if text.isascii() or span.face == FORMULA or not (CJK.search(text) or STACKED.search(text)):
        return span.face or face
    return "sans bold" if face == "bold" else "sans"


class Typesetter:
    def __init__(self, metrics: Metrics, lang: str) -> None:
        self._metrics, self.lang = metrics, lang

    def width(self, text: Text, size: float, face: str = "regular") -> float:
        return size * sum(self._metrics(span.text, face_of(span, face), self.lang) for span in text)

    def overhang(self, text: Text) -> tuple[float, float]:
        """The ems by which its formulas reach above and below a line of plain text."""
        formulas = [span.text for span in text if span.face == FORMULA]
        above, below = (
            max((self._metrics(each, way, self.lang) - usual for each in formulas), default=0)
            for way, usual in ((ABOVE, 1.0), (BELOW, 0.34))
        )
        return max(above, 0), max(below, 0)

    def shortened(self, text: Text, size: float, room: float, face: str = "regular") -> Text:
        """The text, cut with an ellipsis if it is wider than `room`."""
        text = tuple(
            span if span.face == FORMULA else span._replace(text=span.text[:LONGEST])
            for span in text
        )
        if self.width(text, size, face) <= room + 1e-6:
            return text
        kept: list[Span] = []
        room -= size
        for span in text:
            for count, letter in enumerate([span.text] if span.face == FORMULA else span.text):
                room -= size * self._metrics(letter, face_of(span, face), self.lang)
                if room < 0:
                    return (*kept, *_part(span, 0, count), Span("…", span.tone))
            kept.append(span)
        return text

    def loosened(self, text: Text, size: float, room: float) -> Text:
        """With spaces to break at, in each formula that is wider than `room`."""
        spans: list[Span] = []
        for span in text:
            if span.face == FORMULA and self.width((span,), size) > room:
                spans += joined([(span._replace(text=each),) for each in clauses(span.text)], " ")
            else:
                spans.append(span)
        return tuple(spans)

    def wrapped(self, text: Text, size: float, room: float, face: str = "regular") -> list[Text]:
        if self.width(text, size, face) <= room:
            return [text]
        return list(_lines(self._metrics, self.lang, text, size, room, face))

    def _broken(self, text: Text, size: float, room: float, face: str) -> list[Text]:
        text = tuple(  # so that the plainer words of such a sentence keep its face
            span._replace(face=face_of(span, face)) if STACKED.search(span.text) else span
            for span in text
        )
        lines: list[Text] = [()]
        for word in self._pieces(text, size, room, face):
            if lines[-1] and self.width(lines[-1] + word, size, face) > room:
                lines.append(())
            lines[-1] += word
        return lines

    def _pieces(self, text: Text, size: float, room: float, face: str, tier: int = 0) -> list[Text]:
        if tier == len(BREAKS) or self.width(text, size, face) <= room:
            return [text]
        words = _split(text, BREAKS[tier])
        return [each for word in words for each in self._pieces(word, size, room, face, tier + 1)]


@lru_cache(maxsize=256)  # under a drag, the same words are set again in each new picture
def _lines(
    metrics: Metrics, lang: str, text: Text, size: float, room: float, face: str
) -> list[Text]:
    return Typesetter(metrics, lang)._broken(text, size, room, face)


def _rough_width(text: str, face: str, lang: str) -> float:
    if face in (ABOVE, BELOW):
        return (1.5 if face == ABOVE else 1.0) * bool(TALL.search(text))
    text = plain((Span(text, face=face),)) if face == FORMULA else text
    return 0.52 * (len(text) + len(CJK.findall(text)))


ROUGH = Typesetter(_rough_width, "")  # the layout has no fonts, so this allows generously


def _part(span: Span, start: int, stop: int) -> Text:
    """A formula is there whole, or not at all."""
    if span.face == FORMULA:
        return (span,) if start < stop else ()
    return (span._replace(text=span.text[start:stop]),)


def _split(text: Text, pattern: re.Pattern[str]) -> Iterator[Text]:
    letters = ["x" if span.face == FORMULA else span.text for span in text]
    breaks = {match.start() for match in pattern.finditer("".join(letters))}
    word: list[Span] = []
    offset = 0
    for span, length in zip(text, map(len, letters), strict=True):
        start = 0
        for position in range(length):
            if offset + position in breaks:
                yield (*word, *_part(span, start, position))
                word, start = [], position
        word += _part(span, start, length)
        offset += length
    yield tuple(word)
