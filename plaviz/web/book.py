"""Marks as tables of numbers, in which nothing stands twice. page/painter.js reads them.

A tile lists layers, a layer places figures, and a figure is a style with rows of numbers.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from plaviz.picture import faces
from plaviz.picture.geometry import Points
from plaviz.picture.markers import OUTLINES
from plaviz.picture.marks import LEVELS, Dots, Image, Label, Layer, Mark, Shape, Tile
from plaviz.picture.theme import THEMES, colour_of, tint
from plaviz.picture.typeset import Metrics
from plaviz.web.glyphs import EM, Glyphs

STEPS = 8  # to a unit, so that a place is right to a fifth of a pixel on a 4K screen
FAR = 1e7  # units; only a circle round a tiny --view reaches further, and then is out of sight
CROWD = 100  # among more dots than this, none is seen to be half a unit out
REMEMBERED = 2048  # marks; most that come again do so in the next frame


class Table[Row: Hashable](dict[Row, int]):
    """`table[row]` is that row's number, and adds it if it is new."""

    def __init__(self) -> None:
        self._new: list[Row] = []

    def __missing__(self, row: Row) -> int:
        self._new.append(row)
        return self.setdefault(row, len(self))

    def take_new(self) -> list[Row]:
        new, self._new = self._new, []
        return new


class Book:
    def __init__(self, metrics: Metrics, glyphs: Glyphs) -> None:
        self._metrics, self._glyph_of = metrics, glyphs
        self.numbers = 0  # in all its figures
        self._tones = Table[str]()
        self._glyphs = Table[tuple[str, str, str]]()
        self._styles = Table[tuple[tuple[str, Any], ...]]()
        self._figures = Table[tuple[int, tuple[bytes, ...]]]()
        self._layers = Table[tuple[int, ...]]()
        self._tiles = Table[tuple[Any, ...]]()
        self._last: dict[tuple[float, float, int], tuple[Layer, int]] = {}  # by tile and depth
        self._placed = lru_cache(REMEMBERED)(self._place)
        self._run = lru_cache(REMEMBERED)(self._spell)

    def enter(self, tiles: Iterable[Tile], roles: Iterable[str]) -> list[int]:
        """The numbers of these tiles. A role tells the page's style sheet where one belongs."""
        return [self._tile(*each) for each in zip(tiles, roles, strict=True)]

    def news(self) -> dict[str, list[Any]]:
        """The rows that each table has gained since the last call."""
        return {
            "tones": [_colours(tone) for tone in self._tones.take_new()],
            "glyphs": [self._glyph_of(*each)[:3] for each in self._glyphs.take_new()],
            "styles": [dict(each) for each in self._styles.take_new()],
            "figures": [
                [style, *(np.frombuffer(row, np.int32).tolist() for row in rows)]
                for style, rows in self._figures.take_new()
            ],
            "layers": self._layers.take_new(),
            "tiles": self._tiles.take_new(),
        }

    def _tile(self, tile: Tile, role: str) -> int:
        numbers = []
        for depth, layer in enumerate(tile.layers):
            place = tile.box.left, tile.box.top, depth
            if place not in self._last or self._last[place][0] != layer:
                row = tuple(number for mark in layer for number in self._placed(mark))
                self._last[place] = layer, self._layers[row]
            numbers.append(self._last[place][1])
        return self._tiles[role, tile.box, tuple(numbers)]

    def _place(self, mark: Mark) -> tuple[int, ...]:
        """Its figure, and where that is put; or nothing, if it has nothing to draw."""
        if isinstance(mark, Label):
            at, figure = mark.at, self._label(mark)
        elif isinstance(mark, Image):
            at, figure = mark.box.corners[0], self._image(mark)
        elif isinstance(mark, Dots) and len(mark.points):
            at, figure = 0j, self._dots(mark)
        elif isinstance(mark, Shape) and len(mark.points) > 1:
            at = mark.points[0] if abs(mark.points[0]) < FAR else 0j
            figure = self._shape(mark, at)
        else:
            return ()
        return figure, round(at.real * STEPS), round(at.imag * STEPS)

    def _figure(self, rows: Iterable[bytes], **style: Any) -> int:
        figure = self._styles[tuple(style.items())], tuple(rows)
        if figure not in self._figures:
            self.numbers += sum(map(len, figure[1])) // 4
        return self._figures[figure]

    def _shape(self, shape: Shape, origin: complex) -> int:
        return self._figure(
            (_strides(ring, origin) for ring in (shape.points, *shape.holes)),
            kind="shape",
            fill=self._tones[shape.fill] if shape.fill else None,
            stroke=self._tones[shape.stroke or shape.fill],
            width=round(shape.width, 2),
            dashes=shape.dashes,
            alpha=round(shape.alpha, 2),
        )

    def _dots(self, dots: Dots) -> int:
        corners = (dots.radius * STEPS * each for each in OUTLINES.get(dots.marker, ()))
        return self._figure(
            [_strides(_thinned(dots.points) if len(dots.points) > CROWD else dots.points, 0)],
            kind="dots",
            corners=tuple((round(each.real), round(each.imag)) for each in corners),
            radius=round(dots.radius * STEPS),
            fill=None if dots.marker == "ring" else self._tones[dots.tone],
            stroke=self._tones[dots.tone],
            width=round(dots.width, 2),
        )

    def _image(self, image: Image) -> int:
        levels, cells = np.unique(image.levels, return_inverse=True)
        tones = [tint(image.tones[each > 0], abs(each) / LEVELS) for each in levels.tolist()]
        numbers = np.array([self._tones[tone] for tone in tones], np.int32)[cells]
        return self._figure(
            (row.tobytes() for row in numbers),
            kind="image",
            size=(round(image.box.width * STEPS), round(image.box.height * STEPS)),
        )

    def _label(self, label: Label) -> int:
        return self._figure(
            (self._run(pen, *span, label.lang) for pen, span in faces.placed(label, self._metrics)),
            kind="label",
            scale=round(label.size * STEPS / EM, 5),
            upright=label.upright,
        )

    def _spell(self, pen: complex, text: str, tone: str, face: str, lang: str) -> bytes:
        """A tone, where the pen starts, and then the glyphs."""
        glyphs = (self._glyphs[piece, face, lang] for piece in faces.pieces(text, face))
        start = round(pen.real * EM), round(pen.imag * EM)
        return np.array([self._tones[tone], *start, *glyphs], np.int32).tobytes()


def _strides(points: Any, origin: complex) -> bytes:
    """Across and up, from each point to the next. Those are small numbers, which pack well."""
    offsets = (np.asarray(points, complex) - origin).view(float)
    places = (offsets.clip(-2 * FAR, 2 * FAR) * STEPS).round().astype(np.int32)
    places[2:] -= places[:-2].copy()
    return bytes(places)


def _thinned(points: Points) -> Points:
    """On whole units and in order, which takes half the room."""
    return np.sort(points.round())


def _colours(tone: str) -> dict[str, list[int]]:
    return {theme: [round(255 * each) for each in colour_of(tone, theme)] for theme in THEMES}
