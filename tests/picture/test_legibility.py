import warnings
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import font_manager
from matplotlib.colors import to_rgb
from support import (
    AND,
    SQUARE,
    labels,
    nth_stop,
    panel_of,
    picture,
    pixels,
    problems,
    python,
    require,
    some_stops,
    story,
    with_role,
    words_on_screen,
)

import plaviz
from plaviz.picture.faces import FACES
from plaviz.picture.picture import Picture
from plaviz.picture.theme import THEMES
from plaviz.render import fonts
from plaviz.scene.catalog import built_in, catalog
from plaviz.scene.panels import shown_panels
from plaviz.story.frame import frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.text import plain

PHONE = (390, 844)
LEAST_PIXELS = {
    PHONE: 12 / FACES["sub"].scale,  # so that subscripts have 12 too
    (1920, 1080): 24,
    (1024, 768): 14,
    (640, 360): 10,
    (720, 1280): 16,
    (500, 1100): 12,
    (700, 700): 11,
}


def faults(tale, size):
    whole = Picture.for_phone(tale, fonts.text_width) if size == PHONE else picture(tale, size)
    pixels_to_a_unit = size[0] / whole.box.width
    stops = some_stops(tale, 6, 4)
    for moment in stops + [stop.at(0.5) for stop in stops if stop.beat == Beat.TURN]:
        for tile in whole.tiles(moment):
            shown = labels(tile)
            for label in shown:
                text, box = plain(label.text), label.box
                if box.overlap(tile.box) < 0.999 * box.width * box.height or text.endswith("…"):
                    yield moment, "clipped", text
                if label.size * pixels_to_a_unit < LEAST_PIXELS.get(size, 16) - 1e-6:
                    yield moment, "small", text
            for a, b in combinations(shown, 2):
                if a.box.padded(-1).overlap(b.box.padded(-1)):
                    yield moment, "overlap", plain(a.text), plain(b.text)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768), (640, 360), (720, 1280)])
@pytest.mark.parametrize("name", built_in())
def test_no_label_overlaps_is_clipped_or_is_tiny(name, size):
    assert list(faults(story(name), size)) == []


@pytest.mark.parametrize("size", [(1280, 720), (700, 700), (500, 1100)])
@pytest.mark.parametrize("name", built_in())
def test_a_bare_figure_is_as_legible(name, size):
    assert list(faults(story(name, bare=True), size)) == []


@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
@pytest.mark.parametrize("name", catalog())
def test_on_a_phone_no_text_is_cut_or_under_12_pixels(name, lang):
    require(fonts.cjk_family(lang), "a CJK font")
    stories = plaviz.animate(name, lang=lang).talk.stories
    assert [fault for tale in stories for fault in faults(tale, PHONE)] == []


@pytest.mark.parametrize("eta", [0.02, 1])
def test_adaline_is_legible_whether_it_settles_or_diverges(eta):
    assert list(faults(story("intro", rule="adaline", eta=eta), (1280, 720))) == []


