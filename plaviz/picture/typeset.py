"""Measure, wrap and fit styled text."""

import re
from collections.abc import Callable, Iterator

from plaviz.story.wording import Span, Text

Metrics = Callable[[str, str, str], float]  # the width in ems of some text, in a face and language

CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
# A line may break after a space or a Chinese character, but not before closing punctuation.
BREAKABLE = re.compile(rf"(?<= )(?=[^ ])|(?<={CJK.pattern})(?![，。：；、）！？ ])")
LONGEST = 400  # characters; no box could show more


class Typesetter:
    def __init__(self, metrics: Metrics, lang: str) -> None:
        self._metrics, self.lang = metrics, lang

    def width(self, text: Text, size: float, face: str = "regular") -> float:
        return size * sum(self._metrics(span.text, span.face or face, self.lang) for span in text)

    def shortened(self, text: Text, size: float, room: float, face: str = "regular") -> Text:
        """The text, cut with an ellipsis if it is wider than `room`."""
        text = tuple(span._replace(text=span.text[:LONGEST]) for span in text)
        if self.width(text, size, face) <= room + 1e-6:
            return text
        kept: list[Span] = []
        room -= size
        for span in text:
            for count, letter in enumerate(span.text):
                room -= size * self._metrics(letter, span.face or face, self.lang)
                if room < 0:
                    return (*kept, span._replace(text=span.text[:count]), Span("…", span.tone))
            kept.append(span)
        return text

    def wrapped(self, text: Text, size: float, room: float) -> list[Text]:
        if self.width(text, size) <= room:
            return [text]
        lines: list[Text] = [()]
        for word in _words(text):
            if lines[-1] and self.width(lines[-1] + word, size) > room:
                lines.append(())
            lines[-1] += word
        return lines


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
