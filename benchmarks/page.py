"""The HTML page: making it, opening it in Chromium, and editing in it."""

import shutil
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

import plaviz
from benchmarks.measure import PLAVIZ, Rows, call, csv_file, duration, kilobytes, points, seconds
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.picture import Picture
from plaviz.render.fonts import text_width
from tests import served

COLUMNS = ("Input", "Export", "File", "Opens in", "Starts editing in", "A drag: median, worst")
PAGE = Path("page.html")
# From each move of the pointer until its picture's pixels can be read.
STOPWATCH = """() => {
  let moved = 0;
  window.lags = [];
  addEventListener("pointermove", (event) => { moved = event.timeStamp; }, true);
  new MutationObserver(() => {
    if (!moved) return;
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    lags.push((performance.now() - moved) / 1000);
    moved = 0;
  }).observe(document.getElementById("stage"), { attributeFilter: ["aria-label"] });
}"""


def _opened(browser: Browser) -> tuple[Page, float]:
    page = browser.new_page(viewport={"width": 1280, "height": 787})  # the picture has 720
    start = time.perf_counter()
    page.goto(PAGE.absolute().as_uri())
    page.wait_for_selector("canvas")
    return page, time.perf_counter() - start


def _edit(page: Page) -> None:
    page.keyboard.press("e")
    page.keyboard.press("Enter")
    page.wait_for_selector("html.live", timeout=120_000)


def _drag(page: Page, source: str | Path) -> list[float]:
    """The first point, towards the middle of its plot."""
    story = plaviz.animate(source).story
    panels = Picture.of_size(story, (1280, 720), text_width).panels
    view = next(each for each in panels if isinstance(each, DataPanel)).view
    start = complex(view.positions(story.runs[0].answer, view.sample[:1])[0])
    page.mouse.move(start.real, 720 - start.imag)
    page.mouse.down()
    page.wait_for_timeout(1000)
    page.evaluate(STOPWATCH)
    for step in range(1, 41):
        at = start + (0.1 + step / 45) * (view.plot.centre - start)
        page.mouse.move(at.real, 720 - at.imag)
        while page.evaluate("lags.length") < step:
            time.sleep(0.05)
    lags: list[float] = page.evaluate("lags")
    return lags


def rows(seed: int) -> Rows:
    sources: dict[str, str | Path] = {
        **{f"`{name}`": name for name in ("intro", "credit-card", "noisy", "lift", "kernel")},
        "100 points, 1,000 updates": csv_file(*points(seed, 100, noise=0.1)),
        "`lecture`": "lecture",
        "400 points of 4 features, 1,000 updates": csv_file(*points(seed, 400, 4, noise=0.1)),
    }
    with sync_playwright() as playwright, served.serving(served.distribution()) as runtime:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, source in sources.items():
            export = seconds(call, *PLAVIZ, "export", source, "-o", PAGE)
            page, opening = _opened(browser)
            row = [name, duration(export), kilobytes(PAGE), duration(opening)]
            page.close()
            demo = plaviz.animate(source)
            if not demo.talk.lecture and demo.story.scene.data.features == 2:
                demo.save(PAGE, step=1, live=True, runtime=runtime.address)
                page, _ = _opened(browser)
                row.append(duration(seconds(_edit, page)))
                lags = _drag(page, source)
                row.append(f"{duration(median(lags))}, {duration(max(lags))}")
                page.close()
            yield row
