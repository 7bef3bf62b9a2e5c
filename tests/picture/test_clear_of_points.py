"""Names and notes hide no point, and cannot be taken for another thing's."""

import numpy as np
import pytest
from support import marks_at, panel_of, picture, some_stops, story, with_role

from plaviz.picture.geometry import dot
from plaviz.picture.marks import Dots, Label, Shape
from plaviz.picture.shapes import along
from plaviz.scene.catalog import built_in
from plaviz.story.frame import frame_at
from plaviz.story.moment import OPENING, Beat, Moment
from plaviz.story.text import plain

SIZES = [(1280, 720), (1024, 768), (640, 360)]


def words(marks, role):
    return [mark for mark in with_role(marks, role) if isinstance(mark, Label)]


def _dots(marks):
    return [mark for mark in with_role(marks, "points") if isinstance(mark, Dots)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", built_in())
def test_at_a_stop_no_note_and_no_name_of_a_row_is_over_a_point(name, size):
    tale = story(name)
    whole = picture(tale, size)
    for stop in some_stops(tale, 12, 4):
        for marks in (tile.marks for tile in whole.tiles(stop)):
            for label in words(marks, "note") + words(marks, "picked name"):
                covered = (label.box.holds(dots.points) for dots in _dots(marks))
                assert not any(each.any() for each in covered), (stop, plain(label.text))


def test_a_name_far_from_its_point_is_tied_to_it():
    tale, ties = story("narrow-margin"), 0
    panel = panel_of(tale, "data")
    for update in range(1, 30):
        marks = panel.tile(frame_at(panel.run, Moment(update))).marks
        point = with_role(marks, "picked")[0].box.centre
        *tie, backing, _ = with_role(marks, "picked name")
        start = tie[0].points[0] if tie else backing.box.nearest(point)
        assert abs(start - point) < 34
        ties += len(tie)
    assert ties


def test_a_neighbour_shows_through_the_picked_points_ring():
    tale = story([[0, 0], [0.01, 0], [5, 5]], [1, -1, 1], max_updates=1)
    *fills, _ = (
        mark for mark in with_role(marks_at(tale, Moment(1, Beat.MISTAKE)), "picked") if mark.fill
    )
    assert [fill.alpha < 0.7 for fill in fills] == [True]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["and", "or", "credit-card", "textbook", "losses", "clicks"])
def test_at_the_plots_edge_the_name_of_w_is_off_its_arrow_and_a_plus_is_on_its_side(name, size):
    tale = story(name)
    panel = panel_of(tale, "data", size)
    turns = [
        Moment(update + 1, Beat.TURN, progress)
        for update in range(tale.updates)
        for progress in np.linspace(0.1, 1, 10)
    ]
    for moment in (OPENING, *turns):
        marks = panel.tile(frame_at(panel.run, moment)).marks
        for label in words(marks, "w name"):
            (arrow,) = (mark for mark in with_role(marks, "w") if isinstance(mark, Shape))
            tail, tip = arrow.points[len(arrow.points) // 2], arrow.points[0]
            assert not label.box.padded(-3).holds(along(tail, tip, spacing=2)).any(), moment
            assert plain(label.text) != "+" or dot(label.box.centre - tail, tip - tail) > 0
