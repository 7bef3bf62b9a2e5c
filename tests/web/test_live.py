"""Editing in Chromium, on a Pyodide that is served from 127.0.0.1."""

import zipfile
from pathlib import Path

import pytest
import served
from browsing import PHONE, button, exported, rests_on, stroke
from support import library, picture, script_of, story

import plaviz
from plaviz.picture.picture import Picture
from plaviz.render.fonts import text_width
from plaviz.scene.catalog import built_in
from plaviz.story.moment import Beat, Moment
from plaviz.story.transcript import transcript
from plaviz.web.stops import name as name_of

# SciPy's build for Pyodide comes only with the public distribution. This will do for XOR.
STAND_IN = """
import numpy
def nnls(system, goal, maxiter):
    return numpy.linalg.lstsq(system, goal)[0].clip(0), 0
"""


@pytest.fixture
def live(visit, runtime):
    def opened(source="intro", **settings):
        demo = plaviz.animate(source)
        address = exported(demo, fps=1, live=True, runtime=runtime.address)
        page = visit(address, runtime.address, **settings)
        page.wait_for_selector("canvas")
        return demo.story, page

    return opened


def edit(page):
    if not page.locator("#offer").is_visible():
        button(page, "Edit").click()
    button(page, "Download and edit").click()
    page.wait_for_selector("html.live", timeout=120_000)


def saved(page):
    with page.expect_download() as download:
        button(page, "Save").click()
    download.value.save_as("saved.toml")
    return story("saved.toml")


def on_screen(page, whole, x, y):
    """Where a place in the data is."""
    panel = next(each for each in whole.panels if each.name == "data")
    sheet = whole.box if page.locator("canvas").count() == 1 else panel.box
    canvas, at = page.locator("canvas.main").bounding_box(), panel.view.graph.place(x, y)
    scale = canvas["width"] / sheet.width
    return canvas["x"] + scale * at.real, canvas["y"] + scale * (sheet.top - at.imag)


def points(tale):
    data = tale.scene.data
    return dict(zip(map(tuple, data.X.round().tolist()), data.y, strict=True))


def says(page, selector, text):
    library("playwright.sync_api").expect(page.locator(selector)).to_contain_text(
        text, timeout=30_000
    )


def assert_tells(page, tale):
    """Stop for stop, the page has the run that the command makes."""
    slider, told = page.get_by_role("slider"), script_of(tale)
    assert slider.get_attribute("max") == str(len(told) - 1)
    for index in [*range(min(40, len(told))), len(told) - 1]:
        slider.fill(str(index))
        says(page, "#caption", told[index])


def test_edits_by_mouse_give_the_run_that_the_command_gives(live, runtime, visit):
    tale, page = live()
    button(page, "Edit").click()
    assert "20 MB, from 127.0.0.1" in page.inner_text("#offer")
    assert runtime.asked == []
    edit(page)
    assert not [path for path in runtime.asked if "scipy" in path]
    whole, mouse = picture(tale), page.mouse
    mouse.click(*on_screen(page, whole, 2, 1))
    mouse.click(*on_screen(page, whole, -3, -1), button="right")
    mouse.click(*on_screen(page, whole, -5, 1), button="right")
    mouse.click(*on_screen(page, whole, -1, 2))
    mouse.move(*on_screen(page, whole, 4, 0))
    mouse.down()
    mouse.move(*on_screen(page, whole, 5, 1), steps=6)
    mouse.up()
    expected = points(tale) | {(2, 1): 1, (-3, -1): -1, (-1, 2): -1, (5, 1): 1}
    del expected[-5, 1], expected[4, 0]
    button(page, "Settings").click()
    button(page, "bias: next").click()
    button(page, "Settings").click()
    page.keyboard.press("e")
    edited = saved(page)
    assert (points(edited), edited.scene.training.bias) == (expected, True)
    assert_tells(page, edited)
    rests_on(page, edited, edited.verdict)

    page.get_by_role("slider").fill(str(edited.timeline.index(Moment(0, Beat.OPENING))))
    run = edited.runs[0]
    last = run.model.mistakes(run.weights[0]).nonzero()[0][-1]
    mouse.click(*on_screen(page, picture(edited), *edited.scene.data.X[last]))
    picked = saved(page)
    assert picked.scene.training.picks == (edited.scene.data.rows[last],)

    button(page, "Share").click()
    page.wait_for_selector("#share[open]")
    other = visit(page.input_value("#link"), runtime.address)
    other.get_by_text("This link holds an edited scene").wait_for()
    edit(other)
    rests_on(other, picked, Moment(1, Beat.MISTAKE))
    assert_tells(other, picked)
    assert {path.removeprefix("/pyodide/") for path in runtime.asked if "scipy" not in path} <= set(
        runtime.files
    )


