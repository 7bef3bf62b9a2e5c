"""The recording in Chromium, under real keys, clicks and touches."""

import random
import re
from pathlib import Path

import pytest
from browsing import CANVAS, PHONE, button, exported, rests_on, shows, stroke
from support import SHORT_LECTURE, eventually, lecture
from windowless import player_of

import plaviz
from plaviz import limits
from plaviz.story.moment import Beat, Moment
from plaviz.story.transcript import transcript
from plaviz.web.stops import link, name

TITLE = "</script><b>$title & <!-- co"
KEYS = {
    **dict.fromkeys(["ArrowRight", "PageDown"], "next_beat"),
    **dict.fromkeys(["ArrowLeft", "PageUp"], "previous_beat"),
    **dict.fromkeys(["ArrowDown", "Shift+ArrowRight"], "next_update"),
    **dict.fromkeys(["ArrowUp", "Shift+ArrowLeft"], "previous_update"),
    "Home": "first",
    "End": "last",
    "n": "next_scene",
    "[": "previous_scene",
}


@pytest.fixture(scope="module")
def intro(tmp_path_factory):
    demo = plaviz.animate("intro", title=TITLE)
    return demo.story, exported(demo, tmp_path_factory.mktemp("intro"))


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    demo = plaviz.animate("narrow-margin")
    return demo.story, exported(demo, tmp_path_factory.mktemp("long"), fps=10)


def reads(page, text):
    eventually(lambda: " ".join(page.text_content("#name").split()) == text)


def test_keys_do_in_a_lecture_what_they_do_in_the_window(visit):
    demo = plaviz.animate("lecture")
    page, window = visit(exported(demo, fps=2)), player_of(demo.talk)
    page.wait_for_selector("canvas")
    weights, parts = [6, 6, 2, 2, 3, 3, 1, 1, 1, 1, 1, 1], set()
    for key in random.Random(1).choices(list(KEYS), weights, k=260):
        page.keyboard.press(key)
        window.act(KEYS[key])
        story, stop = window.bench.story, window.transport.moment.at(1)
        assert page.text_content("#part") == story.words.heading(story.scene)
        assert page.text_content("#name") == name(story, stop)
        assert page.text_content("#caption") == transcript(story, stop)
        parts.add(window.binder.index)
    assert len(parts) > 10
    rests_on(page, story, stop)


def test_update_100_is_reached_by_number_slider_key_and_link(visit, long_run):
    story, address = long_run
    page, stop = visit(address), Moment(100, Beat.RESULT)
    page.get_by_label("Go to update").click()
    page.keyboard.type("100\n")
    rests_on(page, story, stop)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert page.text_content("#caption").endswith("(0, 7.48, 2.30)")
    page.get_by_role("slider").fill(str(story.timeline.index(Moment(100, Beat.MISTAKE))))
    assert page.text_content("#caption").startswith("Row 3 ")
    rests_on(visit(f"{address}#step=100"), story, stop)


def test_a_pause_lands_on_a_stop(visit, long_run):
    story, address = long_run
    page = visit(f"{address}#step=70")
    reads(page, "Update 70 · Result")
    page.keyboard.press(" ")
    eventually(lambda: page.get_by_label("Go to update").input_value() != "70")
    page.keyboard.press(" ")
    stop = story.timeline[int(page.get_by_role("slider").input_value())]
    assert stop.update > 70
    rests_on(page, story, stop)


def test_a_step_moves_and_can_be_taken_frame_by_frame(visit, intro):
    story, address = intro
    page, turn = visit(f"{address}#step=1&beat=add"), Moment(1, Beat.TURN)
    reads(page, "Update 1 · Add")
    for key in "." * 21 + ",":
        page.keyboard.press(key)
    assert shows(page.evaluate(CANVAS), story, turn.at(20 / 39))
    page.keyboard.press("ArrowRight")
    rests_on(page, story, turn)


def test_space_plays_after_a_click_and_presses_a_button_that_was_tabbed_to(visit, intro):
    page = visit(intro[1])
    button(page, "start").click()
    page.keyboard.press(" ")
    button(page, "pause").click()
    button(page, "verdict").focus()
    page.keyboard.press(" ")
    reads(page, "Verdict")


def test_a_reload_keeps_the_place(visit, intro):
    story, address = intro
    page = visit(address)
    page.wait_for_selector("canvas")
    for stop in (stop for stop in story.timeline if stop.aside or stop.beat == Beat.ANGLE):
        page.get_by_role("slider").fill(str(story.timeline.index(stop)))
        page.wait_for_url(f"{address}#{link(stop)}")
        page.reload()
        rests_on(page, story, stop)


@pytest.mark.parametrize("place", ["step=-1", "step=x&part=1e9", "part=0&step=9&beat=%3Cb%3E"])
def test_a_wrong_link_opens_a_real_stop_and_says_so(visit, intro, place):
    page = visit(f"{intro[1]}#{place}")
    eventually(lambda: "does not hold that stop" in page.text_content("#message"))
    rests_on(page, intro[0], intro[0].timeline[int(page.get_by_role("slider").input_value())])


