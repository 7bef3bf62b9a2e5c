"""The handout in a real browser."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import SHORT_LECTURE, difference, eventually, lecture, library, pixels, program

import plaviz

TITLE = "</script><b>$title & <!-- co"
SIZE = (1280, 720)
SETTLED = """() => {
    const video = document.querySelector('video');
    return video.paused && !video.seeking && video.readyState > 1;
}"""
PICTURE = """() => {
  const video = document.querySelector('video'), canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  canvas.getContext('2d').drawImage(video, 0, 0);
  return canvas.toDataURL().split(',')[1];
}"""


@pytest.fixture(scope="module")
def browser():
    with library("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def page(browser):
    page = browser.new_page(has_touch=True, offline=True)
    faults = []
    page.on(
        "request",
        lambda request: (
            request.url.startswith(("file:", "blob:", "data:")) or faults.append(request.url)
        ),
    )
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    yield page
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def intro(tmp_path_factory):
    demo, path = (
        plaviz.animate("intro", title=TITLE),
        tmp_path_factory.mktemp("html") / "intro.html",
    )
    demo.save(path)
    return demo.story, path


def assert_shows(page, story, stop, size=SIZE):
    """The picture is that stop's, and closer to it than to either neighbour's."""
    eventually(lambda: page.evaluate(SETTLED))
    shown = np.asarray(
        Image.open(io.BytesIO(base64.b64decode(page.evaluate(PICTURE)))).convert("RGB")
    )
    near = [each for each in (stop, stop - 1, stop + 1) if 0 <= each < len(story.timeline)]
    right, *wrong = (
        (difference(shown, pixels(story, story.timeline[each], size)).max(axis=2) > 110).sum()
        for each in near
    )
    assert right < 30
    assert all(each > 200 for each in wrong)


def test_keys_step_both_ways_onto_the_right_picture(page, intro):
    story, path = intro
    page.goto(path.as_uri())
    assert_shows(page, story, 0)
    steps = [("ArrowRight", 1), ("PageDown", 2), *(("ArrowRight", stop) for stop in range(3, 9))]
    steps += [("ArrowDown", 13), ("ArrowLeft", 12), ("PageUp", 11), ("ArrowUp", 8)]
    steps += [("End", 26), ("ArrowRight", 26), ("ArrowUp", 25), ("Home", 0)]
    for key, stop in steps:
        page.keyboard.press(key)
        assert_shows(page, story, stop)


def test_it_is_small_and_its_words_are_text(page, intro):
    _, path = intro
    assert path.stat().st_size < 2_000_000
    page.goto(path.as_uri())
    assert page.title() == page.inner_text("h1") == TITLE
    page.get_by_label("next update").dblclick()
    assert "Row 1 is now correct" in page.inner_text("[aria-live]")


def test_touch_scrubbing_and_playing(page, intro):
    story, path = intro
    page.goto(path.as_uri())
    for x, stop in ((900, 1), (900, 2), (100, 1)):
        page.touchscreen.tap(x, 300)
        assert_shows(page, story, stop)
    page.fill("input", str(int(30 * story.schedule.time(story.timeline[24])) + 3))
    assert_shows(page, story, 24)
    page.keyboard.press(" ")
    eventually(lambda: "Converged" in page.inner_text("[aria-live]"))
    assert_shows(page, story, 26)


def test_beats_that_the_clip_hurries_past_can_still_be_stepped(page):
    demo = plaviz.animate("textbook", pace=0.2)
    demo.save("a.html", size="640x360")
    page.goto(Path("a.html").absolute().as_uri())
    for key, stop in (
        ("ArrowDown", 1),
        ("ArrowDown", 6),
        ("ArrowRight", 7),
        ("ArrowRight", 8),
        ("End", 37),
        ("ArrowLeft", 36),
    ):
        page.keyboard.press(key)
        assert_shows(page, demo.story, stop, (640, 360))


def test_players_on_one_page_do_not_interfere(page):
    demos = [plaviz.animate(name, max_updates=1) for name in ("intro", "textbook")]
    Path("both.html").write_text(
        "<meta charset=utf-8>" + "".join(demo._repr_html_() for demo in demos), "utf-8"
    )
    page.goto(Path("both.html").absolute().as_uri())
    first, second = page.frames[1:]
    second.get_by_label("next update").dblclick()
    page.keyboard.press("ArrowLeft")
    assert_shows(second, demos[1].story, 5)
    assert_shows(first, demos[0].story, 0)


def test_a_lecture_steps_across_its_parts_and_waits_at_a_question(page):
    demo = plaviz.animate(lecture(SHORT_LECTURE))
    demo.save("a.html")
    first, intro, last = demo.talk.stories
    page.goto(Path("a.html").absolute().as_uri())
    assert page.inner_text("option") == "1. <b>One</b> & $two$"
    for key, tale, stop in [
        *(("PageDown", intro, stop) for stop in range(3)),
        ("PageDown", last, 0),
        ("PageUp", intro, 2),
        ("j", first, 0),
    ]:
        page.keyboard.press(key)
        assert_shows(page, tale, stop)
    page.select_option("select", index=1)
    assert_shows(page, intro, 0)
    page.keyboard.press(" ")
    eventually(lambda: page.inner_text("[aria-live]") == "Enough?")
    assert_shows(page, intro, 1)
