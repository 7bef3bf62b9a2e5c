"""It is still the same update, and the same angle."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.path import Path
from pytest import approx
from support import datasets, panel_of, problems, result, run, story, with_role

from plaviz.learn.kernels import Gaussian
from plaviz.picture.marks import Dots
from plaviz.render.paths import pairs, path_of
from plaviz.story.frame import frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.text import class_tones

CURVED = [{"map": "circle"}, {"map": "cubic"}, {"kernel": "poly"}, {"kernel": "rbf", "gamma": 3}]
MANY = [{"multiclass": True}, {"multiclass": True, "map": "quadratic"}]


@st.composite
def lifted_problems(draw, kinds, features=(1, 2), sizes=(6, 40, 400)):
    rng, options = np.random.default_rng(draw(st.integers(0, 10**6))), draw(st.sampled_from(kinds))
    shape = draw(st.sampled_from(sizes)), draw(st.integers(*features))
    X = rng.normal(size=shape) if draw(st.booleans()) else rng.integers(-3, 4, shape) + 0.0
    X[0, 0], classes = 2, draw(st.integers(3, 5)) if "multiclass" in options else 2
    y = rng.permutation(np.arange(len(X)) % classes)
    return X, y, options | {"bias": draw(st.booleans()), "max_updates": 8}


def features_of(X, options):
    """φ(x), written out apart from plaviz, with the bias's 1."""
    if "kernel" in options:
        distances = ((X[:, None] - X) ** 2).sum(axis=2)
        grams = {"linear": X @ X.T, "poly": (X @ X.T + 1) ** 2, "rbf": np.exp(-3 * distances)}
        spreads, axes = np.linalg.eigh(grams[options["kernel"]])
        X = axes * np.sqrt(spreads.clip(0))
    elif options.get("map") == "circle":
        X = np.c_[X, (X**2).sum(axis=1)]
    return np.c_[np.ones((len(X), int(options["bias"]))), X]


@given(problems())
def test_the_linear_kernel_makes_the_plain_perceptrons_picks(problem):
    X, y, options = problem
    del options["w0"]
    primal, dual = run(X, y, **options), run(X, y, kernel="linear", **options)
    assert (dual.rows, dual.status, dual.errors.tolist()) == (
        primal.rows,
        primal.status,
        primal.errors.tolist(),
    )
    assert dual.model.primal(dual.answer) == approx(primal.answer, abs=1e-9)


@given(datasets(), st.sampled_from(["cycle", "first"]))
def test_two_classes_with_a_w_each_make_the_plain_picks(data, order):
    options = {"order": order, "max_updates": 25}
    assert run(*data, multiclass=True, **options).rows == run(*data, **options).rows


def is_inside(shape, points):
    rings = path_of(shape).to_polygons() if shape.holes else [pairs(shape.points)]
    return sum(Path(ring).contains_points(pairs(points)).astype(int) for ring in rings) % 2 == 1


@given(lifted_problems(CURVED + MANY), st.sampled_from([0.3, 1.0]))
def test_every_points_drawn_region_is_its_predicted_class(problem, progress):
    X, y, options = problem
    tale = story(X, y, panels="data", **options)
    panel, model = panel_of(tale, "data"), tale.runs[0].model
    for update in range(1, tale.updates + 1):
        frame = frame_at(tale.runs[0], Moment(update, Beat.TURN, progress))
        marks, places = panel.tile(frame).marks, panel.view.positions(frame.w, np.arange(len(X)))
        drawn = np.concatenate(
            [m.points for m in with_role(marks, "points") if isinstance(m, Dots)]
        )
        assert set(drawn.tolist()) == set(places.tolist())
        scores, tones = model.scorer(X)(frame.w), class_tones(len(model.data.classes))
        if "multiclass" not in options:
            scores, tones = np.c_[scores, 0 * scores], ("shade",)
        second, best = np.sort(scores, axis=1)[:, -2:].T
        is_clear = best - second > 1e-9  # a tie lies on a boundary
        for label, tone in enumerate(tones):
            regions = [
                mark for mark in with_role(marks, "shading") if mark.fill.split("/")[0] == tone
            ]
            inside = sum((is_inside(each, places) for each in regions), np.zeros(len(X)))
            assert (inside == (scores.argmax(axis=1) == label))[is_clear].all()


