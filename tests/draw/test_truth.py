"""The geometry on screen agrees with the numbers."""

import cmath
import io
import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from matplotlib.colors import to_rgb
from pytest import approx
from support import course_file, labels, marks, nth_stop, pixels, problems, story, words_on_screen

from plaviz.draw.artist import still_figure
from plaviz.draw.geometry import dot, unit
from plaviz.draw.marks import Dots, Shape
from plaviz.draw.picture import Picture
from plaviz.draw.theme import THEMES
from plaviz.export.job import Job
from plaviz.export.settings import Output
from plaviz.story.frame import frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.numerals import vector
from plaviz.story.wording import plain

SIZES = st.sampled_from([(1280, 720), (1024, 768), (640, 360)])
TURNS = st.tuples(st.integers(0, 99), st.sampled_from([0, 0.2, 0.5, 0.9, 1]))


def mid_turn(problem, turn, size, panel):
    """A frame in some update's turn, and that panel's marks."""
    X, y, options = problem
    tale = story(X, y, **options)
    assume(tale.updates)
    moment = Moment(turn[0] % tale.updates + 1, Beat.TURN, turn[1])
    picture = Picture.of_size(tale, size)
    index = [type(each).__name__ for each in picture.panels].index(panel)
    return (
        frame_at(tale.runs[0], moment),
        picture.panels[index],
        marks(picture.tiles(moment)[index]),
    )


def shapes(drawn, **style):
    return [
        m
        for m in drawn
        if isinstance(m, Shape) and all(getattr(m, k) == v for k, v in style.items())
    ]


def arrow_ends(drawn, tone):
    arrows = [shape.points for shape in shapes(drawn, fill=tone) if len(shape.points) == 8]
    return (arrows[0][4], arrows[0][0]) if arrows else None


@given(problems(), TURNS, SIZES)
def test_the_drawn_arc_is_the_true_angle(problem, turn, size):
    frame, _, drawn = mid_turn(problem, turn, size, "AnglePanel")
    w, x = frame.w, frame.step.x
    assume(np.linalg.norm(w) > 1e-9 and x.any())
    true = math.acos(np.clip(w @ x / np.linalg.norm(w) / np.linalg.norm(x), -1, 1))
    centre, *rim = (shapes(drawn, fill="mistake_fill") + shapes(drawn, fill="grid"))[0].points
    sweep = sum(cmath.phase((b - centre) / (a - centre)) for a, b in pairwise(rim))
    assert abs(sweep) == approx(true, abs=1e-6)

    w_tip, x_tip = (
        arrow_ends(drawn, tone)[1] - centre
        for tone in ("w", "positive" if frame.step.y > 0 else "negative")
    )
    assert abs(cmath.phase(w_tip / x_tip)) == approx(true, abs=1e-6)
    assert abs(w_tip / x_tip) == approx(np.linalg.norm(w) / np.linalg.norm(x), rel=1e-6)


@given(problems(features=(2, 2)), TURNS)
def test_without_a_bias_the_angle_panel_is_the_data_plane(problem, turn):
    X, y, options = problem
    frame, _, drawn = mid_turn(
        (X, y, options | {"bias": False, "w0": (1, 2)}), turn, (1280, 720), "AnglePanel"
    )
    assume(np.linalg.norm(frame.w) > 1e-9)
    tail, tip = arrow_ends(drawn, "w")
    assert unit(tip - tail) == approx(unit(complex(*frame.w)))


@settings(max_examples=150)
@given(problems(), TURNS, SIZES)
def test_w_is_perpendicular_and_every_point_is_on_its_real_side(problem, turn, size):
    assume(problem[0].shape[1] != 3)
    frame, panel, drawn = mid_turn(problem, turn, size, "DataPanel")
    edge = shapes(drawn, stroke="w", width=3.2)[0].points
    assume(edge and abs(edge[1] - edge[0]) > 1)
    (tail, tip), along = arrow_ends(drawn, "w"), unit(edge[1] - edge[0])
    assert dot(unit(tip - tail), along) == approx(0, abs=1e-6)
    assert dot(tail - edge[0], along * 1j) == approx(0, abs=1e-5)

    scores = frame.run.model.scores(frame.w)
    places = panel.view.positions(frame.w, np.arange(len(scores)))
    heights = np.array([dot(place - tail, unit(tip - tail)) for place in places])
    assert (np.sign(heights) == np.sign(scores))[np.abs(heights) > 1e-5].all()
    assert (
        min(dot(p - tail, unit(tip - tail)) for p in shapes(drawn, fill="shade")[-1].points) > -1e-5
    )
    rings = [mark for mark in drawn if isinstance(mark, Dots) and mark.marker == "ring"]
    assert rings[0].points.tolist() == places[frame.mistakes].tolist()


def test_in_pixels_the_arrow_is_perpendicular_on_unequal_axes():
    tale = story("clicks", panels="data")
    image = pixels(tale, tale.verdict, (1280, 720))
    view = Picture.of_size(tale, (1280, 720)).panels[1].view
    tail, tip = view.arrow(tale.runs[0].answer)
    rows, columns = np.nonzero(image.max(axis=2) < 70)
    dark = columns + 0.5 + 1j * (719.5 - rows)

    def direction(points):
        return np.sqrt(((points - points.mean()) ** 2).sum())

    line = dark[view.plot.padded(-4).holds(dark) & (np.abs(dark - tail) > 140)]
    shaft = dark[np.abs(dark - (0.5 * tail + 0.5 * tip)) < 24]
    assert abs(math.degrees(cmath.phase(direction(line) / direction(shaft)))) == approx(90, abs=1)


