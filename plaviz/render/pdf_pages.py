"""Paint PDF pages. Most of a page is as on the last, so each layer's commands are made once."""

from collections.abc import Hashable
from functools import partial
from typing import IO, Any

from matplotlib.backends.backend_pdf import PdfFile, RendererPdf

from plaviz.picture.geometry import Box
from plaviz.picture.marks import Layer
from plaviz.render.painter import DPI, Painter
from plaviz.render.painting import Painting

POINTS = 72  # to the inch


class Pages(PdfFile):
    def __init__(self, content: IO[bytes], title: str, chinese: str | None) -> None:
        self.written: list[bytes] = []  # since a layer began
        self.layers: dict[Hashable, bytes] = {}
        self._chinese = chinese
        super().__init__(content, {"Title": title, "CreationDate": None})  # type: ignore[no-untyped-call]

    def write(self, data: bytes) -> None:
        self.written.append(data)
        super().write(data)  # type: ignore[no-untyped-call]

    def add(self, painting: Painting, size: tuple[int, int], transparent: bool) -> None:
        """With no Figure, as loading its Axes would take as long as ten pages."""
        width, height = (side / DPI for side in size)
        self.newPage(width, height)  # type: ignore[no-untyped-call]
        renderer = RendererPdf(self, DPI, height, width)
        page = Box(0, 0, POINTS * width, POINTS * height)
        painting.painter = partial(PagePainter, chinese=self._chinese)
        if not transparent:
            PagePainter(renderer, painting.theme, 1).clear(page)
        painting.paint(renderer, page)


class PagePainter(Painter):
    renderer: Any  # a RendererPdf, on Pages

    def paint_layer(self, box: Box, layer: Layer) -> None:
        pages, key = self.renderer.file, (box, layer, self.theme, self.scale, self.origin)
        pages.written.clear()
        if key in pages.layers:
            pages.write(pages.layers[key])
            return
        super().paint_layer(box, layer)
        self.renderer.finalize()  # it undoes the layer's colours and clip, so that it stands alone
        pages.layers[key] = b"".join(pages.written)
