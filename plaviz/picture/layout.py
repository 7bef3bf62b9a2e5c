"""Share the picture among its panels, by what each says that it needs."""

from typing import NamedTuple

from plaviz.learn.run import Run
from plaviz.picture.bands.caption import Caption
from plaviz.picture.bands.header import ColumnHeader, Header
from plaviz.picture.geometry import Box
from plaviz.picture.panel import Panel, Place
from plaviz.story.story import Story

WIDE, VERY_WIDE = 1.15, 1.5  # width over height
Kind = type[Panel]


class Slot(NamedTuple):
    kind: Kind
    run: Run
    box: Box


def arrange(box: Box, story: Story, kinds: list[Kind]) -> list[Slot]:
    """A header, and below it a column for each run. The boxes cover `box` exactly."""
    slots, hidden = [], story.scene.look.hidden
    if "header" not in hidden:
        top, box = box.cut_top(Header.least_size(story).imag)
        slots.append(Slot(Header, max(story.runs, key=len), top))
    for run, column in zip(story.runs, box.equal_columns(len(story.runs)), strict=True):
        slots += [Slot(kind, run, cell) for kind, cell in _column(column, story, kinds)]
    return slots


def _column(box: Box, story: Story, kinds: list[Kind]) -> list[tuple[Kind, Box]]:
    above: list[tuple[Kind, Box]] = []
    below: list[tuple[Kind, Box]] = []
    if len(story.runs) > 1:
        top, box = box.cut_top(ColumnHeader.least_size(story).imag)
        above.append((ColumnHeader, top))
    if "caption" not in story.scene.look.hidden:
        box, bottom = box.cut_bottom(Caption.least_size(story).imag)
        below.append((Caption, bottom))
    return above + _panels(box, story, kinds) + below


def _panels(box: Box, story: Story, kinds: list[Kind]) -> list[tuple[Kind, Box]]:
    strips = [kind for kind in kinds if kind.place == Place.STRIP]
    large = [kind for kind in kinds if kind.place != Place.STRIP]
    if not large:
        return _stacked(strips, box)
    if len(large) == 1 and strips and box.width > VERY_WIDE * box.height:
        left, right = box.columns([1.2, 1])
        return _stacked(large, left) + _stacked(strips, right)

    placed, is_wide = [], box.width > WIDE * box.height
    if is_wide and len(large) > 1:
        lead, cell, box = _lead(large, box)
        placed.append((lead, cell))
        large.remove(lead)
    if strips:
        wanted = sum(kind.least_size(story).imag for kind in strips)
        box, bottom = box.cut_bottom(min(wanted, box.height / 3))
        placed += _stacked(strips, bottom)
    count = min(len(large), 2) if is_wide else 1
    for index, column in enumerate(box.equal_columns(count)):
        placed += _stacked(large[index::count], column)
    return placed


def _lead(kinds: list[Kind], box: Box) -> tuple[Kind, Box, Box]:
    """The panel that takes the full height, its box, and what is left for the others."""
    lead = next((kind for kind in kinds if kind.place == Place.MAIN), kinds[0])
    others = 1 if len(kinds) == 2 else 1.7
    if lead is kinds[0]:
        cell, rest = box.columns([1, others])
    else:
        rest, cell = box.columns([others, 1])
    return lead, cell, rest


def _stacked(kinds: list[Kind], box: Box) -> list[tuple[Kind, Box]]:
    return list(zip(kinds, box.equal_rows(len(kinds)), strict=True))
