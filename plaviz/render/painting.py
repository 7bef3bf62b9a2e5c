"""The plain path: a matplotlib figure whose one artist paints the whole picture."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.transforms import Bbox
lazy from matplotlib.figure import Figure

from plaviz.picture.geometry import Box
from plaviz.picture.marks import Tile
from plaviz.picture.theme import THEMES
from plaviz.render.painter import DPI, Painter

TRUETYPE = 42


def as_designed() -> AbstractContextManager[None]:
    """Set aside a user's matplotlib settings that would crop a file or change its fonts."""
    groups = ("savefig.", "svg.", "pdf.", "path.")
    defaults = matplotlib.rcParamsDefault
    settings: dict[Any, Any] = {key: defaults[key] for key in defaults if key.startswith(groups)}
    return matplotlib.rc_context(settings | {"pdf.fonttype": TRUETYPE})


class Painting(Artist):
    """A region of the picture, as large as fits in the figure."""

    def __init__(self, tiles: Sequence[Tile], region: Box, theme: str) -> None:
        super().__init__()
        self.tiles, self.region, self.theme = tiles, region, theme
        self.painter: Callable[[RendererBase, str, float, complex], Painter] = Painter
        self.set_zorder(-1)  # under any Axes

    @property
    def _page(self) -> Box:
        assert self.figure
        return Box(*Bbox.unit().transformed(self.figure.transFigure).extents)

    def _placement(self, page: Box) -> tuple[float, complex]:
        """The page's pixels to one unit, and where the picture's 0 lies among them."""
        scale = min(page.width / self.region.width, page.height / self.region.height)
        return scale, page.centre - scale * self.region.centre

    def extent_of(self, box: Box) -> Bbox:
        scale, origin = self._placement(self._page)
        return Bbox.from_extents(*(scale * edge for edge in box)).translated(
            origin.real, origin.imag
        )

    def get_window_extent(self, renderer: RendererBase | None = None) -> Bbox:
        return self.extent_of(self.region)

    def draw(self, renderer: RendererBase) -> None:
        self.paint(renderer, self._page)

    def paint(self, renderer: RendererBase, page: Box) -> None:
        painter = self.painter(renderer, self.theme, *self._placement(page))
        for tile in self.tiles:
            for layer in tile.layers:
                painter.paint_layer(tile.box, layer)


def figure_of(
    painting: Painting,
    size: tuple[int, int],
    transparent: bool = False,
    make: Callable[..., Figure] | None = None,
) -> Figure:
    """A figure of `size` pixels, which can be saved in any format."""
    paper = "none" if transparent else THEMES[painting.theme]["paper"]
    figure = (make or Figure)(figsize=(size[0] / DPI, size[1] / DPI), dpi=DPI, facecolor=paper)
    figure.set_layout_engine("none")
    figure.add_artist(painting)
    return figure
