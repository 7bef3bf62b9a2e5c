"""The fast path: pixels that are kept between frames, and repainted only where marks changed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from plaviz.picture.geometry import Box
from plaviz.picture.marks import Layer, Tile
from plaviz.render.painter import Painter

Pixels = NDArray[np.uint8]


class Screen:
    def __init__(
        self, renderer: RendererAgg, theme: str, scale: float, transparent: bool = False
    ) -> None:
        self.renderer, self.painter = renderer, Painter(renderer, theme, scale)
        self._is_transparent = transparent  # then tiles must keep their places
        # For each tile: its layers as last painted, and its pixels from under each of them.
        self._painted: dict[Box, tuple[tuple[Layer, ...], list[Any]]] = {}

    @property
    def pixels(self) -> Pixels:
        """RGBA, top row first. The next `show` changes it in place."""
        return np.asarray(self.renderer.buffer_rgba())

    def show(self, tiles: Sequence[Tile]) -> list[Box]:
        """Bring the pixels up to date, and return the boxes of pixels that may have changed."""
        previous, self._painted, changed = self._painted, {}, []
        for box, layers in tiles:
            old_layers, under = previous.get(box, ((), []))
            self._painted[box] = layers, under
            if under and layers == old_layers:
                continue
            region = self.painter.pixels(box)
            pairs = enumerate(zip(layers, old_layers, strict=False))
            first = next(
                (n for n, (new, old) in pairs if new != old), min(len(layers), len(old_layers)) - 1
            )
            if under and first >= 0:
                self.renderer.restore_region(under[first])
            else:
                if not self._is_transparent:
                    self.painter.clear(box)
                first, under[:] = 0, []
            del under[first + 1 :]
            for depth in range(first, len(layers)):
                if depth == len(under):
                    reuse = depth > 0 and not layers[depth - 1]
                    under.append(
                        under[-1]
                        if reuse
                        else self.renderer.copy_from_bbox(Bbox.from_extents(*region))
                    )
                self.painter.paint_layer(box, layers[depth])
            changed.append(region)
        return changed
