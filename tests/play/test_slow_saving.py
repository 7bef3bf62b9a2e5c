"""Saving while a change is still being trained."""

import threading
import time
from pathlib import Path

import pytest
from support import eventually, lecture, run
from windowless import at, click, do, drag

import plaviz
from plaviz.errand import end_errands
from plaviz.picture.geometry import Box
from plaviz.play import workbench
from plaviz.play.console import Console
from plaviz.render.fonts import text_width
from plaviz.window.draft import Draft


@pytest.fixture
def gate(monkeypatch):
    """Training waits until this is set."""
    gate, retold = threading.Event(), workbench._retold

    def held(*arguments):
        assert gate.wait(60)
        return retold(*arguments)

    monkeypatch.setattr(workbench, "_retold", held)
    yield gate
    gate.set()
    end_errands()


def impatient(*source, **options):
    talk = plaviz.animate(*source, **options).talk
    return Console(talk, Box(0, 0, 1280, 720), text_width, Draft(), patience=0.001)


def settle(it):
    eventually(lambda: it.catch_up() is not None and not it.is_working)


@pytest.mark.parametrize("closes", [False, True])
def test_picks_that_the_change_undoes_are_not_saved(gate, closes):
    it = impatient([[1, 1], [2, 2], [3, 0]], [1, -1, -1], picks=[1, 2])
    do(it, "toggle_edit")
    click(it, at(it, 2, 2))
    do(it, "save")
    threading.Timer(0.05, gate.set).start()
    if not closes:
        settle(it)
    it.binder.close()
    (saved,) = Path().glob("*.toml")
    assert run(saved).model.data.y.tolist() == [1, 1, -1]


def test_a_change_that_is_then_refused_is_not_saved(gate):
    it = impatient([[1, 1], [2, 2]], [1, -1])
    it.bench.change(it.bench.scene.changed(show_target=True))
    do(it, "save")
    it.catch_up()
    gate.set()
    settle(it)
    (saved,) = Path().glob("*.toml")
    assert run(saved).rows == it.bench.story.runs[0].rows


def test_a_part_that_is_left_in_mid_training_does_not_stop_the_draft(gate):
    it = impatient(lecture('[[part]]\nsource = "and"\n[[part]]\nsource = "or"'))
    do(it, "toggle_edit")
    drag(it, at(it, 1, 1), at(it, 0.7, 1))
    do(it, "next_scene")
    gate.set()
    eventually(lambda: it.catch_up() is not None and Path("talk-edited.toml").exists(), 5)
    assert run("talk-edited.toml", part=1).model.data.X[-1].tolist() == [0.7, 1]


def test_training_may_end_in_the_middle_of_a_save(gate, monkeypatch):
    it = impatient("credit-card")
    it.bench.change(it.bench.scene.changed(max_updates=1))  # its question is now past the end
    answers = iter([True])
    monkeypatch.setattr(
        workbench.Workbench, "is_training", property(lambda _: next(answers, False))
    )
    gate.set()
    assert len(run(it.binder.save()).rows) == 1


def test_closing_waits_to_see_whether_the_last_change_is_refused(monkeypatch):
    retold = workbench._retold
    monkeypatch.setattr(workbench, "_retold", lambda *given: time.sleep(0.1) or retold(*given))
    it = impatient([[1, 1], [2, 2]], [1, -1])
    it.bench.change(it.bench.scene.changed(show_target=True), is_edit=True)
    it.binder.close()
    assert len(run(next(Path().glob("*.toml"))).model) == 2
