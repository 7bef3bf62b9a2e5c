from fractions import Fraction
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import AND, SQUARE, XOR, datasets, problems, result, run

import plaviz
from plaviz.learn.orders import BLOCK
from plaviz.story.step import Step


@given(problems())
def test_each_update_adds_eta_y_x_for_a_mistake(problem):
    X, y, options = problem
    for update in plaviz.train(X, y, **options):
        assert update.x.tolist() == [1] * options["bias"] + X[update.index].tolist()
        assert update.y == y[update.index]
        push = options["eta"] * update.y * update.x
        np.testing.assert_allclose(update.w_new - update.w_old, push, atol=1e-9)
        assert update.y * update.w_old @ update.x <= 1e-9


@given(problems())
def test_the_angle_between_w_and_y_x_never_grows(problem):
    X, y, options = problem
    found = run(X, y, **options)
    for step in (Step(found, number + 1) for number in range(len(found))):
        if step.angle_old is not None and step.angle_new is not None:
            assert step.y * (step.angle_new - step.angle_old) <= 1e-7


def on_paper(X, y, order, tie):
    """The rows picked in exact arithmetic, by the plainest loop."""
    X = [[1, *(Fraction(str(value)) for value in row)] for row in X]
    w, rows, start = [0] * len(X[0]), [], 0
    while len(rows) < 60:
        for index in [*range(start, len(X)), *range(start)]:
            score = sum(a * b for a, b in zip(w, X[index], strict=True))
            guess = np.sign(score) or {"mistake": 0, "negative": -1, "positive": 1}[tie]
            if guess != y[index]:
                break
        else:
            return rows
        w = [a + int(y[index]) * b for a, b in zip(w, X[index], strict=True)]
        rows.append(index + 1)
        start = index + 1 if order == "cycle" else 0
    return rows


@given(
    st.integers(0, 999),
    st.sampled_from(["cycle", "first"]),
    st.sampled_from(["mistake", "negative", "positive"]),
)
def test_decimal_data_ties_as_it_does_on_paper(seed, order, tie):
    rng = np.random.default_rng(seed)
    X, y = (rng.integers(-4, 5, (8, 2)) / 10).tolist(), rng.choice([-1, 1], 8)
    assert run(X, y, order=order, tie=tie, max_updates=60).rows == on_paper(X, y, order, tie)


@given(st.integers(0, 999), st.sampled_from(["mistake", "negative", "positive"]))
def test_a_huge_feature_whose_weight_is_0_makes_no_false_tie(seed, tie):
    rng = np.random.default_rng(seed)
    huge = rng.integers(1, 3, 6) * rng.choice([10**6, 3_000_000.5])
    X, y = np.c_[huge, rng.integers(1, 10, 6) / 10].tolist(), rng.choice([-1, 1], 6)
    found = run(X, y, tie=tie, max_updates=60)
    assert found.rows == on_paper(X, y, "cycle", tie)
    assert found.errors.tolist() == [found.model.errors(w) for w in found.weights]


def test_a_saved_pick_of_a_nearly_tied_point_still_replays():
    X = [[10**6, 0.3], [10**6, 0.2], [3 * 10**6, 0.7]]
    assert run(X, [1, -1, 1], picks=[1, 2, 1], max_updates=3).rows == [1, 2, 1]


@pytest.mark.parametrize("count", [BLOCK, 2 * BLOCK + 1, 3000])
@pytest.mark.parametrize("order", ["cycle", "first"])
def test_the_search_in_blocks_finds_what_a_plain_scan_does(order, count):
    X = np.random.default_rng(1).integers(-99, 99, (count, 2))
    y = np.where(X @ [2, 1] > 3, 1, -1)
    assert run(X, y, order=order, max_updates=60).rows == on_paper(X.tolist(), y, order, "mistake")


@given(datasets(), st.sampled_from([0.1, 0.3, 7, 1e-9]))
def test_from_zero_eta_only_rescales_w(data, eta):
    plain, scaled = (run(*data, eta=each, max_updates=40) for each in (1, eta))
    assert scaled.rows == plain.rows
    assert scaled.errors.tolist() == plain.errors.tolist()
    np.testing.assert_allclose(scaled.weights, eta * plain.weights)