def test_fingers_edit_too_and_a_reload_loses_nothing(live):
    tale, page = live(screen=PHONE)
    edit(page)
    says(page, "#message", "Long press")
    whole = Picture.for_phone(tale, text_width)

    def touch(*places, seconds=0.0):
        stroke(page, *(on_screen(page, whole, *each) for each in places), seconds=seconds)

    touch((2, 1))
    touch((-5, 1), seconds=0.7)
    touch((-1, 2))
    touch((4, 0), (4, 1), (5, 2), seconds=0.7)
    expected = points(tale) | {(2, 1): 1, (-1, 2): -1, (5, 2): 1}
    del expected[-5, 1], expected[4, 0]
    button(page, "Settings").tap()
    page.wait_for_selector("#settings div")
    page.on("dialog", lambda asking: asking.accept())
    page.reload()
    page.get_by_text("Your last edits are still here").wait_for()
    edit(page)
    assert points(saved(page)) == expected


def test_files_open_as_for_the_command_and_every_scene_plays(live, runtime):
    _, page = live()
    edit(page)
    rows = [["身高", "体重", "类别"], [1, 2, "是"], [2, 1, "否"], [3, 5, "是"], [4, 2, "否"]]
    Path("a.csv").write_text("\n".join(",".join(map(str, row)) for row in rows), "gbk")
    book = library("openpyxl").Workbook()
    for row in rows[:-1]:
        book.active.append(row)
    book.save("b.xlsx")
    for name, count in (("a.csv", 4), ("b.xlsx", 3)):
        assert not [path for path in runtime.asked if "calamine" in path]
        button(page, "Open").click()
        page.set_input_files("#files", name)
        if name == "a.csv":
            button(page.locator("#open"), "Open").click()
            says(page, "#refusal", "may be an id or a feature")
        page.fill("#flags", "--features 身高,体重")
        button(page.locator("#open"), "Open").click()
        says(page, "#message", f"{name}: {count} rows, 2 features (身高, 体重)")
        assert_tells(page, story(name, features="身高,体重"))

    # WebAssembly has 32-bit indices and no BLAS, and must still make each scene's run.
    for tale in map(story, built_in()):
        for key in ("n", "End", "ArrowUp"):
            page.keyboard.press(key)
        if tale.updates:
            says(page, "#name", name_of(tale, last := tale.timeline.end_of(tale.updates)))
            if not ("proof" in tale.panels or tale.scene.look.svm):  # margins need SciPy
                says(page, "#caption", transcript(tale, last))


@pytest.mark.parametrize("has_scipy", [False, True])
def test_scipy_is_fetched_for_a_verdict_which_is_undecided_without_it(live, runtime, has_scipy):
    if has_scipy:
        with zipfile.ZipFile(wheel := Path("scipy-0-py3-none-any.whl").absolute(), "w") as archive:
            archive.writestr("scipy/__init__.py", "")
            archive.writestr("scipy/optimize.py", STAND_IN)
            archive.writestr("scipy-0.dist-info/METADATA", "Name: scipy\nVersion: 0\n")
        runtime.files = served.distribution(wheel)
    edit(page := live("xor")[1])
    if not has_scipy:
        says(page, "#message", "SciPy could not be loaded")
    says(page, "#caption", "Not separable" if has_scipy else "Undecided")
    assert sum("scipy" in path for path in runtime.asked) == 1


@pytest.mark.parametrize("lost", ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "numpy"])
def test_a_failed_download_leaves_the_recording_working(live, runtime, lost):
    runtime.files = {name: file for name, file in runtime.files.items() if lost not in name}
    tale, page = live()
    button(page, "Edit").click()
    button(page, "Download and edit").click()
    says(page, "#message", "The recording still plays")
    page.keyboard.press("End")
    rests_on(page, tale, tale.verdict)
    if lost == "pyodide.mjs":
        runtime.files = served.distribution()
        edit(page)
