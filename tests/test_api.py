import subprocess
import sys
from itertools import repeat

import numpy as np
import pytest
from support import (
    AND,
    HEADLESS,
    PLAVIZ,
    ROOT,
    SQUARE,
    library,
    marks_at,
    nth_stop,
    pixels,
    python,
    with_role,
    words_on_screen,
)

import plaviz
from plaviz.story.text import plain

X = np.c_[np.ones(4), SQUARE]


def own(events, **options):
    return plaviz.animate(SQUARE, AND, updates=events, **options)


def test_a_students_trainer_is_watched_even_if_it_reuses_its_arrays(capsys):
    def trainer():
        w, old = np.zeros(3), np.zeros(3)
        for index in list(range(4)) * 9:
            if AND[index] * w @ X[index] <= 0:
                old[:] = w
                w += AND[index] * X[index]
                yield index, X[index], AND[index], old, w

    result = own(trainer()).result() | {"epochs": 9}
    assert result.items() > plaviz.animate(SQUARE, AND).result().items()
    assert result["correct"] is True
    assert capsys.readouterr().err == ""


def textbook_trainer(eta=1.0, sign=1, copy_old=True):
    w = np.zeros(3)
    for index in list(range(4)) * 9:
        if AND[index] * w @ X[index] <= 0:
            old = w.copy() if copy_old else w
            w += sign * eta * AND[index] * X[index]
            yield index, X[index], AND[index], old, w


def test_a_trainer_that_changes_w_in_place_is_told_to_copy_it(capsys):
    tale = own(textbook_trainer(copy_old=False)).story
    assert capsys.readouterr().err.count("w_old = w.copy()") == 1
    assert "yield a copy" in words_on_screen(tale, nth_stop(3))
    own(list(textbook_trainer()))  # by now every w_new is the last one
    assert capsys.readouterr().err.count("w_old = w.copy()") == 1


@pytest.mark.parametrize("eta", [1, 0.125, 4])
def test_the_proof_uses_the_trainers_own_learning_rate(eta):
    tale = own(textbook_trainer(eta), panels="proof").story
    for update in range(1, tale.updates + 1):
        shown = with_role(marks_at(tale, nth_stop(5 * update)), "chain")
        floor, along, length, ceiling = (float(plain(label.text)) for label in shown)
        assert along >= floor == pytest.approx(update * eta / 17**0.5, rel=0.01)
        assert length <= ceiling


@pytest.mark.parametrize(
    ("events", "stray"),
    [
        (lambda: textbook_trainer(sign=-1), 1),
        (lambda: [(0, X[0], -1, [0, 0, 0], [-1, 0, 0]), (3, X[3], 1, [-1, 0, 0], [1, 2, 2])], 2),
        (lambda: [(0, X[0], -1, [0, 0, 0], [-1, 0, 0]), (0, X[0], -1, [-1, 0, 0], [-2, 0, 0])], 2),
    ],
)
def test_the_proof_is_not_claimed_for_other_updates(events, stray):
    shown = words_on_screen(own(events(), panels="proof").story, nth_stop(5))
    assert f"update {stray} does not" in shown
    assert "≥" not in shown


@pytest.mark.parametrize(
    "options",
    [
        {"max_epochs": 2},
        {"picks": [1]},
        {"eta": 3},
        {"w0": (1, 0, 0)},
        {"bias": False},
    ],
)
def test_a_setting_that_the_trainer_decides_is_refused(options):
    with pytest.raises(plaviz.PlavizError, match=f"{next(iter(options))} is .*your own trainer"):
        own(textbook_trainer(0.5), **options)
    assert own(textbook_trainer(0.5), eta=0.5, w0=(0, 0, 0), bias=True).result()["updates"] == 18


def test_an_endless_trainer_is_read_up_to_max_updates():
    event = plaviz.Update(0, X[0], -1, np.ones(3), np.ones(3))
    assert [own(repeat(event), max_updates=n).result()["updates"] for n in (None, 5)] == [1000, 5]


def test_the_picture_draws_what_the_trainer_really_did():
    wrong_sign = own([(0, X[0], -1, [1, 1, 0], [2, 1, 0])]).story
    assert "not a push along yx" in words_on_screen(wrong_sign, nth_stop(3))
    assert "w turns toward x" in words_on_screen(wrong_sign, nth_stop(4))
    assert "should push, and give w = (0, 1, 0)" in words_on_screen(wrong_sign, wrong_sign.verdict)
    halved = own([(3, X[3, 1:], 1, [-1, 0], [-0.5, 0.5])]).story
    assert all(text in words_on_screen(halved, nth_stop(3)) for text in ("0.5yx", "no bias"))
    assert pixels(own([]).story, nth_stop(1)).std() > 0


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (7, "must have index, x, y, w_old, w_new"),
        ((4, X[0], -1, X[0], X[0]), "use 0 to 3"),
        ((1, X[0], -1, X[0], X[0]), "index counts from 0"),
        ((0, X[0], -1, X[0], [1, np.nan, 1]), "finite weights"),
        ((0, X[0], -1, [1] * 5, [1] * 5), "update 1 needs 3"),
    ],
)
def test_a_malformed_update_is_named(event, message):
    with pytest.raises(plaviz.PlavizError, match=message):
        own([event])


def test_an_unknown_option_lists_the_valid_ones():
    with pytest.raises(plaviz.PlavizError, match=r"'ordre'.*order, tie"):
        plaviz.animate(ordre="first")
    with pytest.raises(plaviz.PlavizError, match=r"'dpi'.*size, fps"):
        plaviz.animate().save("a.png", dpi=300)


def test_plaviz_leaves_matplotlibs_settings_alone():
    code = """
import sys, matplotlib
before = list(dict.items(matplotlib.rcParams))
import plaviz
demo = plaviz.animate(max_updates=1)
demo.save("a.svg"), demo.save("a.png")
print(list(dict.items(matplotlib.rcParams)) == before, "matplotlib.pyplot" in sys.modules)
"""
    assert python(code) == "True False"


def test_the_example_notebook_shows_one_player_for_each_demo(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    nbformat = library("nbformat")
    notebook = nbformat.read(ROOT / "docs" / "example.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("plaviz.animate('or', max_updates=0).show()"))
    library("nbclient").NotebookClient(notebook, timeout=300).execute()
    shown = [
        cell.outputs
        for cell in notebook.cells
        if cell.cell_type == "code" and "animate(" in cell.source
    ]
    assert len(shown) >= 4
    for outputs in shown:
        (output,) = outputs
        assert set(output.data) == {"text/html", "image/png", "text/plain"}
        assert output.data["text/html"].count("<iframe") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize(
    "backend", ["module://matplotlib_inline.backend_inline", "module://inline"]
)
def test_a_command_sets_aside_the_backend_that_a_notebook_hands_it(backend):
    env = HEADLESS | {"MPLBACKEND": backend}  # the second is not installed, as in a new .venv
    played = subprocess.run([*PLAVIZ, "play"], env=env, capture_output=True, text=True)
    assert (played.returncode, played.stdout) == (2, "")
    assert played.stderr.startswith("plaviz: there is no display")
