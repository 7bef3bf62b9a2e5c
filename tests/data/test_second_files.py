"""Labels in a file of their own, and test files."""

from pathlib import Path

import numpy as np
import pytest
from support import run

X = "1 5\n4 2\n3 7\n8 1\n"
POINTS, SIGNS = [[1, 5], [4, 2], [3, 7], [8, 1]], [-1, 1, -1, 1]


def write(**files):
    for name, content in files.items():
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize(
    "labels",
    [
        "0\n1\n0\n1\n",
        "-1 1 -1 1",
        "no,yes,no,yes\n",
        "[0, 1, 0, 1]",
        "# ours\nresult\n0\n1\n0\n1\n",
        "label\nno\nyes\nno\nyes\n",
        "id,ill\n11,0\n12,1\n13,0\n14,1\n",
        ",ill\n0,0\n1,1\n2,0\n3,1\n",
    ],
)
def test_labels_may_be_in_a_second_file(points, labels):
    write(y=labels)
    data, _ = points(X, "--label-file y")
    assert (data.X.tolist(), data.y.tolist()) == (POINTS, SIGNS)


def test_the_labels_say_which_way_round_the_points_are(points):
    np.save("X.npy", np.transpose(POINTS))
    np.save("y.npy", SIGNS)
    data, account = points(None, "--label-file y.npy", "X.npy")
    assert (data.X.tolist(), data.y.tolist()) == (POINTS, SIGNS)
    assert "each column is a point" in account


@pytest.mark.parametrize(
    ("text", "labels", "flags", "fact"),
    [
        (X, "0\n1\n0\n", "", "4 rows, but y has 3 labels"),
        (X, "0\n1\n", "", "4 rows, but y has 2 labels"),
        ("id,a\n7,1\n8,5\n9,2\n", "id,y\n7,0\n9,1\n8,1\n", "", "same order"),
        (X, "0\n1\n0\n1\n", "--label 2", "--label"),
        (X, "0\n1\n0\n1\n", "--test hw.txt", "--test-label-file"),
        (X, "0\n1\n0\n1\n", "--test-label-file y", "needs --test"),
        (X, "0\n1\n0\n1\n", "--log y", ".csv, .tsv"),
    ],
)
def test_labels_that_do_not_fit(question, text, labels, flags, fact):
    write(y=labels)
    assert fact in question(text, f"--label-file y {flags}")[0]


def test_a_scene_finds_its_four_files_beside_it():
    Path("week").mkdir()
    keys = 'data = "X"\nlabel_file = "y"\ntest = "X2"\ntest_label_file = "y2"\n'
    files = {"s.toml": keys, "X": X, "y": "0\n1\n0\n1\n", "X2": "6 6\n2 2\n", "y2": "1\n1\n"}
    write(**{f"week/{name}": text for name, text in files.items()})
    test = run("week/s.toml").model.data.test
    assert (test.X.tolist(), test.y.tolist()) == ([[6, 6], [2, 2]], [1, 1])


TESTS = {
    "decimal commas": ("a;b;y\n0,5;3.000;0\n2;700;1\n", "a;b;y\n1;4.000;1\n", "", [1, 4000]),
    "decimal points": ("0.5\t1,500\t0\n2\t700\t1\n", "1\t4,000\t1\n", "", [1, 4000]),
    "words as features": ("s,a,y\nf,1,0\nm,2,1\n", "s,a,y\nM,3,1\n", "--features s,a", [1, 3]),
    "a counter that is short here": (
        "".join(f"{n},{n % 3},{n * n},{n % 2}\n" for n in range(1, 10)),
        "10,4,5,1\n",
        "",
        [4, 5],
    ),
    "a feature that counts here": ("5,2,0\n1,9,1\n", "1,4,1\n2,6,1\n3,5,0\n4,2,1\n", "", [1, 4]),
    "a feature that is 1 here": ("5,2,0\n3,9,1\n", "1,4,1\n1,6,1\n1,5,0\n", "", [1, 4]),
    "minus one as x0": ("-1,2,3,0\n-1,5,1,1\n-1,4,4,1\n", "-1,7,8,1\n", "", [7, 8]),
    "the label first": ("1,2.5,3\n0,5,1.5\n1,4,4\n", "1,0,1\n0,1,0\n", "", [0, 1]),
    "no header here": ("y,a,b\n0,2,3\n1,5,1\n", "1,7,8\n", "--features b,a", [8, 7]),
    "no id here": ("id,a,b,y\n1,2,3,0\n2,5,1,1\n", "7,8,1\n", "", [7, 8]),
    "another name for the label": ("a,b,y\n2,3,0\n5,1,1\n", "b,a,t\n8,7,1\n", "", [7, 8]),
    "another format": ("a,b,y\n2,3,0\n5,1,1\n", '[{"y": 1, "b": 8, "a": 7}]', "", [7, 8]),
    "the encoding": (
        "身高,体重,类别\n1,2,不合格\n3,4,合格\n".encode("gbk"),
        "7,8,合格\n".encode("gbk"),
        "--classes 不合格,合格",
        [7, 8],
    ),
}


@pytest.mark.parametrize("case", TESTS)
def test_a_test_file_is_read_as_its_training_file_was(points, case):
    training, test, flags, first = TESTS[case]
    write(test=test)
    found = points(training, f"--test test {flags}")[0].test
    assert (found.X[0].tolist(), found.y[0]) == (first, 1)


@pytest.mark.parametrize(
    ("training", "test", "flags", "fact"),
    [
        ("0,5;2;0\n2;7;1\n", "0.5;1.234;1\n", "", "two ways"),
        ("s,a,y\nf,1,0\nm,2,1\n", "s,a,y\nx,3,1\n", "--features s,a", "one of its two words"),
        ("a,old,y\n1,0,0\n5,1,1\n", "a,old\n2,0\n3,1\n", "--features a", "too few columns"),
        ("1,2,0\n5,1,1\n", "1,2,3,0\n5,1,9,1\n", "", "3 features"),
        ("1,2,a\n5,1,b\n", "1,2,0\n5,1,1\n", "--classes a,b", "not a class"),
    ],
)
def test_a_test_file_that_cannot_be_read_alike(question, training, test, flags, fact):
    write(test=test)
    assert fact in question(training, f"--test test {flags}")[0]


def test_a_test_file_for_arrays_has_its_label_found():
    write(test="1,0.5,7,2\n-1,3,4,2.5\n")
    test = run([[1, 2, 3], [4, 5, 6]], [-1, 1], features="3,1", test="test").model.data.test
    assert (test.X.tolist(), test.y.tolist()) == ([[2, 0.5], [2.5, 3]], [1, -1])
