"""The layout for a phone: the same panels in one column, as long as they need it to be."""

import math

from plaviz.learn.run import Run
from plaviz.picture.bands.caption import PhoneCaption
from plaviz.picture.bands.header import ColumnHeader, PhoneHeader
from plaviz.picture.bands.small_print import SmallPrint
from plaviz.picture.geometry import Box
from plaviz.picture.layout import Kind, Slot
from plaviz.picture.panel import Place
from plaviz.picture.panels.slide import SlidePanel
from plaviz.story.story import Story

WIDTH = 440.0  # on a screen of 390 pixels, even a subscript in the least type then has 12
KEY_ROOM = 24.0  # so narrow, a main panel's key needs a line of its own
CAPTION_ROOM = 2000.0  # more than any caption takes


def column(story: Story, kinds: list[Kind]) -> list[Slot]:
    """From the top down. The caption is last, so that nothing moves as it grows."""
    rows = [(kind, run, math.ceil(height)) for kind, run, height in _rows(story, kinds)]
    slots, top = [], sum(height for _, _, height in rows)
    for kind, run, height in rows:
        slots.append(Slot(kind, run, Box(0, top - height, WIDTH, top)))
        top -= height
    return slots


def _rows(story: Story, kinds: list[Kind]) -> list[tuple[Kind, Run, float]]:
    hidden, longest = story.scene.look.hidden, max(story.runs, key=len)
    if story.scene.is_slide:
        return [(SlidePanel, longest, SlidePanel.height(story, WIDTH))]
    rows: list[tuple[Kind, Run, float]] = []
    for run in story.runs:
        if len(story.runs) > 1:
            rows.append((ColumnHeader, run, ColumnHeader.least.imag))
        for kind in sorted(kinds, key=lambda kind: kind.place.value):
            more = KEY_ROOM if kind.place == Place.MAIN else 0
            rows.append((kind, run, kind.least_size(story).imag + more))
    if "header" not in hidden:
        rows.insert(0, (PhoneHeader, longest, PhoneHeader.height(story, WIDTH)))
        rows.append((SmallPrint, longest, SmallPrint.height(story, WIDTH)))
    if "caption" not in hidden:
        rows.append((PhoneCaption, longest, CAPTION_ROOM))
    return rows
