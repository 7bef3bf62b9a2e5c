"""The plain path: a matplotlib figure whose one artist paints the whole picture."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure

from plaviz.draw.marks import Tile
from plaviz.draw.painter import Painter
from plaviz.draw.theme import THEMES


def as_designed() -> AbstractContextManager[None]:
    """Set aside a user's matplotlib settings that would crop a file or change its fonts."""
    groups = ("savefig.", "svg.", "pdf.", "path.")
    defaults = {
        key: value for key, value in matplotlib.rcParamsDefault.items() if key.startswith(groups)
    }
    return matplotlib.rc_context(defaults)


class Painting(Artist):
    def __init__(self, paint: Callable[[RendererBase], None]) -> None:
        super().__init__()
        self._paint = paint

    def draw(self, renderer: RendererBase) -> None:
        self._paint(renderer)


def still_figure(
    tiles: Sequence[Tile], size: tuple[int, int], theme: str, dpi: float = 96
) -> Figure:
    """A figure of `size` pixels at `dpi`, which can be saved in any format."""
    figure = Figure(
        (size[0] / dpi, size[1] / dpi), dpi, facecolor=THEMES[theme]["paper"], layout="none"
    )
    width = max(tile.box.right for tile in tiles)

    def paint(renderer: RendererBase) -> None:
        painter = Painter(renderer, theme, figure.bbox.width / width)
        for tile in tiles:
            painter.paint(tile)

    figure.add_artist(Painting(paint))
    return figure
