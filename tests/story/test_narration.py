"""Each scene tells its own idea, and no caption speaks of what is not drawn."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import AND, ROOT, SQUARE, picture, problems, said, some_stops, story

from plaviz.scene.catalog import built_in
from plaviz.story.frame import frame_at
from plaviz.story.moment import OPENING, Beat, Moment, Tempo
from plaviz.story.narrators.boundary import are_parallel
from plaviz.story.text import plain
from plaviz.story.wording import phrase_book

# What a caption may say only if a mark with one of these roles is drawn during that update.
NEEDS = {
    r"\bangle (between|is|shrinks|grows)|Angle:": {"angle", "sum x"},
    "tip to tail": {"push"},
    r"floor|ceiling": {"floor"},
    r"half-plane|cone|weight space": {"solutions"},
    "neuron": {"level"},
    "dotted line": {"aim"},
    r"The (line|plane|threshold) (follows|slides)|shaded side": {"line", "boundary", "note"},
}


def script(tale):
    return " ".join(said(tale, stop) for stop in some_stops(tale, 8))


def unfounded(tale):
    whole, run = picture(tale), tale.runs[0]
    for update in sorted({stop.update for stop in some_stops(tale, 5)}):
        stops = [Moment(update, beat) for beat in tale.timeline.beats(update)]
        tiles = (tile for stop in stops for tile in whole.tiles(stop))
        roles = {mark.role for tile in tiles for layer in tile.layers for mark in layer}
        for stop in (each._replace(tempo=tempo) for each in stops for tempo in list(Tempo)[:2]):
            text = " ".join(map(plain, tale.narrations[run].caption(frame_at(run, stop))))
            yield from (
                text
                for claim, needs in NEEDS.items()
                if re.search(claim, text) and not needs & roles
            )


@pytest.mark.parametrize("name", built_in())
def test_no_scene_speaks_of_an_absent_panel(name):
    assert list(unfounded(story(name))) == []


@given(
    problems(features=(1, 4), max_updates=3),
    st.lists(
        st.sampled_from(["data", "angle", "neuron", "bars", "code", "table", "loss", "proof"]),
        min_size=1,
        max_size=3,
        unique=True,
    ),
)
def test_nor_does_any_choice_of_panels(problem, panels):
    X, y, options = problem
    assert list(unfounded(story(X, y, panels=panels, **options))) == []


@pytest.mark.parametrize(
    ("name", "ideas"),
    [
        ("intro", ["Here are 12 points", "The boundary is at 90° to w", "tip to tail"]),
        ("neuron", ["one neuron", "over the threshold", "Each weight gains its own input"]),
        ("scan", ["so nothing happens", "it is clean", "Pass 3 made no update"]),
        ("credit-card", ["threshold is minus the bias", "The threshold rises from −1 to 0"]),
        ("bias", ["x₀ = 1", "a line through the origin", "threshold, x₁ = 1.5"]),
        ("proof", ["R = 1.61", "margin ρ = 0.259", "at least ρ", "at most R²", "R²/ρ² = 38.7"]),
        ("weight-space", ["half-plane that row", "into the cone"]),
        ("xor", ["hulls meet", "repeats every 4 updates"]),
        ("noisy", ["goes into the pocket", "keeps its own w"]),
        ("losses", ["hinge loss", "correctly, but short of the dotted line w·x = +1", "loss is 0"]),
        ("or", ["truth table of OR", "Only the bias changes", "the bias alone decides"]),
        ("and", ["truth table of AND. A score of 0 predicts −1", "only by the tie rule"]),
        ("textbook", ["The line only slides", "no line to draw"]),
        ("clicks", ["price, is on another scale", "price moves by 330, and the bias by 1."]),
        ("random", ["A hidden target line labelled these points", "This is not the target line"]),
        ("narrow-margin", ["The margin is narrow, 2.6% of the radius"]),
        ("order-matters", ["goes round the rows in turn", "The widest is"]),
    ],
)
def test_each_scene_narrates_its_idea(name, ideas):
    told = script(story(name))
    assert [idea for idea in ideas if idea not in told] == []


@pytest.mark.parametrize(
    ("X", "y", "name"),
    [
        (SQUARE[::-1], AND, "NOR"),
        ([[1, -1], [-1, -1], [1, 1], [-1, 1]], [1, -1, -1, 1], "XOR"),
        (SQUARE, [-1, -1, 1, 1], None),
        ([[0, 0], [0, 2], [2, 0], [2, 2]], AND, None),
        ([[0, 0], [0, 1], [0, 1], [1, 1]], AND, None),
    ],
)
def test_a_truth_table_is_named_by_its_rows_in_any_order(X, y, name):
    told = said(story(X, y), OPENING)
    assert re.findall(r"truth table of (\w+)", told) == ([name] if name else [])


@pytest.mark.parametrize(
    ("x", "w0", "claim"),
    [
        ([1, 1], (-9, 2, 2), "only slides"),
        ([2, 2], (0, -1, -1), "two sides swap"),
        ([2], (0, -1), "two sides swap"),
        ([2], (-9, 1), "slides along"),
        ([1, 2], (-9, 2, 2), "The line follows"),
    ],
)
def test_the_boundary_is_said_to_move_as_it_does(x, w0, claim):
    tale = story([x, [-7] * len(x)], [1, -1], w0=w0, panels="data", max_updates=1)
    assert claim in said(tale, Moment(1, Beat.TURN))


def test_a_feature_on_a_far_smaller_scale_still_turns_the_line():
    assert not are_parallel(np.array([1e9, 5e-9]), np.array([2e9, 6e-9]))
    assert are_parallel(np.array([1e9, 5e-9]), np.array([2e9, 10e-9]))


def test_without_a_bias_the_starting_line_is_not_just_any():
    assert "through the origin" in said(story("intro"), Moment(0, Beat.LINE))
    assert "any line" in said(story("clicks"), Moment(0, Beat.LINE))


def test_the_verdicts_count_says_that_it_is_the_pockets():
    tale = story("noisy")
    assert "3 misclassified by the pocket after 30 updates" in said(tale, tale.verdict)


def test_no_target_is_claimed_for_labels_that_noise_has_flipped():
    assert "target" not in script(story("random", noise=0.1))


def test_the_margins_that_are_compared_are_distances_to_the_nearest_point():
    # The run ends on x₁ + x₂ = 3, which is 1/√2 from (1, 1). The widest is x₁ + x₂ = 4.
    tale = story("textbook", svm=True)
    assert "a margin of 0.707. The widest is 1.41." in said(tale, tale.verdict)


def test_no_clean_pass_is_claimed_where_a_limit_came_first():
    tale = story("scan", max_epochs=2)
    assert tale.runs[0].answer_errors == 0
    assert "made no update" not in said(tale, tale.verdict)


def value(text):
    return float(text.replace("−", "-"))


@given(problems(separable=True, max_updates=6), st.booleans())
def test_both_inequalities_hold_in_the_digits_shown(problem, unit_ball):
    X, y, options = problem
    tale = story(X, y, panels="proof", unit_ball=unit_ball, **options)
    for update in range(1, tale.updates + 1):
        progress, growth = (said(tale, Moment(update, beat)) for beat in (Beat.ANGLE, Beat.ADD))
        gain, least = re.search(r"by (\S+): at least .* = (\S+)\. ", progress).groups()
        assert value(gain) >= value(least) > 0
        gain, most = re.search(r"by (\S+): at most (?:\S+ = )?(\S+)\. ", growth).groups()
        assert value(gain) <= value(most)


def test_in_the_unit_ball_the_bound_is_one_over_gamma_squared():
    told = script(story("proof", unit_ball=True))
    gamma = value(re.search(r"margin γ = (\S+)\. ", told)[1])
    assert value(re.search(r"1/γ² = (\S+)\.$", told)[1]) == pytest.approx(gamma**-2, rel=0.01)
    assert "ρ" not in told


@pytest.mark.parametrize(
    ("name", "options", "flag"),
    [
        ("textbook", {"max_updates": 2}, "--max-updates"),
        ("ring", {}, "--max-updates"),
        ("noisy", {}, "--max-updates"),
        ("losses", {"max_updates": 3}, "--max-updates"),
        ("and", {"max_epochs": 1}, "--max-epochs"),
        ("losses", {"descent_epochs": 1}, "--descent-epochs"),
    ],
)
def test_a_run_that_is_cut_short_names_the_flag_that_did_it(name, options, flag):
    tale = story(name, **options)
    assert re.findall(r"--[-a-z]+", said(tale, tale.verdict))[0] == flag


def test_every_phrase_that_the_source_names_exists():
    book = phrase_book("en")
    sections = "|".join({key.split(".")[0] for key in book})
    source = "".join(path.read_text("utf-8") for path in (ROOT / "plaviz").rglob("*.py"))
    named = set(re.findall(rf'"((?:{sections})\.[a-z_0-9.]+)"', source)) - {
        "keys.pdf",
        "page.html",
        "page.css",
    }
    assert len(named) > 100
    assert {key for key in named if not any(each.startswith(key) for each in book)} == set()
