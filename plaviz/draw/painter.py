"""Draw marks with a matplotlib renderer: Agg, PDF or SVG."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgb
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from plaviz.draw import fonts, typeset
from plaviz.draw.geometry import Box
from plaviz.draw.marks import Dots, Label, Layer, Shape, Tile
from plaviz.draw.shapes import TRIANGLE
from plaviz.draw.theme import THEMES

DPI = 96  # as in CSS, so that an SVG has its size in pixels
BASELINE = -0.36  # ems from the middle of the capitals


def _pairs(points: Any) -> Any:
    return np.ascontiguousarray(points, complex).view(float).reshape(-1, 2)


MARKERS = {
    "disc": Path.unit_circle(),
    "ring": Path.unit_circle(),
    "triangle": Path(_pairs([*TRIANGLE, 0]), closed=True),
}


@lru_cache(maxsize=256)
def _lettering(text: str, face: str, lang: str) -> Path:
    vertices, codes, pen = [np.empty((0, 2))], [np.empty(0, np.uint8)], 0.0
    for piece in typeset.pieces(text):
        outline = fonts.outline(piece, face, lang)
        vertices.append(outline.vertices + np.array([pen, 0.0]))
        codes.append(outline.codes)
        pen += outline.advance
    return Path(np.concatenate(vertices), np.concatenate(codes))


class Painter:
    """`scale` is the renderer's pixels (or points) to one unit of the picture."""

    def __init__(self, renderer: RendererBase, theme: str, scale: float) -> None:
        self.renderer, self.scale = renderer, scale
        self._colours = {tone: to_rgb(colour) for tone, colour in THEMES[theme].items()}
        self._to_pixels = Affine2D().scale(scale)
        self._pen = scale / float(np.asarray(renderer.points_to_pixels(1.0)))  # points to a unit
        self._contexts: dict[tuple[Any, ...], GraphicsContextBase] = {}
        self._clip = Box(0, 0, 0, 0)

    def pixels(self, box: Box) -> Box:
        """The box on even pixels, so that tiles share no pixel, nor a video's colour sample."""
        whole = (round(edge * self.scale, 6) for edge in box)
        return Box(*(2 * -int(-edge // 2) for edge in whole))

    def paint(self, tile: Tile) -> None:
        self.clear(tile.box)
        for layer in tile.layers:
            self.paint_layer(tile.box, layer)

    def clear(self, box: Box) -> None:
        self.paint_layer(box, (Shape(box.padded(4 / self.scale).corners, fill="paper"),))

    def paint_layer(self, box: Box, layer: Layer) -> None:
        self._clip = box
        for mark in layer:
            if isinstance(mark, Shape):
                self._shape(mark)
            elif isinstance(mark, Label):
                self._label(mark)
            else:
                self._dots(mark)

    def _context(
        self, tone: str, width: float = 0.0, dashes: tuple[float, ...] = (), alpha: float = 1.0
    ) -> GraphicsContextBase:
        key = (self._clip, tone, width, dashes, alpha)
        if key not in self._contexts:
            context = (
                GraphicsContextBase()
                if isinstance(self.renderer, RendererAgg)
                else self.renderer.new_gc()
            )
            context.set_foreground((*self._colours[tone], alpha), isRGBA=True)
            context.set_linewidth(width * self._pen)
            context.set_capstyle("round")
            context.set_joinstyle("round")
            context.set_snap(False)
            context.set_clip_rectangle(Bbox.from_extents(*self.pixels(self._clip)))
            if dashes:
                context.set_dashes(0, [length * self._pen for length in dashes])
            self._contexts[key] = context
        return self._contexts[key]

    def _shape(self, shape: Shape) -> None:
        if len(shape.points) < 2:
            return
        context = self._context(shape.stroke or shape.fill, shape.width, shape.dashes, shape.alpha)
        fill = (*self._colours[shape.fill], shape.alpha) if shape.fill else None
        self.renderer.draw_path(context, Path(_pairs(shape.points)), self._to_pixels, fill)

    def _dots(self, dots: Dots) -> None:
        if not len(dots.points):
            return
        context = self._context(dots.tone, dots.width)
        fill = None if dots.marker == "ring" else self._colours[dots.tone]
        size = Affine2D().scale(dots.radius * self.scale)
        places = Path(_pairs(dots.points))
        self.renderer.draw_markers(
            context, MARKERS[dots.marker], size, places, self._to_pixels, fill
        )

    def _label(self, label: Label) -> None:
        forward = label.size * self.scale * (1 if label.upright else 1j)
        pen = label.at * self.scale + BASELINE * 1j * forward
        for span in label.text:
            tone, face = span.tone or label.tone, span.face or label.face
            if span.text.strip():
                self._span(span.text, face, tone, label, pen, forward)
            pen += forward * typeset.span_width(span.text, face, label.lang)

    def _span(
        self, text: str, face: str, tone: str, label: Label, pen: complex, forward: complex
    ) -> None:
        renderer, context = self.renderer, self._context(tone)
        if isinstance(renderer, RendererAgg):
            # Cached outlines draw far faster than text, and move smoothly between pixels.
            across, up = forward.real, forward.imag
            place = Affine2D(np.array([[across, -up, pen.real], [up, across, pen.imag], [0, 0, 1]]))
            renderer.draw_path(
                context, _lettering(text, face, label.lang), place, self._colours[tone]
            )
            return
        font = fonts.font_for(text, face, label.lang, label.size * self._pen)
        y = renderer.get_canvas_width_height()[1] - pen.imag if renderer.flipy() else pen.imag
        with fonts.quiet_glyphs():
            renderer.draw_text(
                context, pen.real, y, text, font, 0 if label.upright else 90, ismath=False
            )
