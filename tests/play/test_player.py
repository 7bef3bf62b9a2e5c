"""The player, driven without a window."""

import pkgutil
import threading
from pathlib import Path

import numpy as np
import pytest
from matplotlib.backend_bases import KeyEvent
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from pytest import approx
from support import eventually, nth_stop, run, story, words_in
from windowless import at, click, do, drag, player, shown, view

import plaviz
from plaviz.errand import end_errands
from plaviz.picture.geometry import Box
from plaviz.play import settings
from plaviz.play.console import Console
from plaviz.play.edits import StartHandle
from plaviz.play.keys import BINDINGS
from plaviz.render.fonts import text_width
from plaviz.render.screen import Screen
from plaviz.scene.catalog import built_in
from plaviz.scene.panels import shown_panels
from plaviz.story.moment import OPENING, Beat, Moment
from plaviz.window.draft import Draft
from plaviz.window.window import Window


def test_stepping_reaches_every_beat_of_a_long_run_both_ways():
    it = player("narrow-margin")
    stops = list(it.bench.story.timeline)
    assert len(stops) == 4 + 5 * 145 + 1 + 2  # the last two are a question and its answer
    assert [do(it, "next_beat") for _ in stops] == [*stops[1:], stops[-1]]
    assert [do(it, "previous_beat") for _ in stops] == [*stops[-2::-1], stops[0]]


def test_stepping_by_update_and_by_frame():
    it = player("intro")
    assert [
        do(it, each) for each in ["next_update"] * 3 + ["previous_beat", "previous_update"]
    ] == [OPENING, Moment(1), Moment(2), Moment(2, Beat.TURN), Moment(1)]
    forward = [do(it, "next_frame") for _ in range(150)]
    assert len(set(forward)) == 150
    assert do(it, "previous_frame")[:3] == approx(forward[-2][:3], abs=0.1)
    for _ in range(170):
        do(it, "previous_frame")
    assert it.transport.moment.update < 2


def test_playing_follows_the_clock_and_the_speed_and_stops_at_the_verdict():
    it = player("intro")
    do(it, "faster", "faster", "toggle_play")
    it.transport.advance(6)
    assert it.transport.moment == it.bench.story.schedule.moment(12)
    it.transport.advance(60)
    assert it.transport.waiting  # for an answer to the scene's question
    do(it, "toggle_play")
    it.transport.advance(60)
    assert (it.transport.moment, it.transport.moving) == (it.bench.story.verdict, False)
    assert do(it, "toggle_play") == it.bench.story.timeline[0]


def test_the_buttons_and_the_scrubber():
    it = player("intro")
    buttons = it.arrangement.bar.buttons
    click(it, buttons["next_update"].centre)
    assert it.transport.moment == OPENING
    drag(it, buttons["seek"].centre, 5000 + 0j)
    assert it.transport.moment == it.bench.story.verdict
    click(it, buttons["toggle_help"].centre)
    assert all(binding.shown in shown(it) for binding in BINDINGS)


def test_edits_retrain_at_once_and_can_be_undone_and_redone():
    it = player("blank")
    assert "no points yet" in shown(it)
    click(it, at(it, 2, 2))
    click(it, at(it, -2, -2), right=True)
    click(it, at(it, -3, -3))
    assert "Not separable" in shown(it)
    drag(it, at(it, -3, -3), at(it, 3, -1))
    assert "Converged" in shown(it)
    click(it, at(it, 2, 2))
    click(it, at(it, -2, -2), right=True)
    data = it.bench.scene.data
    assert (data.X.tolist(), data.y.tolist(), data.rows.tolist()) == (
        [[2, 2], [3, -1]],
        [-1, 1],
        [1, 3],
    )
    do(it, "undo", "undo", "undo")
    assert it.bench.scene.data.X.tolist() == [[2, 2], [-2, -2], [-3, -3]]
    do(it, "redo", "redo", "redo")
    assert it.bench.scene.data is data


@pytest.mark.parametrize("name", ["intro", "clicks", "and"])
def test_the_axes_hold_still_during_a_drag(name):
    it = player(name)
    do(it, "toggle_edit")
    before, target = view(it).graph, view(it).plot.centre + 90 + 70j
    drag(it, at(it, *it.bench.scene.data.X[0]), target)
    assert view(it).graph.place(1, 1) == approx(before.place(1, 1))
    assert at(it, *it.bench.scene.data.X[0]) == approx(target, abs=5)


