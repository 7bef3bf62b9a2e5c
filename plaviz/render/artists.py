"""Marks as ordinary artists in a user's Axes, in its data coordinates."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, ScaledTranslation, Transform, TransformedBbox

from plaviz.picture import faces
from plaviz.picture.graph import Graph
from plaviz.picture.marks import Dots, Label, Mark, Shape
from plaviz.picture.theme import colour_of
from plaviz.render import fonts
from plaviz.render.paths import MARKERS, colours_of, path_of

# These keep their size as the Axes is resized or zoomed, as text does, and move as one.
PINNED = {"picked", "picked name", "note", "threshold"}
PINNED_APART = {"w name"}  # each of these stays by its own arrow
UNDER_OTHER_PLOTS = 0.9  # a zorder
PLAIN_TEXT: dict[str, Any] = {"parse_math": False, "usetex": False}


class Artists:
    """`graph` maps data to the marks' units, and `point` is the size of one unit in points."""

    def __init__(self, ax: Axes, graph: Graph, point: float, theme: str) -> None:
        self._ax, self._graph, self._point, self._theme = ax, graph, point, theme

    def add(self, marks: Sequence[Mark]) -> list[tuple[Mark, Artist]]:
        """Each artist's gid is its mark's role."""
        added = []
        for role, group in groupby(marks, lambda mark: mark.role):
            members = list(group)
            shared = members[0].box.centre if role in PINNED else None
            for mark in members:
                pin = mark.box.centre if role in PINNED_APART else shared
                added += [(mark, artist) for artist in self._artists(mark, pin)]
        for mark, artist in added:
            artist.set_gid(mark.role or None)
            artist.set_zorder(UNDER_OTHER_PLOTS)
        return added

    def _artists(self, mark: Mark, pin: complex | None) -> Iterator[Artist]:
        if isinstance(mark, Label):
            yield from self._texts(mark, mark.box.centre if pin is None else pin)
        elif isinstance(mark, Shape):
            yield self._ax.add_artist(self._shape(mark, pin))
        elif isinstance(mark, Dots):
            yield self._dots(mark)
        else:
            box = TransformedBbox(Bbox(self._in_data(mark.box.corners[::2])), self._ax.transData)
            image = BboxImage(box, interpolation="nearest", origin="upper")
            image.set_data(colours_of(mark, self._theme))
            yield self._ax.add_artist(image)

    def _in_data(self, points: Any) -> Any:
        return np.column_stack(self._graph.data_at(np.asarray(points)))

    def _pinned(self, pin: complex) -> Transform:
        """From the marks' units to the screen, at a fixed size about one place in the data."""
        assert self._ax.figure
        inches = Affine2D().translate(-pin.real, -pin.imag).scale(self._point / 72)
        place = ScaledTranslation(*self._graph.data_at(pin), self._ax.transData)  # type: ignore[arg-type]
        return inches + self._ax.figure.dpi_scale_trans + place

    def _shape(self, shape: Shape, pin: complex | None) -> Artist:
        path, width = path_of(shape), shape.width * self._point
        vertices = np.asarray(path.vertices)
        if pin is None:
            path.vertices = vertices = self._in_data(vertices @ [1, 1j])
        style: dict[str, Any] = {
            "linewidth": width,
            "alpha": shape.alpha,
            "transform": self._ax.transData if pin is None else self._pinned(pin),
        }
        stroke = colour_of(shape.stroke, self._theme) if shape.stroke else "none"
        if shape.fill:
            return PathPatch(
                path, facecolor=colour_of(shape.fill, self._theme), edgecolor=stroke, **style
            )
        if shape.dashes:  # matplotlib measures them in widths of the line
            style["dashes"] = [length / shape.width for length in shape.dashes]
        caps: dict[str, Any] = {"solid_capstyle": "round", "dash_capstyle": "round"}
        x, y = vertices.T
        return Line2D(x, y, color=stroke, linestyle="-", marker="", **caps, **style)

    def _dots(self, dots: Dots) -> Artist:
        marker, colour = MARKERS[dots.marker], colour_of(dots.tone, self._theme)
        diameter = 2 * np.abs(np.asarray(marker.vertices)).max() * dots.radius * self._point
        x, y = self._graph.data_at(dots.points)
        return self._ax.scatter(
            x,
            y,
            s=diameter**2,
            marker=marker,
            facecolors="none" if dots.marker == "ring" else [colour],
            edgecolors=[colour],
            linewidths=dots.width * self._point,
        )

    def _texts(self, label: Label, pin: complex) -> Iterator[Artist]:
        forward = label.size * (1 if label.upright else 1j)
        for offset, (text, tone, face) in faces.placed(label, fonts.text_width):
            start = label.at + offset * forward
            artist = Text(
                start.real,
                start.imag,
                text,
                color=colour_of(tone, self._theme),
                fontproperties=fonts.font_for(text, face, label.lang, label.size * self._point),
                rotation=0 if label.upright else 90,
                rotation_mode="anchor",
                transform=self._pinned(pin),
                **PLAIN_TEXT,
            )
            yield self._ax.add_artist(artist)
