"""The fast path, a figure and a user's Axes draw the same marks."""

import io

import numpy as np
import pytest
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from pypdf import PdfReader

from plaviz.picture.geometry import Box
from plaviz.picture.graph import Graph
from plaviz.picture.marks import Image, Shape, Tile
from plaviz.picture.theme import THEMES
from plaviz.render.artists import Artists
from plaviz.render.painting import Painting, figure_of
from plaviz.render.screen import Screen

BOX = Box(0, 0, 96, 96)
LEFT, RIGHT = BOX.equal_columns(2)
RING = Shape(LEFT.corners, fill="push", holes=(Box(12, 36, 36, 60).corners[::-1],))
CELLS = Image(RIGHT, np.array([[1.0], [0], [-1]]))
TILE = Tile(BOX, ((RING, CELLS),))


def pixels_of(figure):
    figure.savefig(raw := io.BytesIO(), format="rgba")
    return np.frombuffer(raw.getvalue(), np.uint8).reshape(96, 96, 4)


def on_screen():
    screen = Screen(RendererAgg(96, 96, 96), "light", 1)
    screen.show([TILE])
    return screen.pixels


def in_a_figure():
    return pixels_of(figure_of(Painting([TILE], BOX, "light"), (96, 96)))


def in_axes():
    ax = Figure((1, 1), 96).add_axes((0, 0, 1, 1), xlim=(5, 7), ylim=(-1, 1))
    Artists(ax, Graph(BOX, (5, 7), (-1, 1)), 0.75, "light").add(TILE.marks)
    return pixels_of(ax.figure)


@pytest.mark.parametrize("draw", [on_screen, in_a_figure, in_axes])
def test_a_hole_shows_the_paper_and_an_image_has_the_tones_of_its_values(draw):
    image = draw()
    places = [(20, 24), (48, 24), (16, 72), (48, 72), (80, 72)]
    tones = ["push", "paper", "positive", "paper", "negative"]
    assert [to_hex(image[place] / 255) for place in places] == [THEMES["light"][t] for t in tones]


def test_an_image_reaches_a_pdf():
    figure_of(Painting([TILE], BOX, "light"), (96, 96)).savefig("a.pdf")
    assert len(PdfReader("a.pdf").pages[0].images) == 1
