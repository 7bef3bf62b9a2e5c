"""Helpers for the tests of the page."""

import base64
import io
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import maximum_filter, minimum_filter
from support import eventually, pixels

from plaviz.picture.theme import THEMES
from plaviz.web.stops import name

WIDE = {"viewport": {"width": 1280, "height": 800}}  # the picture then has 1280 × 720 pixels
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
CANVAS = "document.querySelector('canvas').toDataURL()"
LEEWAY, MOST_WRONG = 64, 40  # levels of 255; pixels


def exported(demo, folder=".", **options):
    path = Path(folder, "page.html").absolute()
    demo.save(path, **options)
    return path.as_uri()


def as_pixels(address, theme="light"):
    drawn = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGBA")
    paper = Image.new("RGBA", drawn.size, THEMES[theme]["paper"])
    return np.asarray(Image.alpha_composite(paper, drawn).convert("RGB"))


def wrong_pixels(shown, expected):
    """Those with a colour that is nowhere within a pixel in the other. A PNG snaps its dots so."""
    count = 0
    for one, other in ((shown, expected), (expected, shown)):
        low, high = (
            each(other, (3, 3, 1)).astype(int) for each in (minimum_filter, maximum_filter)
        )
        count += ((one < low - LEEWAY) | (one > high + LEEWAY)).any(axis=2).sum()
    return count


def is_alike(shown, expected):
    return wrong_pixels(shown, expected) <= MOST_WRONG


def shows(address, story, stop):
    """Whether a canvas's picture is the PNG export's."""
    return is_alike(as_pixels(address, story.scene.look.theme), pixels(story, stop, (1280, 720)))


def rests_on(page, story, stop):
    eventually(lambda: page.text_content("#name") == name(story, stop))
    eventually(lambda: shows(page.evaluate(CANVAS), story, stop))


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def stroke(page, *places, seconds=0.0):
    """A finger comes down on the first place, moves through the others, and lifts."""
    screen = page.context.new_cdp_session(page)
    for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * len(places), places, strict=False):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(1000 * seconds)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
