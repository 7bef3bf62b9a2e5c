"""What the neuron, the lift, the proof, the hulls and the ±1 lines draw is true."""

import cmath
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from support import marks_at, panel_of, problems, story, text_of, with_role, words_on_screen

from plaviz.picture.geometry import dot
from plaviz.picture.marks import Label
from plaviz.story.frame import frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.text import plain


def drawn(tale, panel, moment):
    panel = panel_of(tale, panel)
    return panel, panel.tile(frame_at(panel.run, moment)).marks


def texts(marks, role):
    return [plain(mark.text) for mark in with_role(marks, role) if isinstance(mark, Label)]


def in_data(view, points):
    return np.column_stack(view.graph.data_at(np.array(points)))


def test_the_neuron_weighs_a_point_and_an_update_changes_its_weights():
    tale = story("neuron")
    before, after = (marks_at(tale, Moment(1, beat)) for beat in (Beat.ANGLE, Beat.RESULT))
    facts = ("input", "weight", "sum", "level", "output")
    assert [texts(before, role) for role in facts] == [
        *(["2", "4"], ["w₁ = 4", "w₂ = −1"], ["4"], ["3"], ["fires: ŷ = +1"])
    ]
    assert [texts(after, role) for role in facts[1:]] == [
        *(["w₁ = 2", "w₂ = −5"], ["−16"], ["4"], ["quiet: ŷ = −1"])
    ]
    assert texts(before, "equation") == ["sum:  4 × 2 − 1 × 4 = 4", "line:  4 × sun − wind = 3"]


def test_bars_name_the_largest_weights_when_they_cannot_all_fit():
    names = [f"word{n}" for n in range(60)]
    tale = story("random", dimension=60, names=names, max_updates=4)
    _, marks = drawn(tale, "bars", tale.verdict)
    w, shown = tale.runs[0].answer, words_on_screen(tale, tale.verdict)
    values = [float(text.replace("−", "-")) for text in texts(marks, "weight")]
    largest = np.sort(np.argsort(-np.abs(w))[: len(values)])
    assert values == approx(w[largest], rel=0.01)
    assert all(f"| {['bias', *names][index]} |" in shown for index in largest)
    widths = np.array([bar.box.width for bar in with_role(marks, "bar")])
    assert widths / widths.max() == approx(np.abs(w[largest]) / np.abs(w).max())


@given(
    problems(features=(1, 2), max_updates=5), st.floats(0, 1), st.sampled_from(["w-b", "threshold"])
)
def test_an_arc_on_the_data_is_the_true_angle(problem, progress, notation):
    X, y, options = problem
    is_lifted, name = X.shape[1] == 1, "space" if X.shape[1] == 1 else "data"
    options |= {"bias": is_lifted, "w0": (1, -2), "panels": name, "notation": notation}
    tale = story(X, y, **options)
    assume(tale.updates)
    moment = Moment(tale.updates, Beat.TURN, progress)
    panel, marks = drawn(tale, name, moment)
    assume(with_role(marks, "angle"))
    centre, *rim = with_role(marks, "angle")[0].points
    sweep = sum(cmath.phase((b - centre) / (a - centre)) for a, b in pairwise(rim))
    assert np.degrees(abs(sweep)) == approx(frame_at(tale.runs[0], moment).angle, abs=1e-4)
    (edge,), (w,) = with_role(marks, "line"), with_role(marks, "w")
    assert dot(edge.points[1] - edge.points[0], w.points[0] - centre) == approx(0, abs=1e-3)
    assert panel.view.plot.contains(w.points[0])


def test_the_points_rise_to_1_where_the_line_through_the_origin_cuts_at_the_threshold():
    tale = story("bias")
    for progress in (0, 0.5, 1):
        panel, marks = drawn(tale, "space", Moment(0, Beat.LIFT, progress))
        points = np.concatenate([mark.points for mark in with_role(marks, "points")])
        assert in_data(panel.view, points)[:, 1] == approx(progress)
    panel, marks = drawn(tale, "space", tale.verdict)
    assert in_data(panel.view, with_role(marks, "line")[0].points) @ [1, -1.5] == approx(0)
    assert in_data(panel.view, [with_role(marks, "threshold")[0].box.centre])[0] == approx([1.5, 1])