def test_taps_and_swipes_step_on_a_phone(visit, intro):
    page = visit(f"{intro[1]}#step=1", screen=PHONE)
    page.wait_for_selector("canvas")
    page.touchscreen.tap(330, 300)
    reads(page, "Update 2 · Mistake")
    stroke(page, (300, 300), (200, 302), (100, 300))
    reads(page, "Update 2 · Angle")
    stroke(page, (100, 300), (200, 302), (300, 300))
    reads(page, "Update 2 · Mistake")
    page.touchscreen.tap(40, 300)
    reads(page, "Update 1 · Result")
    button(page, "verdict").tap()
    reads(page, "Verdict")


@pytest.mark.parametrize("size", [(390, 664), (844, 390)])
def test_a_phone_keeps_the_caption_and_the_controls_in_view(visit, long_run, size):
    screen = PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))}
    page = visit(f"{long_run[1]}#step=100", screen=screen)
    caption = page.wait_for_selector("canvas.caption")
    for _ in range(2):
        words, foot = caption.bounding_box(), page.locator("#foot").bounding_box()
        assert words["width"] >= 390 and words["y"] > 0
        assert words["y"] + words["height"] == pytest.approx(foot["y"], abs=1)
        assert foot["y"] + foot["height"] == pytest.approx(size[1], abs=1)
        page.evaluate("scrollTo(0, 9999)")
    assert page.locator("canvas.main").bounding_box()["width"] > 320
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_screen_reader_is_told_the_update_the_beat_and_the_run(visit):
    demo = plaviz.animate("order-matters")
    page = visit(exported(demo, step=2, fps=1) + "#step=2&beat=add")
    reads(page, "Update 2 · Add")
    said = page.locator("[aria-live=polite]").aria_snapshot()
    assert "Update 2" in said
    assert all(f"[order: {order}]" in said for order in ("cycle", "first", "random"))
    assert page.get_by_role("slider").get_attribute("aria-valuetext").startswith("Update 2")
    nameless = r"(?m)- (button|slider|spinbutton|img)(:|$)"
    assert not re.search(nameless, page.locator("main").aria_snapshot())
    button(page, "caption as text").click()
    assert page.get_by_role("button", pressed=True).count() == 1
    assert page.locator("#caption").bounding_box()["height"] > 100


def test_full_screen_help_and_theme(visit, intro):
    page = visit(intro[1])
    page.wait_for_selector("canvas")
    page.keyboard.press("f")
    page.get_by_role("button", name="full screen", pressed=True).wait_for()
    assert page.evaluate("document.fullscreenElement !== null")
    page.keyboard.press("h")
    listed = page.inner_text("#help")
    assert "next update" in listed and "edit" not in listed
    page.keyboard.press("h")
    page.keyboard.press("t")
    dark = plaviz.animate("intro", title=TITLE, theme="dark").story
    rests_on(page, dark, dark.timeline[0])


def test_it_is_small_and_its_words_are_text(visit, intro):
    page = visit(intro[1])
    assert Path.from_uri(intro[1]).stat().st_size < 440_000
    assert page.title() == page.text_content("h1") == TITLE


def test_a_lecture_lists_its_parts_and_waits_at_a_question(visit):
    demo = plaviz.animate(lecture(SHORT_LECTURE))
    page, (_, middle, last) = visit(exported(demo)), demo.talk.stories
    button(page, "Parts").click()
    assert page.inner_text("#parts button") == "1. <b>One</b> & $two$"
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    rests_on(page, middle, middle.timeline[0])
    for key in "+++ ":
        page.keyboard.press(key)
    rests_on(page, middle, middle.timeline[1])
    assert page.text_content("#caption") == "Enough?"
    assert page.text_content("#message").startswith("Waiting")
    page.keyboard.press(" ")
    rests_on(page, last, last.timeline[0])
    button(page, "play").wait_for()


def test_a_longer_run_says_what_the_page_holds(visit, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_UPDATES", 14)
    page = visit(exported(plaviz.animate("narrow-margin"), fps=1) + "#step=100&beat=add")
    eventually(lambda: "does not hold that stop" in page.text_content("#message"))
    assert "Of 145 updates" in page.inner_text("#holds")
    assert "the first 4 and the last 10" in page.inner_text("#holds")


def test_without_scripts_there_is_a_still_and_a_line(visit, intro):
    page = visit(intro[1], java_script_enabled=False)
    assert page.get_by_role("img", name="Converged").bounding_box()["width"] > 1000
    assert page.inner_text("body").startswith("This is a still.")
    assert not visit(intro[1]).locator("#still").is_visible()


def test_players_in_one_notebook_do_not_interfere_and_leave_a_still_if_untrusted(visit):
    demos = [plaviz.animate(each, max_updates=1) for each in ("intro", "textbook")]
    cells = "<meta charset=utf-8>" + "".join(demo._repr_html_() for demo in demos)
    Path("trusted.html").write_text(cells, "utf-8")
    page = visit(Path("trusted.html").absolute().as_uri())
    first, second = page.frames[1:]
    button(second, "next update").dblclick()
    page.keyboard.press("ArrowLeft")
    reads(second, "Update 1 · Turn")
    reads(first, "Opening")
    assert "still" not in page.inner_text("body")

    Path("not.html").write_text(re.sub(r"(?s)<(iframe|style)\b.*?</\1>", "", cells), "utf-8")
    page = visit(Path("not.html").absolute().as_uri())
    assert page.inner_text("body").count("trust this notebook") == 2
    assert page.get_by_role("img").count() == 2
