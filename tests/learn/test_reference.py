"""Published results, and those of an independent implementation."""

import numpy as np
import pytest
from pytest import approx
from support import course_file, result, run

import plaviz
from plaviz.story.step import Step

ARTICLE = {"w0": (1, 2127, 205), "order": "first", "tie": "negative"}
LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
HAGAN = [[2, 2], [1, -2], [-2, 2], [-1, 1]], [-1, 1, -1, 1]
NTU = "ntu_hw1_15_train.dat"
PENGUINS = {"label": "species", "classes": "Adelie,Gentoo", "features": "bill_depth_mm,body_mass_g"}


def test_the_articles_run_on_clicks():
    found = result(course_file("clicks.csv"), **ARTICLE)
    assert (found["updates"], found["rows"], found["w"]) == (
        6,
        [1, 5, 6, 2, 6, 1],
        [-1, 2169, -216],
    )


def test_the_articles_angles():
    clicks = run(course_file("clicks.csv"), **ARTICLE)
    angles = [(step.angle_old, step.angle_new) for step in (Step(clicks, n) for n in range(1, 7))]
    expected = [
        82.59,
        90.66,
        87.70,
        101.86,
        100.31,
        85.75,
        89.90,
        99.92,
        95.78,
        81.37,
        85.88,
        93.78,
    ]
    assert np.ravel(angles) == approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("name", "options", "updates"),
    [
        ("clicks.csv", {"order": "first"}, 116),
        ("clicks.csv", {}, 74),
        ("clicks.csv", {"tie": "negative"}, 102),
        (NTU, {"tie": "positive"}, 41),
        (NTU, {"order": "first"}, 60),
        ("clip.csv", {}, 39),
        ("penguins.csv", PENGUINS | {"standardize": True}, 3),
    ],
)
def test_update_counts(name, options, updates):
    found = result(course_file(name), **options)
    assert (found["status"], found["updates"], found["errors"]) == ("converged", updates, 0)


def test_homework_question_15():
    found = result(course_file(NTU), tie="negative")
    assert (found["updates"], found["rows"][-1]) == (45, 136)
    assert found["w"] == approx([-3, 3.0841436, -1.583081, 2.391305, 4.5287635], abs=1e-9)


@pytest.mark.parametrize("eta", [1, 0.5])
def test_homework_questions_16_and_17(eta):
    found = plaviz.experiment(course_file(NTU), runs=2000, order="shuffle", eta=eta).summary()
    assert found["mean_updates"] == approx(40.0, abs=4 * 11.8 / 2000**0.5)
    assert found["sd_updates"] == approx(11.8, abs=1)


@pytest.mark.parametrize(
    ("pocket", "updates", "mean", "rounding", "sd"),
    [
        (True, 50, 0.13, 0.005, 0.026),
        (False, 50, 0.36, 0.005, 0.17),
        (True, 100, 0.115, 0.0005, 0.016),
    ],
)
def test_homework_questions_18_to_20(pocket, updates, mean, rounding, sd):
    train, test = course_file("ntu_hw1_18_train.dat"), course_file("ntu_hw1_18_test.dat")
    options = {"order": "random", "pocket": pocket, "max_updates": updates}
    found = plaviz.experiment(train, runs=2000, test=test, **options).summary()
    assert found["mean_test_error"] == approx(mean, abs=rounding + 4 * sd / 2000**0.5)
    assert found["sd_test_error"] == approx(sd, rel=0.15)


def test_li_hangs_example():
    found = run(*LI_HANG, order="first")
    assert found.rows == run("textbook").rows == [1, 3, 3, 3, 1, 3, 3]
    assert found.weights[[4, -1]].tolist() == [[-2, 0, 0], [-3, 1, 1]]


def test_li_hangs_other_picks():
    assert result(*LI_HANG, picks="1,3,3,3,2,3,3,3,1,3,3")["w"] == [-5, 2, 1]


@pytest.mark.parametrize(
    ("tie", "updates", "w"),
    [("positive", 3, [1, -2, -3]), ("negative", 2, [2, 0, -1]), ("mistake", 14, [4, -1, -4])],
)
def test_hagans_problem_under_each_tie_rule(tie, updates, w):
    found = result(*HAGAN, tie=tie)
    assert (found["updates"], found["w"]) == (updates, w)


def test_three_points_without_a_bias():
    updates = plaviz.train([[1, 2], [-1, 2], [0, -1]], [1, -1, -1], bias=False, w0=(1, -0.8))
    assert np.array([u.w_new for u in updates]) == approx(np.array([[2, 1.2], [3, -0.8], [3, 0.2]]))


def test_the_update_that_swaps_the_sides():
    assert next(plaviz.train([[6, 6]], [-1], w0=(-10, 1, 1.5))).w_new.tolist() == [-11, -5, -4.5]


@pytest.mark.parametrize(
    ("name", "options", "radius", "margin", "bound"),
    [
        ("clicks.csv", {}, 703.9737, 4.021843, 30_638.2),
        (NTU, {}, 2.050530, 0.0664580, 952.0),
        ("iris.data", {"classes": "Iris-setosa,Iris-versicolor"}, 9.191300, 0.749117, 150.54),
        ("geyser.csv", {}, 96.14057, 0.0135076, 5.0659e7),
    ],
)
def test_radius_margin_and_bound(name, options, radius, margin, bound):
    found = result(course_file(name), **options)
    assert [found["radius"], found["margin"]] == approx([radius, margin], rel=1e-6)
    assert found["bound"] == approx(bound, rel=2e-5)


@pytest.mark.parametrize(("name", "options"), [("geyser.csv", {}), ("penguins.csv", PENGUINS)])
def test_separable_but_slow(name, options):
    found = result(course_file(name), max_updates=5000, **options)
    assert (found["status"], found["separable"]) == ("limit", True)


def test_two_penguins_have_empty_cells(capsys):
    assert result(course_file("penguins.csv"), **PENGUINS)["points"] == 274
    assert "2 rows with empty cells (4, 340)" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ntu_hw1_18_train.dat", {}),
        ("mit_toy_data.tsv", {}),
        ("heart_scale", {}),
        ("iris.data", {"classes": "Iris-versicolor,Iris-virginica"}),
    ],
)
def test_not_separable(name, options):
    found = result(course_file(name), **options)
    assert (found["separable"], found["margin"], found["bound"]) == (False, None, None)