def test_dragging_the_starting_w():
    it = player("intro")
    do(it, "toggle_edit")
    drag(it, at(it, -3, -2), at(it, 2, -4))
    assert it.bench.scene.training.w0 == (2, -4)

    it = player("textbook", w0=(-2, 1, 0))
    do(it, "toggle_edit")
    drag(it, StartHandle.of(view(it), None).foot, at(it, 0.5, 2))
    assert it.bench.scene.training.w0 == approx((-0.5, 1, 0), abs=0.011)


def test_the_class_picks_and_the_run_branches_from_there():
    it = player("intro")
    do(it, "next_update", "next_update")
    it.move(at(it, 0, 4))
    assert "row 10:  w·x = −20,  angle 158.2°" in shown(it)
    click(it, at(it, 4, 0))
    assert "Row 5 is correct" in shown(it)
    click(it, at(it, 0, 4))
    assert it.bench.story.runs[0].rows == run("intro", picks=[1, 10]).rows != run("intro").rows
    assert it.transport.moment[:2] == (2, Beat.MISTAKE)


def test_a_pick_that_an_edit_undermines_is_dropped():
    it = player("intro", picks=[1, 10])
    do(it, "toggle_edit")
    click(it, at(it, 0, 4))
    assert it.bench.scene.training.picks == (1,)
    assert "dropped" in shown(it)
    it.move(at(it, 5, -3))
    do(it, "delete_point")
    assert it.bench.scene.training.picks == ()


def test_dragging_turns_the_three_dimensional_view():
    it = player("plane")
    before, centre = view(it).camera, view(it).plot.centre
    drag(it, centre, centre + 50 - 25j)
    assert view(it).camera == (before[0] - 20, before[1] + 10)


def test_settings_change_without_restarting():
    it = player("credit-card")
    do(
        it,
        *["next_update"] * 2,
        "next_order",
        "toggle_pocket",
        "toggle_bias",
        "next_theme",
        "toggle_settings",
    )
    for row in ("eta", "seed", "weights"):
        click(it, it.arrangement.menu._cells[row].centre + 100)
    scene = it.bench.scene
    assert scene.training.chosen() == {
        "order": "first",
        "pocket": True,
        "bias": False,
        "eta": 2,
        "seed": 1,
    }
    assert (scene.look.theme, "weights" in shown_panels(scene), it.transport.moment) == (
        "dark",
        True,
        nth_stop(5),
    )
    do(it, "next_rule", "next_scene")
    assert (it.bench.scene.name, it.bench.scene.look.theme) == ("bias", "dark")


def test_saving_overwrites_nothing_and_switching_scenes_loses_nothing():
    Path("intro-edited.toml").write_text("mine")
    it = player("intro")
    click(it, at(it, 0, 4))
    do(it, "save", "toggle_edit")
    click(it, at(it, 2, 2))
    rows = it.bench.story.runs[0].rows
    do(it, "next_scene", "next_scene")
    assert sorted(path.name for path in Path().iterdir()) == [
        f"intro-edited{n}.toml" for n in ("-2", "-3", "")
    ]
    assert Path("intro-edited.toml").read_text() == "mine"
    assert (run("intro-edited-3.toml").rows, len(run("intro-edited-3.toml").model)) == (rows, 13)


def test_a_students_own_run_is_never_replaced_by_ours():
    it = player("and", updates=plaviz.train("and", order="random"))
    rows = it.bench.story.runs[0].rows
    assert rows != run("and").rows
    do(it, "next_theme", "next_order", "undo", "save")
    assert "own trainer’s" in shown(it)
    do(it, "next_scene", "undo")
    assert (it.bench.story.runs[0].rows, list(Path().iterdir())) == (rows, [])
    do(it, "redo")
    assert it.bench.story.runs[0].rows == run("or").rows


def test_a_students_run_survives_undoing_a_change_of_scene():
    it = player("and", updates=plaviz.train("and", order="random"))
    do(it, "next_scene", "undo")
    assert it.bench.story.runs[0].rows == run("and", order="random").rows != run("and").rows
    assert do(it, "next_update") == OPENING
    assert "your own trainer" in shown(it)


@pytest.mark.parametrize("name", built_in())
def test_the_key_for_the_bias_does_what_the_flag_does(name):
    it = player(name)
    do(it, "toggle_bias")
    flagged = story(name, bias=it.bench.scene.training.bias)
    assert it.bench.scene.data.X.tolist() == flagged.scene.data.X.tolist()
    assert [each.rows for each in it.bench.story.runs] == [each.rows for each in flagged.runs]