def test_shading_follows_the_sides_when_they_swap():
    tale = story([[6, 6], [0, 0], [9, 1]], [-1, -1, -1], w0=(-10, 1, 1.5), view=(-9, 9, -9, 9))
    view = Picture.of_size(tale, (1280, 720)).panels[1].view
    shade = [round(255 * channel) for channel in to_rgb(THEMES["light"]["shade"])]

    def shaded(stop, x, y):
        place = view.axes.place(x, y)
        return (
            pixels(tale, nth_stop(stop), (1280, 720))[
                720 - int(place.imag), int(place.real)
            ].tolist()
            == shade
        )

    assert [shaded(0, 8, 8), shaded(0, -7, -7), shaded(5, 8, 8), shaded(5, -7, -7)] == [
        True,
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("camera", [None, (20, 40), (-130, -30)])
def test_in_three_dimensions_the_sheet_is_the_plane(camera):
    tale = story("plane", camera=camera)
    view, w = Picture.of_size(tale, (1280, 720)).panels[1].view, tale.runs[0].answer
    corners = np.array(view._section(w)) * view._half + view._middle
    assert len(corners) >= 3
    assert corners @ w[1:] + w[0] == approx(0, abs=1e-9)
    tail, tip = view.arrow(w)
    assert unit(tip - tail) == approx(unit(complex(w[1:] @ view._lens)))


def test_in_weight_space_the_cone_holds_exactly_the_solutions():
    tale = story("weight-space")
    panel, found = Picture.of_size(tale, (1280, 720)).panels[2], tale.runs[0]
    cone = shapes(
        marks(Picture.of_size(tale, (1280, 720)).tiles(tale.verdict)[2]), fill="best_fill"
    )[0].points
    corners = np.array([panel._axes.data_at(point) for point in cone])
    margins = corners @ found.model.X.T * found.model.y
    assert margins.min() > -1e-9
    assert (np.abs(margins) < 1e-9).any(axis=1).sum() >= 3  # the apex and an end of each wall


SCENES = [
    ("intro", {}),
    ("noisy", {"theme": "dark", "panels": "data,angle,loss,mistakes"}),
    ("plane", {}),
    ("proof", {}),
    ("weight-space", {}),
    ("order-matters", {}),
    ("xor", {"pace": 1.2}),
    ("random", {"dimension": 6, "points": 4000, "margin": 0}),
]


@pytest.mark.parametrize(("name", "options"), SCENES)
def test_a_played_frame_equals_a_sought_one_and_a_plain_full_redraw(name, options):
    tale, size = story(name, **options), (642, 361)
    played = list(dict.fromkeys(tale.schedule.frames(4)))
    moments = played + played[-2::-9]
    checked = set(np.random.default_rng(0).choice(len(moments), 14))
    for index, (moment, shot) in enumerate(
        zip(moments, Job(tale, Output()).shots(moments, size), strict=True)
    ):
        if index in checked:
            figure = still_figure(
                Picture.of_size(tale, size).tiles(moment), size, tale.scene.look.theme
            )
            figure.savefig(buffer := io.BytesIO(), format="rgba")
            assert shot.pixels.tobytes() == buffer.getvalue(), moment
            assert np.array_equal(shot.pixels[..., :3], pixels(tale, moment, size))


@pytest.mark.parametrize("source", ["clicks", "intro", "credit-card", "plane", "stretched"])
def test_an_arrow_is_called_w_only_if_it_points_along_w(source):
    space = story("plane").scene.data
    tale = story(space.X * [1, 1, 50], space.y) if source == "stretched" else story(source)
    picture, moment = Picture.of_size(tale, (1280, 720)), nth_stop(15)
    panel, tile = picture.panels[1], picture.tiles(moment)[1]
    names = {plain(label.text) for label in labels(tile)} & {"w", "+"}
    assert names == ({"+"} if source in ("clicks", "stretched") else {"w"})
    if tale.scene.data.features == 2:
        w, place = frame_at(panel.run, moment).w, panel.view.axes.place
        (tail, tip), along_w = panel.view.arrow(w), place(*w[-2:]) - place(0, 0)
        assert (abs(np.angle((tip - tail) / along_w)) < 1e-6) == (names == {"w"})


@pytest.mark.parametrize("panels", ["data,angle,mistakes", "data,mistakes"])
def test_with_a_pocket_the_last_frame_shows_the_answer(panels):
    classes = "Iris-versicolor,Iris-virginica"
    tale = story(
        course_file("iris.data"), classes=classes, features="3,4", pocket=True, panels=panels
    )
    found, shown = tale.runs[0], words_on_screen(tale, tale.verdict)
    assert frame_at(found, tale.verdict).w.tolist() == found.answer.tolist()
    facts = f"pocket w = {vector(found.answer)}", "| 6 mistakes |", "6 mistakes left", "last w: 45"
    assert all(fact in shown for fact in facts), shown
    assert "45 mistakes" not in shown
    assert "45 mistakes" in words_on_screen(tale, tale.timeline[-2])
