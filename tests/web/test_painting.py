"""The canvas against the PNG export."""

import numpy as np
import pytest
from browsing import CANVAS, as_pixels, exported, is_alike, rests_on, shows, wrong_pixels
from matplotlib.backends.backend_agg import RendererAgg
from support import SHORT_LECTURE, eventually, lecture, pixels, require

import plaviz
from plaviz.picture.phone import WIDTH
from plaviz.picture.picture import Picture
from plaviz.render import fonts
from plaviz.render.screen import Screen
from plaviz.scene.catalog import built_in
from plaviz.scene.look import PANELS
from plaviz.story.moment import Beat, Moment

ADD, RESULT = Moment(1, Beat.ADD), Moment(1, Beat.RESULT)
CASES = [(name, {}) for name in built_in() if name != "blank"]
CASES += [("credit-card", {"panels": "bars,loss,passes", "theme": "dark"})]


def test_the_cases_cover_every_panel():
    shown = (plaviz.animate(name, **more).story.panels for name, more in CASES)
    assert {panel for panels in shown for panel in panels} == set(PANELS)


@pytest.mark.parametrize(("name", "options"), CASES)
def test_every_scene_is_painted_as_its_png_is(visit, name, options):
    demo = plaviz.animate(name, **options)
    page = visit(exported(demo, step=1, fps=1) + "#step=1&beat=add")
    rests_on(page, demo.story, ADD)
    assert not shows(page.evaluate(CANVAS), demo.story, RESULT)


def test_chinese_and_formulas_are_outlines_too(visit):
    require(fonts.cjk_family("zh-Hans"), "a CJK font")
    demo = plaviz.animate(lecture(SHORT_LECTURE), lang="zh-Hans")
    page = visit(exported(demo, fps=1))
    for story in demo.talk.stories[:2]:
        rests_on(page, story, story.timeline[0])
        page.keyboard.press("n")


def test_a_crowd_of_points_is_in_its_place(visit):
    demo = plaviz.animate("random", points=2000, max_updates=1)
    page = visit(exported(demo, fps=1) + "#step=1&beat=add")
    page.wait_for_selector("canvas")
    expected = pixels(demo.story, ADD, (1280, 720))
    assert wrong_pixels(as_pixels(page.evaluate(CANVAS)), expected) < 400  # both round each dot


def test_the_phones_tiles_are_painted_alike(visit):
    demo = plaviz.animate("credit-card")
    screen = {"viewport": {"width": int(WIDTH), "height": 900}, "is_mobile": True}
    page = visit(exported(demo, step=1, fps=1) + "#step=1&beat=add", screen=screen)
    picture = Picture.for_phone(demo.story, fonts.text_width)
    tiles, height = picture.tiles(ADD), int(picture.box.height)
    expected = Screen(RendererAgg(int(WIDTH), height, 96), "light", 1)
    expected.show(tiles)
    eventually(lambda: page.locator("canvas").count() == len(tiles))
    drawn = page.eval_on_selector_all("canvas", "all => all.map((each) => each.toDataURL())")
    shown = np.concatenate([as_pixels(each) for each in drawn])
    assert is_alike(shown, expected.pixels[: len(shown), :, :3])


def test_it_has_as_many_pixels_as_the_screen(visit):
    page = visit(exported(plaviz.animate("intro"), step=1, fps=1), device_scale_factor=3)
    assert page.wait_for_selector("canvas").evaluate("each => each.width") == 3 * 1280


def test_a_shape_far_larger_than_the_picture_keeps_its_place(visit):
    demo = plaviz.animate("textbook", panels="data,proof", view="0,1e-7,0,1e-7")
    rests_on(visit(exported(demo, step=1, fps=1) + "#step=1&beat=add"), demo.story, ADD)
