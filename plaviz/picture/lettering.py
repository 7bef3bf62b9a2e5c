"""Put text in its place: aligned, fitted, and clear of other things."""

import cmath
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from plaviz.picture.geometry import Box, Points, dot
from plaviz.picture.marks import Label, Shape
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import LEAST
from plaviz.picture.typeset import LONGEST, Metrics, Typesetter
from plaviz.story.text import FORMULA, Text, verbatim
from plaviz.story.wording import Words

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST = 0.78  # text shrinks to this share of its size before it is cut
GIVE = 0.6  # paragraphs shrink to this share before a formula is broken, or the least type shrinks
LEADING = 1.34
Paragraph = tuple[Text, float, str]  # with its size and tone
_DIRECTIONS = np.array([cmath.rect(1, math.tau * step / 16) for step in range(16)])


class Lettering(Typesetter):
    def __init__(self, words: Words, metrics: Metrics) -> None:
        super().__init__(metrics, words.lang)
        self.words, self.say = words, words.say

    def speaking(self, words: Words) -> Lettering:
        return Lettering(words, self._metrics)

    def extent(self, text: Text, size: float) -> complex:
        return complex(self.width(text, size) + 8, 1.2 * size)

    def label(
        self,
        text: Text | str,
        at: complex,
        size: float,
        tone: str = "ink",
        align: float = LEFT,
        room: float = math.inf,
        face: str = "regular",
        upright: bool = True,
        role: str = "",
    ) -> Label:
        text = verbatim(text[:LONGEST]) if isinstance(text, str) else text
        width = self.width(text, size, face)
        if width > room:
            size = max(size * max(SMALLEST, room / width), min(size, LEAST))
            text = self.shortened(text, size, room, face)
            width = self.width(text, size, face)
        start = at - align * width * (1 if upright else 1j)
        return Label(text, start, width, size, self.lang, tone, face, upright, align, role)

    def badge(
        self,
        lines: Sequence[Text],
        centre: complex,
        size: float,
        tone: str = "ink",
        room: float = math.inf,
        backing: str = "paper",
        role: str = "",
    ) -> tuple[Shape | Label, ...]:
        """Centred lines on a backing, legible over points and lines."""
        top = centre + 0.6j * size * (len(lines) - 1)
        labels = [
            self.label(text, top - 1.2j * size * n, size, tone, CENTRE, room, role=role)
            for n, text in enumerate(lines)
        ]
        extent = complex(max(label.box.width for label in labels) + 10, 1.2 * size * len(lines) + 2)
        return rounded(Box.around(centre, extent), backing, 6, 0.88, role), *labels

    def paragraphs(
        self,
        texts: Sequence[Paragraph],
        box: Box,
        align: float = LEFT,
        level: float = 0.5,
        gap: float = 0.0,
        face: str = "regular",
    ) -> tuple[Label, ...]:
        """Wrapped, and shrunk until they fit the box.

        `level` is 0 to sit at its bottom, and 1 to hang from its top.
        """
        return sum(self.blocks(texts, box, align, level, gap, face), ())

    def blocks(
        self,
        texts: Sequence[Paragraph],
        box: Box,
        align: float = LEFT,
        level: float = 0.5,
        gap: float = 0.0,
        face: str = "regular",
    ) -> list[tuple[Label, ...]]:
        """The same, with the lines of each paragraph apart."""
        texts = [
            (self.loosened(text, max(size * GIVE, min(size, LEAST)), box.width), size, tone)
            for text, size, tone in texts
        ]
        for shrink in np.arange(1.0, 0.4, -0.04).tolist():
            # The larger type gives way first, and the least only as a last resort.
            sizes = [
                max(size * shrink, min(size, LEAST) * min(shrink / GIVE, 1)) for _, size, _ in texts
            ]
            wrapped = [
                self.wrapped(text, size, box.width, face)
                for (text, _, _), size in zip(texts, sizes, strict=True)
            ]
            lines = [
                (text, size) for each, size in zip(wrapped, sizes, strict=True) for text in each
            ]
            height = sum(size * (LEADING + sum(self.overhang(text))) for text, size in lines)
            height += gap * shrink**2 * (len(texts) - 1)
            if height <= box.height and all(self._holds_formula(box, *each) for each in lines):
                break
        blocks, top = [], box.bottom + height + level * (box.height - height)
        for each, size, (_, _, tone) in zip(wrapped, sizes, texts, strict=True):
            labels = []
            for text in each:
                above, below = self.overhang(text)
                at = complex(box.left + align * box.width, top - (above + LEADING / 2) * size)
                labels.append(self.label(text, at, size, tone, align, box.width + size / 2, face))
                top -= (above + LEADING + below) * size
            blocks.append(tuple(labels))
            top -= gap * shrink**2
        return blocks

    def _holds_formula(self, box: Box, line: Text, size: float) -> bool:
        """A formula's clause cannot be wrapped, so it needs the width."""
        return all(span.face != FORMULA for span in line) or self.width(line, size) <= box.width


def beyond(anchor: complex, direction: complex, extent: complex, gap: float) -> complex:
    """The centre of a label that lies `gap` past `anchor`, in that unit direction."""
    return anchor + direction * (
        gap + dot(extent / 2, complex(abs(direction.real), abs(direction.imag)))
    )


def clear_spot(
    anchors: Sequence[complex],
    extent: complex,
    gap: float,
    bounds: Box,
    obstacles: Points,
    taken: Sequence[Box] = (),
    prefer: complex = 1j,
    further: Sequence[float] = (22,),
) -> complex:
    """The centre at which a label covers least, near one of `anchors`: the earlier, the better."""
    half = extent / 2
    rank, gaps, ways = (
        each.ravel()
        for each in np.meshgrid(range(len(anchors)), np.add(gap, [0, *further]), _DIRECTIONS)
    )
    reach = gaps + half.real * np.abs(ways.real) + half.imag * np.abs(ways.imag)
    wanted = np.array(anchors)[rank] + ways * reach
    x = np.minimum(np.maximum(wanted.real, bounds.left + half.real), bounds.right - half.real)
    y = np.minimum(np.maximum(wanted.imag, bounds.bottom + half.imag), bounds.top - half.imag)
    cost = 0.3 * rank + 0.03 * gaps + 0.04 * np.abs(x + 1j * y - wanted)
    cost -= 0.4 * (ways * prefer.conjugate()).real

    def covers(centres: Points, size: complex) -> Any:
        across = np.abs(centres.real - x[:, None]) < half.real + size.real / 2
        return (across & (np.abs(centres.imag - y[:, None]) < half.imag + size.imag / 2)).sum(1)

    cost += covers(np.append(obstacles, [anchors[0]] * 5), 8 + 8j)
    for box in taken:
        cost += 1000 * covers(np.array([box.centre]), complex(box.width, box.height))
    best = int(cost.argmin())
    return complex(x[best], y[best])
