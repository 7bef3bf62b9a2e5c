import tomllib
from pathlib import Path

import numpy as np
import pytest
from support import pixels, result, run, story

from plaviz.scene.catalog import built_in
from plaviz.scene.load import load
from plaviz.scene.panels import shown_panels
from plaviz.scene.write import write_scene
from plaviz.story.step import Step

VERSION_1 = Path(__file__).with_name("version-1.toml")

SINCE_FORMAT_1 = ("bare", "hide", "scan", "notation", "unit_ball", "grid")


def test_intro_shows_both_angle_cases_through_the_origin():
    intro = run("intro")
    assert (intro.ending.status, intro.model.bias) == ("converged", False)
    assert len(intro) <= 8
    assert [Step(intro, number).y for number in (1, 2)] == [1, -1]


def test_each_scene_teaches_what_it_claims():
    assert run("credit-card").answer[0] < 0
    assert run("clicks").model.w0.any()
    assert run("plane").model.data.features == 3
    assert run("xor").cycle.period == 4
    assert not any(result(name)["separable"] for name in ("xor", "ring", "noisy"))
    assert len(set(map(run("noisy").keeper.source, range(31)))) > 3
    assert len(run("narrow-margin")) > 10 * len(run("proof"))
    assert len({tuple(each.answer) for each in story("order-matters").runs}) == 3
    assert not Step(run("losses"), 2).was_wrong
    assert len(load("blank").data) == 0


@pytest.mark.parametrize("source", [*built_in(), VERSION_1])
def test_a_saved_scene_replays_and_draws_the_same(source):
    before = story(source)
    write_scene(before.scene, Path("kept.toml"))
    after = story("kept.toml")
    assert [each.weights.tolist() for each in after.runs] == [
        each.weights.tolist() for each in before.runs
    ]
    assert np.array_equal(pixels(after, after.verdict), pixels(before, before.verdict))


MODELS = ("map", "kernel", "degree", "gamma", "multiclass", "average", "image")


def test_format_1_opens_whole():
    scene, stored = load(VERSION_1), tomllib.loads(VERSION_1.read_text())
    stored |= {"descent_epochs": stored["max_epochs"], "max_epochs": None}
    for group in (scene.training, scene.look):
        for name in set(group.option_names()) - {"compare", *SINCE_FORMAT_1, *MODELS}:
            value = getattr(group, name)
            assert (list(value) if isinstance(value, tuple) else value) == stored[name]
    assert (scene.data.names, scene.data.classes) == (("height", "width"), ("cat", "dog"))
    assert (scene.data.standardized, scene.data.target.tolist()) == (True, [0, 1, -1])
    found = result(VERSION_1)
    assert (found["rows"], found["test_error"]) == ([7, 1, 4, 1, 8, 4, 1], 0)


XOR_ROWS = "rows = [[0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, -1]]"


@pytest.mark.parametrize(
    ("keys", "updates"),
    [
        ("version = 1\nmax_epochs = 2", [1000]),
        ("version = 1\nmax_epochs = 2\nrule = 'log'", [8]),
        ("version = 1\nmax-epochs = 2\ncompare = 'rule=perceptron,log'", [1000, 8]),
        ("version = 1\ncompare = 'max_epochs=1,2'", [1000, 1000]),
        ("version = 1\ncompare = 'max-epochs=1,2'\nrule = 'log'", [4, 8]),
        ("version = 2\nmax_epochs = 2", [8]),
        ("max_epochs = 2", [8]),
    ],
)
def test_in_format_1_max_epochs_does_not_end_the_perceptron(keys, updates):
    Path("old.toml").write_text(f"{keys}\n{XOR_ROWS}")
    assert [len(each) for each in story("old.toml").runs] == updates
    write_scene(load("old.toml"), Path("again.toml"))
    assert {len(each) for each in story("again.toml").runs} == set(updates)


def fingerprint(data):
    """Sums that change with any point, label or order, but not with the last bit of a sine."""
    place = np.arange(1, len(data) + 1)
    return [round(float(each), 6) for each in (place @ data.X.sum(axis=1), place @ data.y)]


GENERATED = {
    "plane": [20.453668, -5.0],
    "proof": [-11.698933, 92.0],
    "narrow-margin": [-41.223367, -6.0],
    "random": [343.016205, -200.0],
    "order-matters": [2.422892, -14.0],
    "ring": [-27.564648, -200.0],
    "noisy": [55.313793, -64.0, 10778.913003, 7022.0],
    "average": [55.313793, -64.0, 10778.913003, 7022.0],
    "lift": [-51.854692, -60.0],
    "kernel": [75.128021, 40.0],
    "three-classes": [-32.97176, 639.0],
    "digits": [508612.0, 574.0],
    "losses": [31.229919, 17.0],
}


@pytest.mark.parametrize("name", GENERATED)
def test_generated_points_stay_the_same(name):
    """If this fails, NumPy's Generator has changed, and with it every lesson's numbers."""
    data = load(name).data
    assert fingerprint(data) + (fingerprint(data.test) if data.test else []) == GENERATED[name]


def test_every_generated_scene_is_pinned():
    assert set(GENERATED) == {name for name in built_in() if load(name).redraw}


def test_a_scene_file_without_a_bias_keeps_its_points():
    Path("old.toml").write_text("version = 1\ngenerate = 'linear'\nbias = false")
    for options in ({}, {"bias": True}):
        data = load("old.toml", **options).data
        assert (data.target[0], fingerprint(data)) == (0, [19.377041, -82.0])
    assert fingerprint(
        load("random", points=40, margin=0.1, through_origin=True).data
    ) == fingerprint(data)


def test_a_scene_finds_its_data_beside_itself_and_yields_to_flags():
    Path("week").mkdir()
    Path("week/hw.csv").write_text("a,b,y\n3,3,1\n4,3,1\n1,1,-1\n")
    Path("week/hw.toml").write_text(
        'data = "hw.csv"\norder = "first"\nmax-updates = 5', "utf-8-sig"
    )
    assert run("week/hw.toml").rows == [1, 3, 3, 3, 1]
    assert len(run("week/hw.toml", max_updates=9)) == 7


def test_a_scenes_settings_give_way_to_a_flag_that_excludes_them():
    assert load("intro", bias=True).training.w0 == (0, -3, -2)
    assert load("textbook", rule="hinge").training.order == "cycle"
    assert shown_panels(load("proof", rule="log")) == ("data",)
    assert len(story("order-matters", order="first").runs) == 1
    assert load("clicks", features="price").training.w0 is None


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("version = 3\nnovelty = 1", ["version 3", "upgrade"]),
        ("rows = []\nordre = 'first'", ["'ordre'", "order, tie"]),
        ("rows = []\norder = 'fist'", ["order", "'fist'", "cycle, first, shuffle, reshuffle"]),
        ("rows = []\neta = true", ["eta", "a number"]),
        ("rows = [[1, 2, 1], [1, 1]]", ["row 2"]),
        ("rows = [[1, nan, 1]]", ["row 1", "finite"]),
        ("rows = [[1, 2, 3]]", ["-1 or 1"]),
        ("rows = [[1, 1], [2, -1]]\nrow_numbers = [1, 1]", ["row_numbers"]),
        ("title = 'no points'", ["data, rows and generate"]),
        ("rows = [", ["not valid TOML"]),
    ],
)
def test_a_bad_scene_file_gets_one_line(refusal, text, facts):
    Path("bad.toml").write_text(text)
    message = refusal("train", "bad.toml")
    assert all(fact in message for fact in ["bad.toml", *facts]), message
