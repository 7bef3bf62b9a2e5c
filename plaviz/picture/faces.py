"""The faces of type, and where each piece of a label goes."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from plaviz.picture.marks import Label
from plaviz.picture.typeset import Metrics, face_of
from plaviz.story.text import FORMULA, Span, Text

# Each piece is shaped once and reused. A letter, with any accents, is a piece of its own, so that a
# line is exactly as wide as the words that it was wrapped from. Some scripts join their letters.
JOINED = "\u0590-\u1cff\u200c\u200d\ua800-\uabff"
PIECES = re.compile(f"[{JOINED}]+|.[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]*", re.DOTALL)
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
BASELINE = -0.36  # ems from the middle of the capitals


class Face(NamedTuple):
    family: str  # all ship with matplotlib, so a picture looks the same on every machine
    weight: str = "normal"
    style: str = "normal"
    scale: float = 1.0  # STIX is small for its size
    rise: float = 0.0  # of the baseline, in ems


FACES = {
    "regular": Face("STIXGeneral", scale=1.2),
    "bold": Face("STIXGeneral", "bold", scale=1.2),
    "symbol": Face("STIXGeneral", "normal", "italic", 1.2),
    "vector": Face("STIXGeneral", "bold", "italic", 1.2),
    "sub": Face("STIXGeneral", scale=0.85, rise=-0.2),
    "sub symbol": Face("STIXGeneral", "normal", "italic", 0.85, -0.2),
    "sup": Face("STIXGeneral", scale=0.85, rise=0.42),
    FORMULA: Face("STIXGeneral"),
    "sans": Face("DejaVu Sans"),
    "sans bold": Face("DejaVu Sans", "bold"),
}


def pieces(text: str, face: str) -> list[str]:
    return [text] if face == FORMULA or RIGHT_TO_LEFT.search(text) else PIECES.findall(text)


def merged(text: Text, tone: str, face: str) -> list[Span]:
    """The spans with their tones and faces filled in, and like neighbours joined."""
    styles = groupby(text, lambda span: (span.tone or tone, face_of(span, face)))
    return [
        Span((" " if style[1] == FORMULA else "").join(span.text for span in spans), *style)
        for style, spans in styles
    ]


def _in_reading_order(spans: list[Span]) -> list[Span]:
    """In a line that reads from the right, so do its stretches of words and of mathematics."""
    if not any(RIGHT_TO_LEFT.search(span.text) for span in spans):
        return spans
    stretches = groupby(spans, lambda span: bool(RIGHT_TO_LEFT.search(span.text)))
    return [span for stretch in [list(each) for _, each in stretches][::-1] for span in stretch]


def placed(label: Label, metrics: Metrics) -> list[tuple[complex, Span]]:
    """Each span with ink in it, and where its baseline starts, in ems from the label's place."""
    return _placed(label.text, label.tone, label.face, label.lang, metrics)


@lru_cache(maxsize=512)
def _placed(
    text: Text, tone: str, face: str, lang: str, metrics: Metrics
) -> list[tuple[complex, Span]]:
    spans, pen = [], BASELINE * 1j
    for span in _in_reading_order(merged(text, tone, face)):
        if span.text.strip():
            spans.append((pen + 1j * FACES[span.face].rise, span))
        pen += metrics(span.text, span.face, lang)
    return spans