def test_edits_are_on_disk_as_they_are_made():
    it = player("blank")
    click(it, at(it, 2, 2))
    assert run("blank-edited.toml").model.data.X.tolist() == [[2, 2]]
    drag(it, at(it, 2, 2), at(it, 1, 3))
    do(it, "next_order")
    kept = run("blank-edited.toml")
    assert (kept.model.data.X.tolist(), kept.settings.order) == ([[1, 3]], "first")
    do(it, "undo", "undo", "undo")
    assert not list(Path().iterdir())
    do(it, "redo", "save", "undo")
    assert [path.name for path in Path().iterdir()] == ["blank-edited.toml"]


def test_a_click_at_the_verdict_branches_from_the_w_on_screen():
    it = player("noisy")
    do(it, "last")
    found = it.bench.story.runs[0]
    index = int(np.flatnonzero(found.model.mistakes(found.answer))[0])
    click(it, at(it, *found.model.data.X[index]))
    assert it.bench.scene.training.picks == (*found.rows[:19], index + 1)


def test_a_setting_that_changes_nothing_yet_says_so():
    it = player("intro")
    do(it, "toggle_settings")
    click(it, it.arrangement.menu._cells["seed"].centre + 100)
    assert "seed applies only to --order shuffle" in shown(it)


@pytest.mark.parametrize("name", built_in())
def test_no_sequence_of_keys_and_clicks_breaks_the_picture(name):
    rng = np.random.default_rng(len(name))
    it = player(name, max_updates=30)
    for _ in range(45):
        start, end = rng.uniform(0, 700, 2) + 1j * rng.uniform(0, 720, 2)
        row, way = str(rng.choice(settings.rows_for(it.bench.scene)[1:])), int(rng.choice([-1, 1]))
        match rng.integers(5):
            case 0:
                click(it, complex(start), rng.random() < 0.3)
            case 1:
                drag(it, complex(start), complex(end))
            case 2:
                it.showing_settings, it.showing_help = True, False
                cell = it.arrangement.menu._cells[row]
                click(it, cell.centre + (100 if way > 0 else 0))
            case _:
                it.act(rng.choice([binding.action for binding in BINDINGS]))
        it.transport.advance(0.3)
        tiles = it.tiles()
        assert sum(tile.box.width * tile.box.height for tile in tiles) == approx(1280 * 720)
    assert Screen(RendererAgg(320, 180, 72), "light", 0.25).show(tiles)


def test_a_canvas_that_cannot_blit_shows_the_same_frames():
    class CannotBlit(FigureCanvasAgg):
        supports_blit = False

        def blit(self, bbox=None):
            raise AssertionError

    images = []
    for canvas in (FigureCanvasAgg(Figure((8, 4.5))), CannotBlit(Figure((8, 4.5)))):
        window = Window(story("intro"), canvas.figure)
        canvas.draw()
        canvas.callbacks.process("key_press_event", KeyEvent("key_press_event", canvas, "down"))
        window.refresh()
        assert window.player.transport.moment == OPENING
        images.append(bytes(canvas.buffer_rgba()))
    assert images[0] == images[1]


def test_after_a_rehearsal_the_verdict_needs_no_solver(monkeypatch):
    it = player("ring")
    it.rehearse()
    monkeypatch.delattr("plaviz.learn.separability.nearest_mix")
    do(it, "last")
    assert "Not separable" in shown(it)


@pytest.fixture
def hold_up(monkeypatch):
    """Make a function wait, as on large data, until the event that is returned is set."""
    gate = threading.Event()

    def held(target):
        function = pkgutil.resolve_name(target)

        def slow(*arguments):
            assert gate.wait(60)
            return function(*arguments)

        monkeypatch.setattr(target, slow)
        return gate

    yield held
    gate.set()
    end_errands()


def impatient(*source, **options):
    return Console(
        story(*source, **options), Box(0, 0, 1280, 720), text_width, Draft(), patience=0.001
    )


def test_the_window_goes_on_while_the_solver_works(hold_up):
    gate = hold_up("plaviz.learn.theory.separation")
    it = impatient("proof", max_updates=2, svm=True)
    do(it, "last")
    assert shown(it).count("still at work") == 2
    assert not it.catch_up()
    gate.set()
    eventually(lambda: it.catch_up() is not None and "still at work" not in shown(it))
    assert all(text in shown(it) for text in ("within 38 updates", "t = "))


