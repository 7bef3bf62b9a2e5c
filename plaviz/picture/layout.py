"""Share the picture among its panels, by what each says that it needs."""

from typing import NamedTuple

from plaviz.learn.run import Run
from plaviz.picture.bands.caption import Caption, SharedCaption
from plaviz.picture.bands.header import ColumnHeader, Header, TallHeader
from plaviz.picture.bands.small_print import SmallPrint
from plaviz.picture.geometry import Box
from plaviz.picture.panel import Panel, Place
from plaviz.story.story import Story

WIDE, VERY_WIDE = 1.15, 1.5  # width over height
WORDS_SHARE = 0.33  # of the width, where the words stand beside one panel
Kind = type[Panel]
Cells = list[tuple[Kind, Box]]


class Slot(NamedTuple):
    kind: Kind
    run: Run
    box: Box


def arrange(box: Box, story: Story, kinds: list[Kind]) -> list[Slot]:
    """A header, a column for each run, and the small print. The boxes cover `box` exactly."""
    hidden, longest = story.scene.look.hidden, max(story.runs, key=len)
    if story.scene.is_slide:
        return [Slot(kinds[0], longest, box)]
    strips = [kind for kind in kinds if kind.place == Place.STRIP]
    large = [kind for kind in kinds if kind.place != Place.STRIP]
    is_alone = len(story.runs) == len(large) == 1 and large[0].place == Place.MAIN
    if is_alone and "caption" not in hidden and box.width > VERY_WIDE * box.height:
        return [Slot(kind, longest, cell) for kind, cell in _beside(box, story, large[0], strips)]

    slots = []
    if "header" not in hidden:
        top, box = box.cut_top(Header.least.imag)
        box, bottom = box.cut_bottom(SmallPrint.height(story, box.width))
        slots += [Slot(Header, longest, top), Slot(SmallPrint, longest, bottom)]
    is_stacked, is_captioned = box.height > WIDE * box.width, "caption" not in hidden
    if is_captioned and len(story.runs) > 1 and not is_stacked:
        box, bottom = box.cut_bottom(Caption.height(story, box.width))
        slots.append(Slot(SharedCaption, longest, bottom))
        is_captioned = False
    columns = (box.equal_rows if is_stacked else box.equal_columns)(len(story.runs))
    for run, column in zip(story.runs, columns, strict=True):
        cells = _column(column, story, large, strips, is_captioned)
        slots += [Slot(kind, run, cell) for kind, cell in cells]
    return slots


def _beside(box: Box, story: Story, main: Kind, strips: list[Kind]) -> Cells:
    """The panel has the full height, and all else is in a column to its left."""
    words, stage = box.columns([WORDS_SHARE, 1 - WORDS_SHARE])
    cells: Cells = []
    if "header" not in story.scene.look.hidden:
        top, words = words.cut_top(min(TallHeader.least.imag, 0.22 * words.height))
        words, bottom = words.cut_bottom(SmallPrint.height(story, words.width))
        cells += [(TallHeader, top), (SmallPrint, bottom)]
    words, below = _with_strips(words, story, strips, most=0.42, stretch=1.3)
    return [*cells, (main, stage), *below, (Caption, words)]


def _column(
    box: Box, story: Story, large: list[Kind], strips: list[Kind], is_captioned: bool
) -> Cells:
    above: Cells = []
    below: Cells = []
    if len(story.runs) > 1:
        top, box = box.cut_top(ColumnHeader.least.imag)
        above.append((ColumnHeader, top))
    if is_captioned:
        box, bottom = box.cut_bottom(Caption.height(story, box.width))
        below.append((Caption, bottom))
    return above + _panels(box, story, large, strips) + below


def _panels(box: Box, story: Story, large: list[Kind], strips: list[Kind]) -> Cells:
    if not large:
        return _stacked(box, story, strips)
    if len(large) == 1 and strips and box.width > VERY_WIDE * box.height:
        left, right = box.columns([1.2, 1])
        return _stacked(left, story, large) + _stacked(right, story, strips)
    if len(large) == 1 or box.width <= WIDE * box.height:
        box, below = _with_strips(box, story, strips)
        return _stacked(box, story, large) + below

    lead = next((kind for kind in large if kind.place == Place.MAIN), large[0])
    others = [kind for kind in large if kind is not lead]
    widths = [kind.least_size(story).real for kind in others]
    count = 2 if len(others) > 2 or (len(others) == 2 and sum(widths) < 0.7 * box.width) else 1
    share = 1.7 if count == 2 else max(widths) / lead.least_size(story).real
    if lead is large[0]:
        stage, rest = box.columns([1, share])
    else:
        rest, stage = box.columns([share, 1])
    if len(others) > count:  # a stack has no height to spare for the strips
        stage, below = _with_strips(stage, story, strips)
    else:
        rest, below = _with_strips(rest, story, strips)
    cells = [(lead, stage), *below]
    for index, column in enumerate(rest.equal_columns(count)):
        cells += _stacked(column, story, others[index::count])
    return cells


def _with_strips(
    box: Box, story: Story, strips: list[Kind], most: float = 0.3, stretch: float = 1.0
) -> tuple[Box, Cells]:
    """What is left above the strips, and their cells."""
    if not strips:
        return box, []
    wanted = stretch * sum(kind.least_size(story).imag for kind in strips)
    box, bottom = box.cut_bottom(min(wanted, most * box.height))
    return box, _stacked(bottom, story, strips)


def _stacked(box: Box, story: Story, kinds: list[Kind]) -> Cells:
    heights = [kind.least_size(story).imag for kind in kinds]
    return list(zip(kinds, box.rows(heights), strict=True))