@pytest.mark.parametrize("options", [{}, {"bias": False, "through_origin": True}])
def test_the_ball_passes_through_the_longest_x_and_the_walls_are_at_the_margin(options):
    tale = story("proof", **options)
    (panel, marks), run = drawn(tale, "data", Moment(1)), tale.runs[0]
    rim = in_data(panel.view, with_role(marks, "ball")[0].points)
    assert np.sqrt((rim**2).sum(axis=1) + run.model.bias) == approx(run.theory.radius)
    walls = [point for mark in with_role(marks, "corridor")[1:] for point in mark.points]
    scores = run.model.scorer(in_data(panel.view, walls))(run.theory.u)
    assert np.abs(scores) == approx([run.theory.margin] * 4)


@pytest.mark.parametrize("options", [{}, {"unit_ball": True}, {"w0": (1, -3, 2), "eta": 0.5}])
def test_floor_and_ceiling_cross_at_the_bound_and_only_in_the_verdict(options):
    tale = story("proof", **options)
    assert not with_role(marks_at(tale, tale.timeline.step(tale.verdict, -1)), "crossing")
    marks = marks_at(tale, tale.verdict)
    floor, ceiling, crossing = (
        with_role(marks, role)[0] for role in ("floor", "ceiling", "crossing")
    )
    gaps = np.array(ceiling.points) - np.array(floor.points)
    meeting = 1 + np.abs(gaps[1:]).argmin()
    assert abs(gaps[meeting]) < 1e-6 < gaps[1:meeting].imag.min()
    assert crossing.box.centre == approx(floor.points[meeting], abs=0.1)


@given(problems(features=(1, 5), separable=False, max_updates=2))
def test_the_marked_point_lies_in_both_hulls(problem):
    X, y, options = problem
    tale = story(X, y, **options | {"bias": True, "w0": None})
    assume(tale.runs[0].theory.separable is False and tale.runs[0].ending.status == "limit")
    marks = marks_at(tale, tale.verdict)
    _, ring, *_ = with_role(marks, "meeting")
    at, outlines = ring.box.centre, [mark for mark in with_role(marks, "hull") if mark.stroke]
    assert len(outlines) == 2
    for outline in outlines:
        assert outline.box.left - 0.1 <= at.real <= outline.box.right + 0.1
        if X.shape[1] > 1:  # on a number line, the classes lie to either side
            edges = [(a, b) for a, b in pairwise(outline.points) if abs(b - a) > 1e-6]
            assert all(dot(1j * (b - a), at - a) / abs(b - a) > -0.1 for a, b in edges)


def test_xors_diagonals_cross_in_the_middle():
    tale = story("xor")
    panel, marks = drawn(tale, "data", tale.verdict)
    assert text_of(tale, "meeting", tale.verdict) == "in both hulls"
    _, ring, *_ = with_role(marks, "meeting")
    assert in_data(panel.view, [ring.box.centre])[0] == approx([0.5, 0.5], abs=1e-3)


def test_a_correct_point_that_pushes_lies_between_the_lines_at_plus_and_minus_one():
    tale, moment = story("losses"), Moment(8, Beat.ANGLE)
    (panel, marks), frame = drawn(tale, "data", moment), frame_at(tale.runs[0], moment)
    for mark, level in zip(with_role(marks, "aim"), (1, -1), strict=True):
        assert frame.run.model.scorer(in_data(panel.view, mark.points))(frame.w) == approx(level)
    assert 0 < frame.step.y * frame.score < 1


def test_on_the_protractor_a_point_lies_at_its_own_length():
    tale = story("textbook", panels="angle")
    _, marks = drawn(tale, "angle", tale.verdict)
    origin = next(mark for mark in marks if getattr(mark, "fill", "") == "paper").points[0]
    radii = np.abs(np.concatenate([mark.points for mark in with_role(marks, "points")]) - origin)
    assert (radii / radii[0]) ** 2 * 3 == approx([3, 19, 26])


def test_a_point_that_is_off_the_loss_chart_is_pointed_to_and_not_drawn_at_its_edge():
    tale = story("intro", rule="log")
    frame = frame_at(tale.runs[0], Moment(3, Beat.MISTAKE))
    assert frame.score == pytest.approx(8, abs=0.01)
    assert with_role(panel_of(tale, "loss").tile(frame).marks, "off the chart")


def test_the_target_can_be_shown_beside_a_run_with_no_bias():
    tale = story("random", bias=False, show_target=True, max_updates=3)
    panel, target = panel_of(tale, "data"), tale.scene.data.target
    (drawn,) = with_role(panel.tile(frame_at(panel.run, Moment(1))).marks, "target")
    assert in_data(panel.view, drawn.points) @ target[1:] == approx(-target[0])
