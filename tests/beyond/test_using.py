"""Lifts, kernels, classes, pictures, averages and batches, with all else that plaviz does."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image as Picture
from support import (
    course_file,
    decoded,
    difference,
    library,
    marks_at,
    panel_of,
    picture,
    pixels,
    result,
    run,
    said,
    script_of,
    story,
    with_role,
    words_on_screen,
)
from windowless import at, click, do, drag, player, shown, view

import plaviz
from plaviz.picture.markers import MARKER_OF
from plaviz.picture.marks import Dots, Image
from plaviz.picture.theme import THEMES
from plaviz.scene.catalog import built_in, title_of
from plaviz.scene.look import NOTATIONS
from plaviz.story.frame import frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.text import class_tones

SCENES = ["lift", "dual", "kernel", "three-classes", "digits", "average"]
EACH = [(name, {}) for name in SCENES] + [
    ("weight-space", {"rule": "batch"}),
    ("digits", {"multiclass": True, "classes": "3,8,5", "max_updates": 6}),
]
THREE = "x1,x2,kind\n2,0,cat\n0,2,dog\n-2,-1,eel\n3,1,cat\n-1,3,dog\n-1,-2,eel\n"


@pytest.mark.parametrize(("name", "options"), EACH)
def test_each_saves_and_replays_and_exports(name, options):
    demo = plaviz.animate(name, **options)
    demo.save("again.toml")
    again, found = result("again.toml"), demo.result()
    assert again.pop("w") == found.pop("w")
    assert (again["rows"], again.get("alpha")) == (found["rows"], found.get("alpha"))
    for ending in ("png", "svg", "pdf"):
        demo.save(f"out.{ending}", step=1, beat="add")
        assert Path(f"out.{ending}").stat().st_size > 5000


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize(("name", "options"), EACH)
def test_a_notation_changes_the_words_and_not_the_run(name, options, notation):
    tale, usual = story(name, notation=notation, **options), story(name, **options)
    assert tale.runs[0].weights.tolist() == usual.runs[0].weights.tolist()
    stop = Moment(1, Beat.ADD)
    differs = words_on_screen(tale, stop) != words_on_screen(usual, stop)
    assert differs or notation == "augmented" or not tale.scene.training.bias or name == "dual"


@pytest.mark.parametrize(("name", "options"), EACH)
def test_each_has_a_log_and_an_experiment(cli, name, options):
    words = [
        name,
        *(f"--{k.replace('_', '-')}={v}".removesuffix("=True") for k, v in options.items()),
    ]
    for ending in ("csv", "md", "tex"):
        assert cli("train", *words, "--log", f"log.{ending}")[0] == 0
    header, *lines = csv.reader(Path("log.csv").read_text("utf-8-sig").splitlines())
    assert [len(line) for line in lines] == [len(header)] * len(run(name, **options))
    status, out, _ = cli("experiment", *words, "--runs", 3, "--json")
    assert (status, json.loads(out)["runs"]) == (0, 3)


@pytest.mark.parametrize("name", SCENES)
def test_a_scan_visits_every_point(name):
    tale = story(name, scan=True, order="cycle", panels="code,table")
    visits = tale.runs[0].epochs * len(tale.scene.data)
    assert tale.timeline.checks.sum() + tale.updates == visits
    assert "correct" in said(tale, Moment(tale.updates + 1, Beat.CHECK))


@pytest.mark.parametrize("name", ["lift", "kernel", "three-classes", "digits"])
def test_held_out_points_are_judged_by_the_same_model(name):
    data = run(name).model.data
    rows = np.c_[data.X, np.array(data.classes)[data.labels]]
    np.savetxt("points.csv", rows, "%s", ",", header=",".join([*data.names, "label"]), comments="")
    assert result(name, test="points.csv")["test_error"] == 0
    assert 0 <= result(name, test_points=300)["test_error"] < 0.2


def test_compared_runs_may_differ_in_their_model(cli):
    found = result("ring", compare="map=none,circle")["compare"]
    assert [each["separable"] for each in found] == [False, True]
    assert cli("train", "xor", "--compare", "kernel=none,rbf", "--log", "log.csv")[0] == 0
    assert "w_x₁,w_x₂,alpha" in Path("log.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("train xor --map circle --kernel rbf", ["--kernel", "--map"]),
        ("train kernel --rule hinge", ["--kernel", "perceptron"]),
        ("train kernel --w0 1,2", ["--w0", "α"]),
        ("train xor --gamma 2", ["--gamma", "rbf"]),
        ("train kernel --degree 3", ["--degree", "poly"]),
        ("train kernel --points 5001", ["25,010,001 cells", "25,000,000"]),
        ("train plane --map product", ["--map", "two features"]),
        ("train digits --map quadratic", ["4,752 lifted features", "1,000"]),
        ("train random --points 600000 --map cubic", ["5,400,000 lifted cells"]),
        ("train three-classes --tie positive", ["--tie", "--multiclass"]),
        ("train three-classes --notation zero-one", ["--notation", "--multiclass"]),
        ("train three-classes --kernel rbf", ["--kernel", "two classes"]),
        ("train intro --average --pocket", ["--average", "--pocket"]),
        ("train intro --average --order first", ["--average", "passes"]),
        ("train intro --rule batch --scan", ["--scan", "at once"]),
        ("train intro --rule batch --picks 1", ["--picks", "at once"]),
        ("train kernel --dimension 3", ["--dimension", "linear and ring"]),
        ("train digits --classes 3,x", ["--classes", "0 to 9"]),
        ("export digits --image 8x8 -o a.png", ["64 pixels", "96 features"]),
        ("export digits --kernel rbf --image 8x12 -o a.png", ["--image", "no picture"]),
        ("export kernel --svm -o a.png", ["--svm", "one w"]),
        ("export lift --map cubic --panels space -o a.png", ["space", "9 features"]),
        ("export kernel --points 201 --panels gram -o a.png", ["gram", "200 points"]),
        ("export intro --panels alpha -o a.png", ["alpha", "--kernel"]),
        ("export three-classes --panels bars -o a.png", ["bars", "scores panel"]),
        ("check dual trace.csv", ["--kernel", "one w"]),
        ("exercise --rule batch -o out", ["--rule", "perceptron"]),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(refusal, words, facts):
    message = refusal(*words.split())
    assert all(fact in message for fact in facts), message


def test_a_third_class_must_be_asked_for(cli, refusal):
    Path("three.csv").write_text(THREE)
    assert "--multiclass" in refusal("train", "three.csv")
    assert "--multiclass" in refusal("train", "three.csv", "--classes", "cat,dog,eel")
    assert "3 classes (cat, dog, eel)" in cli("train", "three.csv", "--multiclass")[2]
    Path("gap.csv").write_text(THREE + "1,1,NA\n")
    assert "--missing NA" in refusal("train", "gap.csv", "--multiclass")
    Path("many.csv").write_text("x,label\n" + "".join(f"{n}.5,{n % 11}\n" for n in range(44)))
    assert "2 to 10 classes" in refusal("train", "many.csv", "--multiclass")


@pytest.mark.parametrize(("copies", "slip"), [(1, "dog."), (1, "doog"), (3, "bird"), (3, "7")])
def test_a_typing_error_does_not_pass_for_a_class(refusal, copies, slip):
    header, rows = THREE.split("\n", 1)
    Path("slip.csv").write_text(f"{header}\n{rows * copies}1,1,{slip}\n")
    message = refusal("train", "slip.csv", "--multiclass")
    assert f"row {6 * copies + 1}" in message
    assert len(result("slip.csv", multiclass=True, classes=message.split()[-1])["classes"]) == 4


def test_a_small_example_may_have_a_class_of_one_point():
    Path("small.csv").write_text("x1,x2,label\n2,0,class1\n3,1,class1\n0,2,class2\n-2,-1,class3\n")
    assert len(result("small.csv", multiclass=True)["classes"]) == 3


def test_an_experiment_keeps_the_batch_rule():
    found = plaviz.experiment("textbook", rule="batch", runs=3)
    assert found.updates.tolist() == [len(run("textbook", rule="batch"))] * 3


def test_many_classes_read_alike_from_a_file_a_scene_and_python():
    Path("three.csv").write_text(THREE)
    cells = [line.split(",") for line in THREE.splitlines()[1:]]
    rows = [[int(a), int(b), name] for a, b, name in cells]
    Path("three.toml").write_text(f"multiclass = true\nrows = {rows}")
    found = result("three.csv", multiclass=True)
    assert found == result("three.toml")
    assert found == result([row[:2] for row in rows], [row[2] for row in rows], multiclass=True)
    assert result("three.toml", classes="eel,cat", multiclass=False)["points"] == 4
    assert result("three.toml", classes="eel,cat,dog")["classes"] == ["eel", "cat", "dog"]


def test_penguins_in_three_species():
    found = result(course_file("penguins.csv"), label="species", multiclass=True, standardize=True)
    assert (found["classes"], found["errors"]) == (["Adelie", "Chinstrap", "Gentoo"], 0)


@pytest.mark.parametrize("theme", THEMES)
def test_ten_classes_differ_in_colour_and_in_marker(theme):
    X = np.random.default_rng(0).normal(size=(30, 2))
    tale = story(X, np.arange(30) % 10, multiclass=True, max_updates=9, theme=theme)
    dots = [m for m in with_role(marks_at(tale, Moment(9)), "points") if isinstance(m, Dots)]
    assert len({each.marker for each in dots}) == len({THEMES[theme][d.tone] for d in dots}) == 10
    assert [each.marker for each in dots] == [MARKER_OF[tone] for tone in class_tones(10)]


def test_the_lift_fails_first_then_rises_is_cut_and_falls():
    tale = story("lift")
    beats = [beat.name for beat in tale.timeline.beats(0)]
    assert beats == ["POINTS", "ATTEMPT", "LIFT", "LINE", "FALL", "NORMAL", "OPENING"]
    assert "Even after 1,000 updates" in said(tale, Moment(0, Beat.ATTEMPT))
    assert Beat.ATTEMPT not in story("random", map="circle").timeline.beats(0)  # a line will do
    panel, lifted = picture(tale).panels[-2], tale.runs[0]
    roles = {mark.role for mark in panel.tile(frame_at(lifted, Moment(0, Beat.LIFT))).marks}
    assert "line" not in roles


def test_the_cut_lies_in_the_plane_and_on_the_surface():
    tale = story("lift")
    view, w = picture(tale).panels[-2].view, tale.runs[0].answer
    (cut,) = view.relief(w).curves()
    X = view.surface.sheet.raw(cut)
    assert np.abs(np.c_[np.ones(len(X)), X, (X**2).sum(axis=1)] @ w).max() < 0.01


def test_points_swell_with_their_alpha():
    tale = story("dual")
    dots = with_role(
        panel_of(tale, "data").tile(frame_at(tale.runs[0], tale.verdict)).marks, "points"
    )
    by_size = [each.points[0] for each in sorted(dots, key=lambda each: each.radius)]
    places = panel_of(tale, "data").view.positions(tale.runs[0].answer, np.array([1, 0, 2]))
    assert by_size == places.tolist()  # α = 0, 2 and 5


@pytest.mark.parametrize("bias", [True, False])
def test_each_update_adds_one_bump_on_its_point(bias):
    tale = story("kernel", gamma=30, bias=bias)
    panel = panel_of(tale, "data")
    for update, index in enumerate(tale.runs[0].picks[:6], 1):
        frame = frame_at(tale.runs[0], Moment(update, Beat.ADD))
        rings = [mark for mark in with_role(panel.tile(frame).marks, "push") if mark.fill]
        point = panel.view.positions(frame.w, np.array([index]))[0]
        assert len(rings) == 4
        assert abs(rings[-1].box.centre - point) < 3


def test_the_gram_panel_writes_out_a_points_score():
    assert "f(x₃) = 2 × 6 − 3 × 2 − 1 = 5" in words_on_screen(story("dual"), Moment(6, Beat.ANGLE))


def test_the_pictures_add_up_on_one_scale():
    tale = story("digits")
    weights, model = tale.runs[0].weights[:, 1:], tale.runs[0].model
    for update, index in enumerate(tale.runs[0].picks, 1):
        images = [m for m in marks_at(tale, Moment(update)) if isinstance(m, Image)]
        (old,), (point,), new = (with_role(images, role) for role in ("old w", "picked", "w"))
        assert point.values.tolist() == model.data.X[index].reshape(12, 8).tolist()
        for image, w in ((old, weights[update - 1]), (new[-1], weights[update])):
            shares = w.reshape(12, 8) / np.abs(weights).max()
            assert image.values == pytest.approx(np.sign(shares) * np.abs(shares) ** 0.7)


@pytest.mark.parametrize("theme", THEMES)
def test_a_gif_of_pictures_has_no_bands(theme):
    demo = plaviz.animate("digits", multiclass=True, max_updates=60, pace=0.01, theme=theme)
    demo.save("digits.gif", size=(640, 360))
    with Picture.open("digits.gif") as gif:
        gif.seek(gif.n_frames - 1)
        errors = difference(gif.convert("RGB"), pixels(demo.story, demo.story.verdict))
    images = [
        m for m in marks_at(demo.story, demo.story.verdict, (640, 360)) if isinstance(m, Image)
    ]
    scale = 640 / panel_of(demo.story, "angle", (640, 360)).box.right
    for left, bottom, right, top in (np.array(each.box.padded(-4)) * scale for each in images[1:]):
        assert errors[360 - int(top) : 360 - int(bottom), int(left) : int(right)].max() <= 3


def test_scikit_learns_digits_and_large_pictures():
    digits = library("sklearn.datasets").load_digits()
    demo = plaviz.animate(digits.data, digits.target, multiclass=True, image="8x8", max_updates=40)
    demo.save("digits.mp4", updates="40", fps=2)
    assert decoded("digits.mp4")[-1].std() > 0
    large = np.kron(digits.images[:200, :7, :7], np.ones((4, 4))).reshape(200, -1)
    tale = story(large, digits.target[:200] == 3, image="28x28", max_updates=5)
    assert {m.values.shape for m in with_role(marks_at(tale, Moment(2)), "old w")[:1]} == {(28, 28)}


@pytest.mark.parametrize(
    ("name", "options", "claim"),
    [
        ("ring", {"map": "circle", "noise": 0.2, "max_updates": 5}, "even when lifted"),
        ("xor", {"map": "product", "max_updates": 5}, "Separable when lifted"),
        ("three-classes", {"noise": 0.3, "max_updates": 5}, "No choice of a w for each class"),
        ("xor", {"rule": "batch"}, "pushes cancel"),
        ("textbook", {"average": True}, "average w: 1 misclassified. The last w had 0."),
    ],
)
def test_the_verdict_says_where_it_holds(name, options, claim):
    assert claim in script_of(story(name, hide="notes", **options))[-1]


def test_the_proof_runs_in_a_kernels_space_and_says_when_it_cannot():
    assert "It had to" in script_of(story("kernel", panels="proof", hide="notes"))[-1]
    tale = story("kernel", panels="proof", points=501, max_updates=3)
    assert "kernel’s space could not be computed" in words_on_screen(tale, Moment(1))


def test_a_key_lifts_a_scene_live_and_brings_it_back():
    it = player("ring")
    do(it, "next_map", "last")
    assert (it.bench.story.panels, it.bench.story.runs[0].status) == (
        ("data", "space", "mistakes"),
        "converged",
    )
    do(it, *["next_map"] * 4)
    assert (it.bench.story.panels, it.bench.scene.training.map) == (("data", "mistakes"), "none")
    it = player("plane")
    do(it, "next_map", "next_map")  # three features have no product
    assert it.bench.scene.training.map == "quadratic"


@pytest.mark.parametrize("name", ["lift", "kernel", "three-classes", "average"])
def test_points_can_be_edited_and_picked(name):
    it = player(name)
    before = len(it.bench.scene.data)
    do(it, "toggle_edit")
    corner = view(it).plot.corners[0] + 14 + 14j
    click(it, corner)
    drag(it, corner, corner + 30)
    label = it.bench.scene.data.labels[-1]
    click(it, at(it, *it.bench.scene.data.X[-1]))
    data = it.bench.scene.data
    assert (len(data), data.labels[-1]) == (before + 1, (label + 1) % len(data.classes))
    do(it, "toggle_edit", "next_update")
    frame = frame_at(it.bench.story.runs[0], it.transport.moment)
    index = np.flatnonzero(frame.mistakes)[-1]
    click(it, view(it).positions(frame.w, np.array([index]))[0])
    assert it.bench.story.runs[0].rows[0] == data.rows[index]


def test_a_batch_cannot_be_picked():
    it = player("intro", rule="batch")
    do(it, "next_update")
    click(it, at(it, *it.bench.scene.data.X[0]))
    assert "all mistakes push at once" in shown(it)


def test_the_list_shows_every_scene_at_once():
    it = player("intro")
    do(it, "toggle_list")
    assert all(title_of(name) in shown(it) for name in built_in())