@pytest.mark.parametrize("lang", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("name", ["intro", "noisy", "proof", "order-matters"])
def test_chinese_fits_too(name, lang):
    require(fonts.cjk_family(lang), "a CJK font")
    assert list(faults(story(name, lang=lang), (1280, 720))) == []


@settings(max_examples=40)
@given(
    problems(max_updates=6),
    st.sampled_from([(90, 90), (300, 900), (1500, 200), (640, 360)]),
    st.sampled_from([1e-40, 1, 1e6, 1e90]),
    st.sampled_from([0, 1e6]),
    st.sampled_from(["data,angle,mistakes", "data,angle,loss,proof,mistakes", "mistakes"]),
)
def test_any_run_draws_at_any_size_and_scale(problem, size, scale, offset, panels):
    X, y, options = problem
    tale = story(
        X * scale + offset,
        y,
        panels=panels,
        pocket=True,
        svm=X.shape[1] < 4 and "data" in panels,
        **options,
    )
    for moment in (nth_stop(0), nth_stop(4).at(0.5), nth_stop(10), tale.verdict):
        assert pixels(tale, moment, size).std() > 0


def test_users_text_is_drawn_as_typed():
    name, title = r"$cost_in$ \n <b>", "[w|x] {row} $$ \\frac"
    tale = story(pd.DataFrame(SQUARE, columns=[name, "=1+1"]), ["$a"] * 3 + ["_b"], title=title)
    shown = words_on_screen(tale, nth_stop(1)).split(" | ")
    assert {name, "=1+1", title, "_b (+1)", "$a (−1)"} <= set(shown)
    assert pixels(tale, nth_stop(1)).std() > 0


def test_chinese_names_have_real_glyphs():
    require(fonts.cjk_family("en"), "a CJK font")
    with warnings.catch_warnings(action="error"):
        a, b = (
            fonts.text_to_path.get_text_path(fonts.font_for(c, "regular", "en"), c)[0]
            for c in "年龄"
        )
    assert len(a) != len(b)
    assert pixels(story(SQUARE, AND, title="年龄"), nth_stop(0)).std() > 0


@pytest.mark.parametrize(
    ("installed", "chosen"),
    [
        ([("Noto Sans SC", 100), ("Microsoft YaHei", 400)], "Microsoft YaHei"),
        ([("Noto Sans SC", 100), ("Noto Sans SC", 400), ("Microsoft YaHei", 400)], "Noto Sans SC"),
        ([("Noto Sans SC", 100)], "Noto Sans SC"),
    ],
)
def test_a_hairline_font_is_the_last_resort(monkeypatch, installed, chosen):
    entries = [
        font_manager.FontEntry(__file__, name=name, weight=weight) for name, weight in installed
    ]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", entries)
    assert fonts.cjk_family.__wrapped__("zh-Hans") == chosen


def test_without_a_chinese_font_one_message_names_one():
    code = """
import sys, plaviz
from plaviz.render import fonts
sys.stderr = sys.stdout
fonts.SIMPLIFIED = fonts.TRADITIONAL = fonts.EITHER = ()
demo = plaviz.animate("intro", title="年龄", lang="zh-Hant")
demo.save("a.png"), demo.save("a.svg")
"""
    (message,) = python(code).splitlines()
    assert "Noto Sans CJK" in message


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_colours_stand_out_from_every_background(theme):
    def luminance(tone):
        return np.array(to_rgb(theme[tone])) ** 2.2 @ [0.2126, 0.7152, 0.0722] + 0.05

    for ink in ("ink", "muted", "positive", "negative", "mistake", "push", "pocket", "best"):
        for fill in ("paper", "card", "shade"):
            assert not 1 / 3 < luminance(ink) / luminance(fill) < 3, (ink, fill)


@pytest.mark.parametrize("name", ["clicks", "proof", "narrow-margin", "order-matters", "plane"])
def test_the_name_of_w_keeps_off_the_points(name):
    tale = story(name)
    panel = panel_of(tale, "data")
    label = with_role(panel.tile(frame_at(panel.run, tale.verdict)).marks, "w name")[-1]
    points = panel.view.positions(panel.run.answer, panel.view.sample)
    assert np.abs(points - label.box.centre).min() > 10 + panel.view.radius


def test_large_type_leaves_out_the_strip_unless_it_is_asked_for():
    assert shown_panels(story("and", text_scale=1.5).scene) == ("data", "angle")
    assert "mistakes" in shown_panels(story("noisy", text_scale=1.5).scene)


@pytest.mark.parametrize("options", [{"text_scale": 1.3}, {"scan": True, "panels": "data"}])
def test_in_a_narrow_column_the_counter_is_whole(options):
    assert "Update 2 |" in words_on_screen(story("intro", **options), Moment(2), (640, 360))
