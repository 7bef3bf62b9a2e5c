from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import AND, SQUARE, library, run, story, words_on_screen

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
        (SQUARE, ["a", "b", np.nan, "a"], "row 3"),
        (SQUARE, np.array(["a", pd.NA, "b", "a"]), "row 2"),
        (np.ma.masked_equal(SQUARE, 1), AND, "row 2, column 2"),
        (pd.DataFrame(SQUARE, columns=["a", "a"]), AND, "unique"),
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


@pytest.fixture(params=["pandas.DataFrame", "polars.DataFrame", "pyarrow.table"])
def frame(request):
    package, maker = request.param.split(".")
    return getattr(library(package), maker)


def points(*source, **options):
    return story(*source, **options).scene.data


def test_a_frame_is_taken_as_given(frame):
    columns = {
        "n": [1, 2, 3, 4, 5, 6],
        "dose": [1.5, 0.1 + 0.2, None, 2.0, 1.125, 950.0],
        "fee": [Decimal(n) / 4 for n in range(6)],
        "ill": [True, False, True, True, False, False],
        "pain": ["None", "Mild", "None", None, "Mild", "None"],
    }
    data = points(frame(columns), "pain")
    assert (data.names, data.classes) == (("n", "dose", "fee", "ill"), ("Mild", "None"))
    assert (data.rows.tolist(), data.y.tolist()) == ([1, 2, 5, 6], [1, -1, -1, 1])
    assert data.X[1].tolist() == [2, 0.1 + 0.2, 0.25, 0]


def test_a_frames_labels_may_be_a_series_of_its_own(frame):
    labels = frame({"y": ["b", None, "a", "b"]})["y"]
    data = points(frame({"x": [1, 2, 3, 4], "y": [0, 1, 1, 0]}), labels, features="y,x")
    assert (data.X.tolist(), data.y.tolist()) == ([[0, 1], [1, 3], [0, 4]], [1, -1, 1])


def test_numbers_stored_as_text_are_neither_parsed_nor_dropped(frame):
    with pytest.raises(plaviz.PlavizError, match=r"column 2 \(b\).*store it as a number"):
        plaviz.train(frame({"a": [1, 2, 3, 5], "b": ["1.5", "2", "?", "4"]}), AND)


def test_minus_ones_stay_a_feature_of_an_array_or_a_frame():
    assert points(np.c_[-np.ones(4), SQUARE], AND).features == 3
    assert points(FRAME.assign(t=-1), AND).features == 3


def test_a_frames_id_and_missing_words_are_left_out(capsys):
    frame = FRAME.assign(id=[7, 8, 9, 10], town=list("uv?u"), snow=AND)
    assert points(frame).names == ("rain", "cold")
    assert "label column 5 (snow); left out column 3 (id)" in capsys.readouterr().err
    assert points(frame, features="town", missing="?").X.tolist() == [[0], [1], [0]]


def test_names_and_class_names_reach_the_picture():
    tale = story(SQUARE, AND, names=["rain", "cold"], class_names=["dry", "snow"])
    shown = set(words_on_screen(tale, tale.verdict).split(" | "))
    assert {"rain", "cold", "dry (−1)", "snow (+1)"} <= shown


def test_names_are_for_the_columns_of_x_or_for_those_chosen():
    X = np.arange(12).reshape(4, 3)
    assert points(X, AND, names="a,b,c", features="c,a").X[0].tolist() == [2, 0]
    assert points(X, AND, names="p,q", features="2-3").names == ("p", "q")
    assert points("clicks", names="p,q", class_names="n,y").classes == ("n", "y")
    with pytest.raises(plaviz.PlavizError, match="names has 2 names"):
        plaviz.train(X, AND, names="a,b")


def test_a_scenes_names_apply_to_its_data_and_stay_with_their_columns():
    Path("hw.txt").write_text("1 5 9 0\n4 2 8 1\n")
    keys = 'data = "hw.txt"\nfeatures = [3, 1]\nnames = ["c", "a"]\nclass_names = ["no", "yes"]'
    Path("s.toml").write_text(keys)
    assert (points("s.toml").names, points("s.toml").classes) == (("c", "a"), ("no", "yes"))
    by_name = points("s.toml", features="a")
    assert (by_name.names, by_name.X.tolist()) == (("a",), [[1], [4]])
    assert points("s.toml", features="1,2").names == ("x1", "x2")
    assert points("s.toml", classes="1,0").classes == ("1", "0")


def test_a_scene_may_name_its_features_as_the_file_does(capsys):
    Path("hw.csv").write_text("a,b,y\n1,5,0\n4,2,1\n")
    Path("s.toml").write_text('data = "hw.csv"\nfeatures = ["a", "b"]\nnames = ["a", "b"]')
    assert points("s.toml", features="b").X.tolist() == [[5], [2]]
    assert "kept b" in capsys.readouterr().err


@pytest.mark.parametrize("option", [{"sheet": "a"}, {"label": "1"}, {"label_file": "y.txt"}])
def test_a_setting_for_files_is_refused_for_arrays(option):
    with pytest.raises(plaviz.PlavizError, match=next(iter(option))):
        plaviz.train(SQUARE, AND, **option)


@pytest.mark.parametrize(("dimension", "margin"), [(1, 0.9), (2, 0.3), (50, 0.9)])
def test_generated_points_keep_their_margin_and_noise(dimension, margin):
    data = run("random", points=200, dimension=dimension, margin=margin, noise=0.1).model.data
    distances = data.X @ data.target[1:] + data.target[0]
    assert data.X.shape == (200, dimension)
    assert np.abs(distances).min() >= margin
    assert (np.sign(distances) != data.y).sum() == 20
