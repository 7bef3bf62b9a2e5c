"""The plain path: a matplotlib figure whose one artist paints the whole picture."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure

from plaviz.draw.marks import Tile
from plaviz.draw.painter import DPI, Painter
from plaviz.draw.theme import THEMES


def as_designed() -> AbstractContextManager[None]:
    """Set aside a user's matplotlib settings that would crop a file or change its fonts."""
    groups = ("savefig.", "svg.", "pdf.", "path.")
    defaults = matplotlib.rcParamsDefault
    return matplotlib.rc_context({key: defaults[key] for key in defaults if key.startswith(groups)})


class Painting(Artist):
    def __init__(self, paint: Callable[[RendererBase], None]) -> None:
        super().__init__()
        self._paint = paint

    def draw(self, renderer: RendererBase) -> None:
        self._paint(renderer)


def still_figure(tiles: Sequence[Tile], size: tuple[int, int], theme: str) -> Figure:
    """A figure of `size` pixels, which can be saved in any format."""
    figure = Figure((size[0] / DPI, size[1] / DPI), DPI, facecolor=THEMES[theme]["paper"])
    figure.set_layout_engine("none")
    width = max(tile.box.right for tile in tiles)

    def paint(renderer: RendererBase) -> None:
        painter = Painter(renderer, theme, float(figure.bbox.width) / width)
        for tile in tiles:
            painter.paint(tile)

    figure.add_artist(Painting(paint))
    return figure
