import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from support import AND, OR, SQUARE, XOR, problems, result, run

import plaviz


@given(problems(separable=True, max_updates=300))
def test_the_proofs_inequalities_hold_at_every_update(problem):
    X, y, options = problem
    found = run(X, y, **options)
    theory, W = found.theory, found.weights
    floor, ceiling = theory.bounds(np.arange(len(W)))
    slack = 1e-9 * (1 + ceiling)
    assert (W @ theory.u >= floor - slack).all()
    assert (np.linalg.norm(W, axis=1) <= ceiling + slack).all()
    assert len(found) <= theory.bound + 1e-6
    floor, ceiling = theory.bounds(np.array(theory.bound))
    assert abs(floor) == approx(ceiling, rel=1e-6, abs=1e-6)


@pytest.mark.parametrize("noise", [0, 0.1])
@pytest.mark.parametrize(
    ("scale", "offset"), [(1e6, 0), (1e-6, 0), (1, 1e6), (1e6, 1e6), ([1e6, 1, 1e-3], 0)]
)
@pytest.mark.parametrize("count", [40, 20_000])
def test_the_verdict_survives_scaling_and_offsets(noise, scale, offset, count):
    data = run(
        "random", noise=noise, dimension=3, points=count, margin=0.001, max_updates=0
    ).problem.data
    found = result(data.X * scale + offset, data.y, max_updates=3)
    assert found["separable"] is (noise == 0)
    assert found["margin"] is None or found["margin"] > 0


@pytest.mark.parametrize("gap", [1e-5, 1e-7, 1e-8])
def test_a_thin_gap_is_a_gap(gap):
    X, y = [[0, 1], [4, 3], [2, 2 + gap], [1, 5]], [1, 1, -1, -1]
    assert result(X, y, max_updates=5)["separable"]
    X[2][1] = 2 - gap
    assert not result([*X, [2, 0]], [*y, 1], max_updates=5)["separable"]


def test_a_point_under_both_labels_is_not_separable():
    assert not result([*SQUARE, [1, 1]], [*AND, -1])["separable"]


@pytest.mark.parametrize(
    ("X", "y", "separable"),
    [
        ([[1, 1], [2, 2]], [1, -1], False),
        (SQUARE, OR, False),
        ([[1, 0], [1, 1e-6]], [1, -1], True),
        ([[0, 0], [0, 0]], [1, -1], False),
    ],
)
def test_separability_without_a_bias(X, y, separable):
    assert result(X, y, bias=False, max_updates=2)["separable"] is separable


def test_a_tie_rule_can_converge_without_strict_separation():
    found = result(SQUARE, OR, bias=False, tie="negative")
    assert (found["status"], found["separable"], found["bound"]) == ("converged", False, None)


def test_the_margin_counts_the_bias_but_the_support_vector_line_does_not():
    theory = run([[10], [12]], [-1, 1]).theory
    assert theory.support_vector_line == approx([-11, 1])
    assert theory.margin == approx(1 / np.hypot(11, 1))
    assert run(SQUARE, XOR).theory.support_vector_line is None


def test_the_margin_and_not_the_number_of_points_sets_the_bound():
    def bound(points, margin):
        return result("random", points=points, margin=margin)["bound"]

    assert bound(50_000, 0.2) < 1.3 * bound(500, 0.2) < bound(500, 0.02) / 20


def test_fresh_points_differ_from_run_to_run():
    fresh = plaviz.experiment("random", runs=20, fresh=True, test_points=50)
    assert fresh.updates[0] == len(run("random"))
    assert len(set(fresh.updates)) > 5
    assert fresh.summary()["converged"] == 20
    assert 0 < fresh.summary()["mean_test_error"] < 0.1