def drawn_arc(panel, frame):
    """In degrees, measured on the wedge."""
    (wedge,) = with_role(panel.tile(frame).marks, "angle")
    corner, *rim = wedge.points
    turns = np.diff(np.unwrap(np.angle(np.array(rim) - corner)))
    return np.degrees(abs(turns.sum()))


def angle_between(a, b):
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    return np.degrees(np.arccos(np.clip(a @ b / lengths, -1, 1))) if lengths > 1e-5 else None


ARCS = [CURVED[0], *CURVED[2:], {"kernel": "linear"}, MANY[0], {"rule": "batch"}]


@given(lifted_problems(ARCS, (1, 4), (6, 20)))
def test_the_drawn_arc_is_the_true_angle(problem):
    X, y, options = problem
    tale, phi = story(X, y, panels="angle", **options), features_of(X, options)
    panel, signs, W = panel_of(tale, "angle"), 2 * y - 1, np.zeros((y.max() + 1, phi.shape[1]))
    for update, index in enumerate(tale.runs[0].picks, 1):
        x, own, rival, old = phi[index], 1, 0, W.copy()  # with two classes, W[0] stays 0
        if "multiclass" in options:
            others = np.where(np.arange(len(W)) == y[index], -np.inf, (W @ x).round(9))
            own, rival = y[index], others.argmax()
            W[own], W[rival] = W[own] + x, W[rival] - x
        elif "rule" in options:
            wrong = (signs * (phi @ W[1])).round(9) <= 0
            W[1] += (x := signs[wrong] @ phi[wrong])
        else:
            W[1] += signs[index] * x
        for beat, weights in ((Beat.ANGLE, old), (Beat.RESULT, W)):
            if (expected := angle_between(weights[own] - weights[rival], x)) is not None:
                frame = frame_at(tale.runs[0], Moment(update, beat))
                assert drawn_arc(panel, frame) == approx(expected, abs=0.02)


@given(lifted_problems([{"rule": "batch"}], (1, 4), (6, 90)))
def test_a_batchs_pushes_are_chained_from_the_old_w_to_the_new(problem):
    X, y, options = problem
    tale = story(X, y, panels="angle", **options)
    panel, batch = panel_of(tale, "angle"), tale.runs[0]
    for update in range(1, tale.updates + 1):
        marks = panel.tile(frame_at(batch, Moment(update, Beat.ADD))).marks
        links, (w,) = with_role(marks, "push"), with_role(marks, "w")
        tips = [w.points[0], *(link.points[0] for link in links)]
        assert len(links) == min(batch.errors[update - 1], 30)
        assert [link.points[4] for link in links] == approx(tips[:-1], abs=1e-4)
        assert tips[-1] == approx(with_role(marks, "new w")[0].points[-1], abs=1e-4)


@settings(max_examples=25)
@given(lifted_problems([CURVED[0], *CURVED[2:], MANY[0]], (2, 2), (6,)))
def test_the_bound_holds_in_the_lifted_space(problem):
    X, y, options = problem
    found = result(X, y, **options | {"max_updates": 3000})
    assert found["separable"] is not None
    assert found["separable"] or found["status"] != "converged"
    assert found["bound"] is None or found["updates"] <= found["bound"] * (1 + 1e-6)


@given(problems(max_updates=1000), st.integers(1, 4))
def test_the_average_is_the_mean_over_every_visit(problem, passes):
    X, y, options = problem
    phi = features_of(X, options)
    w, seen = np.zeros(phi.shape[1]), []
    for x, sign in [*zip(phi, y, strict=True)] * passes:
        seen.append(w := w + sign * x * (sign * x @ w <= 1e-9))
    found = result(X, y, bias=options["bias"], average=True, max_epochs=passes)
    assert (found["epochs"], found["w"]) == (passes, approx(np.mean(seen, axis=0), abs=1e-9))


@pytest.mark.parametrize("order", ["cycle", "random"])
def test_an_update_costs_at_most_one_column_of_the_gram_matrix(monkeypatch, order):
    calls, column = [], Gaussian.column
    monkeypatch.setattr(Gaussian, "column", lambda *given: calls.append(1) or column(*given))
    found = run("kernel", points=3000, noise=0.1, max_updates=200, order=order)
    assert 50 < len(calls) <= len(found) == 200


def test_twins_with_opposite_labels_defeat_even_the_gaussian_kernel():
    found = result([[0, 1], [2, 3], [0, 1]], [1, 1, -1], kernel="rbf", max_updates=9)
    assert (found["status"], found["separable"]) == ("limit", False)