def test_and_takes_18_updates_at_any_eta():
    assert [len(run(SQUARE, AND, eta=eta)) for eta in (1, 0.1)] == [18, 18]


def test_events_are_lazy_and_immutable():
    updates = plaviz.train(SQUARE, XOR, max_updates=1_000_000)
    first, second = islice(updates, 2)
    assert second.w_old.tolist() == first.w_new.tolist()
    with pytest.raises(AttributeError):
        first.y = 1
    for array in (first.x, first.w_old, first.w_new):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 9


@pytest.mark.parametrize("order", ["shuffle", "random"])
def test_the_seed_alone_decides_a_random_run(order):
    rows = [run("random", order=order, seed=seed).rows for seed in (5, 5, 6)]
    assert rows[0] == rows[1] != rows[2]


def test_shuffle_keeps_one_permutation():
    rows = run(SQUARE, XOR, order="shuffle", seed=3, rule="log", max_updates=12).rows
    assert sorted(rows[:4]) == [1, 2, 3, 4] != rows[:4]
    assert rows == rows[:4] * 3


def test_cycle_resumes_after_the_last_forced_pick():
    assert run(SQUARE, XOR, picks=[3], max_updates=2).rows == [3, 4]


@pytest.mark.parametrize(
    ("picks", "message"), [([1, 1], "row 1 as pick 2.*no mistake.*rows 3"), ([9], "row 9")]
)
def test_a_bad_pick_is_an_error(picks, message):
    with pytest.raises(plaviz.PlavizError, match=message):
        run("textbook", picks=picks)


def test_converging_on_the_last_allowed_update_is_converging():
    assert [result("textbook", max_updates=n)["status"] for n in (6, 7)] == ["limit", "converged"]


@given(problems(separable=False))
def test_the_pocket_never_gets_worse_and_changes_only_for_better(problem):
    X, y, options = problem
    found = run(X, y, pocket=True, **options)
    errors = [found.model.errors(w) for w in found.weights]
    assert all(found.keeper.source(t) == np.argmin(errors[: t + 1]) for t in range(len(errors)))
    assert (
        found.keeper.errors(np.arange(len(errors))).tolist()
        == np.minimum.accumulate(errors).tolist()
    )
    assert found.model.errors(found.answer) == min(errors)


@given(
    st.integers(0, 999),
    st.sampled_from(["mistake", "negative", "positive"]),
    st.sampled_from([1, 10, [1e-6, 1, 1e6]]),
    st.sampled_from(["perceptron", "hinge"]),
)
@settings(max_examples=20)
def test_on_many_points_the_pocket_is_what_counting_each_w_gives(seed, tie, unit, rule):
    rng = np.random.default_rng(seed)
    X = rng.integers(-6, 7, (4000, 3))
    y = np.where(X @ [3, -2, 1] + rng.normal(0, 3, len(X)) > 1, 1, -1)
    found = run(X / unit, y, pocket=True, tie=tie, rule=rule, max_updates=600)
    errors = [found.model.errors(w) for w in found.weights]
    assert found.errors.tolist() == errors
    assert (
        found.keeper.errors(np.arange(len(errors))).tolist()
        == np.minimum.accumulate(errors).tolist()
    )
    assert found.keeper.source(len(found)) == np.argmin(errors)


def test_patience_counts_updates_since_the_last_better_w():
    found = run("noisy", patience=7)
    assert (found.ending.status, len(found) - found.errors.argmin()) == ("stalled", 7)


def test_a_cycle_is_found_only_where_the_run_must_repeat():
    assert run(SQUARE, XOR).cycle == (0, 4)
    assert run(SQUARE, XOR, order="random").cycle is None
    assert run(SQUARE, XOR, picks=[1, 2, 3, 4] * 2, max_updates=8).cycle is None
    assert run(SQUARE, AND, max_updates=15).cycle is None


@given(problems(separable=False, max_updates=80))
def test_a_reported_cycle_does_go_on(problem):
    X, y, options = problem
    if cycle := run(X, y, **options).cycle:
        rows = run(X, y, **options | {"max_updates": 400}).rows[cycle.start :]
        assert len(rows) == 400 - cycle.start
        assert rows[cycle.period :] == rows[: -cycle.period]
