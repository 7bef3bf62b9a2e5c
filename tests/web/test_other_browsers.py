"""Firefox and WebKit, which is Safari's engine. The runtime lies beside the page."""

import os
import sys
from pathlib import Path

import pytest
from browsing import CANVAS, exported, shows
from support import desktop, eventually, library, program

import plaviz

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK needs X11")


def firefox(webdriver, env):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("network.dns.disabled", True)  # or it would call home
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=env))


def webkit(webdriver, env):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_it_steps_and_edits(start, runtime):
    webdriver, demo = library("selenium.webdriver"), plaviz.animate("credit-card")
    story, keys = demo.story, webdriver.Keys
    exported(demo, live=True, runtime=".")
    runtime.files["page.html"] = Path("page.html").absolute()
    with desktop() as display, start(webdriver, os.environ | {"DISPLAY": display}) as driver:

        def value(code):
            return driver.execute_script(f"return {code}")

        def press(key, stop):
            webdriver.ActionChains(driver).send_keys(key).perform()
            eventually(lambda: shows(value(CANVAS), story, story.timeline[stop]))

        driver.set_window_size(1500, 950)
        driver.get(f"{runtime.address}page.html")
        eventually(lambda: value("document.querySelector('canvas')"))
        value("document.querySelector('canvas').style.width = '1280px'")
        eventually(lambda: value("document.querySelector('canvas').width") == 1280)
        opening = story.timeline.index(story.timeline.end_of(0))
        press(keys.ARROW_DOWN, opening)
        for beat in range(1, 6):
            press(keys.ARROW_RIGHT, opening + beat)
        press(keys.PAGE_UP, opening + 4)
        press(keys.HOME, 0)

        webdriver.ActionChains(driver).send_keys("e", keys.ENTER).perform()
        eventually(lambda: value("document.documentElement.className") == "live", 120)
        press("e", 0)
        press(keys.ARROW_DOWN, opening)
