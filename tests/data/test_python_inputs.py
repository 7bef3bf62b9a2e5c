import numpy as np
import pandas as pd
import pytest
from support import AND, SQUARE, run, story, words_on_screen

import plaviz

EXPECTED = [-4, 3, 2]
FRAME = pd.DataFrame(SQUARE, columns=["rain", "cold"])


@pytest.mark.parametrize(
    "source",
    [
        (np.array(SQUARE, bool), np.array(AND)[:, None]),
        (SQUARE, [0, 0, 0, 1]),
        (SQUARE, [False, False, False, True]),
        (SQUARE, ["no", "No", "no", "yes"]),
        (np.c_[np.ones(4), SQUARE], AND),
        (FRAME, pd.Series(AND)),
        (FRAME.assign(snow=AND), "snow"),
        (FRAME.assign(town="Ur", snow=pd.Categorical(list("aaab"))),),
    ],
)
def test_every_kind_of_input_gives_the_same_run(source):
    assert run(*source).answer.tolist() == EXPECTED


def test_a_frames_columns_name_the_axes():
    tale = story(FRAME, AND)
    assert {"rain", "cold"} <= set(words_on_screen(tale, tale.verdict).split(" | "))


def test_the_callers_array_may_change_afterwards():
    X = np.array(SQUARE, float)
    updates = plaviz.train(X, AND)
    X[:] = 7
    assert list(updates)[-1].w_new.tolist() == EXPECTED


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (SQUARE, [1, -1], "4 rows"),
        (SQUARE, None, "y is missing"),
        (SQUARE, [0, 1, 2, 2], "3 classes"),
        (SQUARE, [1, -1, np.nan, 1], "row 3"),
        ([[1, 2], [3]], [1, -1], "one length"),
        ([[1, np.inf], [3, 1]], [1, -1], "row 1, column 2"),
        ([[1e200], [1]], [1, -1], "overflow"),
        ([], [], "a row for each point"),
        (iter(SQUARE), AND, "rows of numbers"),
    ],
)
def test_bad_input_is_refused_at_the_call(X, y, message):
    with pytest.raises(plaviz.PlavizError, match=message):
        plaviz.train(X, y)


@pytest.mark.parametrize(("dimension", "margin"), [(1, 0.9), (2, 0.3), (50, 0.9)])
def test_generated_points_keep_their_margin_and_noise(dimension, margin):
    data = run("random", points=200, dimension=dimension, margin=margin, noise=0.1).problem.data
    distances = data.X @ data.target[1:] + data.target[0]
    assert data.X.shape == (200, dimension)
    assert np.abs(distances).min() >= margin
    assert (np.sign(distances) != data.y).sum() == 20
