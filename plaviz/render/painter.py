"""Draw marks with a matplotlib renderer: Agg, PDF or SVG."""

import math
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from plaviz.picture import faces
from plaviz.picture.geometry import Box
from plaviz.picture.marks import Dots, Image, Label, Layer, Shape
from plaviz.picture.theme import colour_of
from plaviz.render import fonts
from plaviz.render.light_fonts import lightest
from plaviz.render.paths import MARKERS, colours_of, pairs, path_of
from plaviz.story.text import FORMULA

DPI = 96  # as in CSS, so that an SVG has its size in pixels


class Painter:
    """`scale` is the renderer's pixels (or points) to one unit, and `origin` is where 0 lies."""

    def __init__(
        self,
        renderer: RendererBase,
        theme: str,
        scale: float,
        origin: complex = 0,
        chinese: str | None = None,
    ) -> None:
        self.renderer, self.theme, self.scale, self.origin = renderer, theme, scale, origin
        self._chinese = chinese  # a family to write Chinese in, in place of the installed one
        self._to_pixels = Affine2D().scale(scale).translate(origin.real, origin.imag)
        self._pen = scale / float(np.asarray(renderer.points_to_pixels(1.0)))  # points to a unit
        self._contexts: dict[tuple[Any, ...], GraphicsContextBase] = {}
        self._clip = Box(0, 0, 0, 0)

    def pixels(self, box: Box) -> Box:
        """The box on even pixels, so that tiles share no pixel, nor a video's colour sample."""
        whole = (round(edge * self.scale, 6) for edge in box)
        return Box(*(2 * -int(-edge // 2) for edge in whole))

    def clear(self, box: Box) -> None:
        self.paint_layer(box, (Shape(box.padded(4 / self.scale).corners, fill="paper"),))

    def paint_layer(self, box: Box, layer: Layer) -> None:
        self._clip = box
        for mark in layer:
            if isinstance(mark, Shape):
                self._shape(mark)
            elif isinstance(mark, Label):
                self.label(mark)
            elif isinstance(mark, Dots):
                self._dots(mark)
            else:
                self._image(mark)

    def _context(
        self, tone: str, width: float = 0.0, dashes: tuple[float, ...] = (), alpha: float = 1.0
    ) -> GraphicsContextBase:
        key = (self._clip, tone, width, dashes, alpha)
        if key not in self._contexts:
            is_agg = isinstance(self.renderer, RendererAgg)
            context = GraphicsContextBase() if is_agg else self.renderer.new_gc()
            context.set_foreground((*colour_of(tone, self.theme), alpha), isRGBA=True)
            context.set_linewidth(width * self._pen)
            context.set_capstyle("round")
            context.set_joinstyle("round")
            context.set_snap(False)
            clip = Bbox.from_extents(*self.pixels(self._clip))
            context.set_clip_rectangle(clip.translated(self.origin.real, self.origin.imag))
            if dashes:
                context.set_dashes(0, [length * self._pen for length in dashes])
            self._contexts[key] = context
        return self._contexts[key]

    def _shape(self, shape: Shape) -> None:
        if len(shape.points) < 2:
            return
        context = self._context(shape.stroke or shape.fill, shape.width, shape.dashes, shape.alpha)
        fill = (*colour_of(shape.fill, self.theme), shape.alpha) if shape.fill else None
        self.renderer.draw_path(context, path_of(shape), self._to_pixels, fill)

    def _dots(self, dots: Dots) -> None:
        if not len(dots.points):
            return
        context = self._context(dots.tone, dots.width)
        fill = None if dots.marker == "ring" else colour_of(dots.tone, self.theme)
        size = Affine2D().scale(dots.radius * self.scale)
        places = Path(pairs(dots.points))
        self.renderer.draw_markers(
            context, MARKERS[dots.marker], size, places, self._to_pixels, fill
        )

    def _image(self, image: Image) -> None:
        """Each cell becomes a block of pixels, so that no viewer blurs them."""
        corners = (self.origin + self.scale * corner for corner in image.box.corners[::2])
        low, high = (complex(round(each.real), round(each.imag)) for each in corners)
        width, height = max(int((high - low).real), 1), max(int((high - low).imag), 1)
        cells = colours_of(image, self.theme).view(np.uint32)[::-1, :, 0]
        rows, columns = (
            np.diff(np.linspace(0, pixels, count + 1).round().astype(int))
            for pixels, count in zip((height, width), cells.shape, strict=True)
        )
        stretch = {}
        if self.renderer.option_scale_image():  # in a vector file, all the cells are alike
            rows = columns = np.array(math.ceil(max(width, height) / max(cells.shape)))
            stretch = {"transform": Affine2D().scale(width, height)}
        blocks = cells.repeat(rows, axis=0).repeat(columns, axis=1)[..., None].view(np.uint8)
        self.renderer.draw_image(self._context("ink"), low.real, low.imag, blocks, **stretch)

    def label(self, label: Label) -> None:
        forward = label.size * self.scale * (1 if label.upright else 1j)
        for offset, (text, tone, face) in faces.placed(label, fonts.text_width):
            pen = self.origin + label.at * self.scale + offset * forward
            if isinstance(self.renderer, RendererAgg) or face == FORMULA:
                self._outlines(fonts.path_of_text(text, face, label.lang), tone, pen, forward)
            else:
                self._text(text, face, tone, label, pen)

    def _outlines(self, path: Path, tone: str, pen: complex, forward: complex) -> None:
        """Cached outlines draw far faster than text, and move smoothly between pixels."""
        across, up = forward.real, forward.imag
        place = Affine2D(np.array([[across, -up, pen.real], [up, across, pen.imag], [0, 0, 1]]))
        self.renderer.draw_path(self._context(tone), path, place, colour_of(tone, self.theme))

    def _text(self, text: str, face: str, tone: str, label: Label, pen: complex) -> None:
        renderer, angle = self.renderer, 0 if label.upright else 90
        font = lightest(text, face, label.lang, label.size * self._pen, self._chinese)
        y = renderer.get_canvas_width_height()[1] - pen.imag if renderer.flipy() else pen.imag
        with fonts.quiet_glyphs():
            renderer.draw_text(self._context(tone), pen.real, y, text, font, angle, ismath=False)