def test_the_window_goes_on_while_the_pocket_is_counted(hold_up):
    gate = hold_up("plaviz.learn.keepers.pocket.fewest_errors")
    it = impatient("ring")
    do(it, "toggle_pocket", "next_order", "next_beat")
    assert ("Working…" in shown(it), it.transport.moment) == (True, OPENING)
    assert not it.bench.story.scene.training.pocket
    gate.set()
    eventually(it.catch_up)
    assert it.bench.story.runs[0].rows == run("ring", order="first").rows
    assert (it.bench.story.scene.training.pocket, it.transport.moment) == (True, OPENING)
    assert "Working…" not in shown(it)


def test_a_slow_change_that_fails_leaves_the_one_before_it(hold_up):
    gate = hold_up("plaviz.play.workbench._retold")
    it = impatient("and")
    do(it, "next_order")
    it.bench.change(it.bench.scene.changed(show_target=True))
    gate.set()
    eventually(lambda: it.catch_up() is not None and not it.bench.is_behind)
    assert "needs points generated" in shown(it)
    assert it.bench.story.scene.training.order == "first"
    assert not it.bench.scene.look.show_target


def test_two_slow_changes_that_fail_leave_the_story_as_it_was(hold_up):
    gate = hold_up("plaviz.play.workbench._retold")
    it = impatient("and")
    for _ in range(2):
        it.bench.change(it.bench.scene.changed(show_target=True))
    gate.set()
    eventually(lambda: it.catch_up() is not None and not it.bench.is_behind)
    assert it.bench.scene is it.bench.story.scene
    assert not it.bench.undo()


def test_a_drag_waits_for_slow_training_and_then_goes_to_the_pointer(hold_up):
    it = impatient("and")
    do(it, "toggle_edit")
    gate = hold_up("plaviz.play.workbench._retold")
    it.press(at(it, 1, 1))
    for x in (0.8, 0.7, 0.6):
        it.move(at(it, x, 1))
    assert (it.bench.scene.data.X[-1].tolist(), it.pointer.lags) == ([0.8, 1], True)
    assert "Working…" not in shown(it)
    gate.set()
    eventually(lambda: it.catch_up() is not None and not it.bench.is_behind)
    assert it.bench.story.scene.data.X[-1].tolist() == [0.8, 1]
    it.move(it.pointer.at)
    assert (it.bench.scene.data.X[-1].tolist(), it.pointer.lags) == ([0.6, 1], False)


@pytest.mark.parametrize("closes", [False, True])
def test_a_slow_save_ends_in_the_background_or_on_closing(hold_up, closes):
    gate = hold_up("plaviz.play.binder.as_toml")
    it = impatient("and")
    do(it, "save", "next_beat")
    assert ("Working…" in shown(it), list(Path().iterdir())) == (True, [])
    gate.set()
    if closes:
        it.binder.close()
    else:
        eventually(lambda: it.catch_up() is not None and "Saved as" in shown(it))
    assert run("and-edited.toml").rows == run("and").rows


@pytest.mark.parametrize("lang", ["en", "zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("width", [850, 1280])
def test_the_help_leads_with_the_main_keys_and_cuts_no_word(lang, width):
    it = player("intro", lang=lang)
    it.box = Box(0, 0, width, width * 9 / 16)
    do(it, "toggle_help")
    text = words_in(it.tiles()[1:])
    assert "…" not in text
    assert text.index("Space") < text.index("F  F5") < text.index("Home") < text.index("Ctrl+Z")


def test_z_standardizes_as_the_flag_does_and_goes_back():
    it = player("clicks")  # its own starting w suits only the raw scales
    do(it, "toggle_standardize")
    assert it.bench.story.runs[0].rows == run("clicks", w0=(0, 0, 0), standardize=True).rows
    do(it, "toggle_standardize")
    assert it.bench.story.updates == 66
    it = player("clicks", standardize=True)
    do(it, "toggle_standardize")
    assert it.bench.story.runs[0].rows == run("clicks", w0=(0, 0, 0)).rows


def test_z_never_throws_away_an_edit():
    it = player("clicks", standardize=True)
    do(it, "toggle_edit")
    click(it, at(it, 0, 1))
    do(it, "toggle_standardize")
    assert (len(it.bench.scene.data), "only scaled points are left" in shown(it)) == (17, True)


def test_notices_and_a_hovered_points_numbers_leave_the_picture_uncovered():
    it = player("intro")
    do(it, "next_update")
    before = [tile.marks for tile in it.tiles()[1:]]
    do(it, "undo")
    assert "nothing to undo" in shown(it)
    assert [tile.marks for tile in it.tiles()[1:]] == before
    it.notice.age(9)
    it.move(at(it, 0, 4))
    assert "row 10:" in words_in(it.tiles()[:1])
    assert words_in(it.tiles()[1:]).count("row 10") == 0
