"""Share the picture among its panels."""

import math

from plaviz.draw.geometry import Box

DESIGN = 1280 * 720  # the area, in the picture's units, that the type scale was chosen for
LEAST_SIDES = (900, 640)
HEADER, CAPTION, STRIP, COLUMN_HEADER = 84.0, 100.0, 128.0, 36.0


def scale_for(width: float, height: float, text_scale: float) -> float:
    """Pixels to one unit. Larger type means fewer units, so everything else adapts to it."""
    fitting = min(
        math.sqrt(width * height / DESIGN), width / LEAST_SIDES[0], height / LEAST_SIDES[1]
    )
    return fitting * text_scale


def canvas(size: tuple[float, float], text_scale: float) -> Box:
    """A picture of that many pixels, in its own units."""
    scale = scale_for(*size, text_scale)
    return Box(0, 0, size[0] / scale, size[1] / scale)


def arrange(
    box: Box, panels: tuple[str, ...], runs: int, curves: int
) -> list[tuple[str, int, Box]]:
    """Each panel's name, the run that it shows and its box. The boxes cover `box` exactly."""
    header, rest = box.rows([HEADER, box.height - HEADER])
    placed = [("header", -1, header)]
    panels = tuple(dict.fromkeys(panels))
    strip = STRIP + 12 * curves * (curves > 1) - 20 * (runs > 1)  # several curves need a key
    for run, column in enumerate(rest.columns([1] * runs)):
        if runs > 1:
            name, column = column.rows([COLUMN_HEADER, column.height - COLUMN_HEADER])
            placed.append(("column", run, name))
        words = CAPTION if runs == 1 else 0.72 * CAPTION
        body, caption = column.rows([column.height - words, words])
        placed += [(name, run, cell) for name, cell in _body(body, panels, strip)]
        placed.append(("caption", run, caption))
    return placed


def _body(box: Box, panels: tuple[str, ...], strip_height: float) -> list[tuple[str, Box]]:
    large = [name for name in panels if name != "mistakes"]
    if not large:
        return [("mistakes", box)]
    is_wide = box.width > 1.15 * box.height
    if len(large) == 1 and "mistakes" in panels and box.width > 1.5 * box.height:
        return list(zip((large[0], "mistakes"), box.columns([1.2, 1]), strict=True))

    placed = []
    if is_wide and len(large) > 1:  # the first panel takes the full height, beside the others
        first, box = box.columns([1, 1 if len(large) == 2 else 1.7])
        placed.append((large.pop(0), first))
    if "mistakes" in panels:
        height = min(strip_height, box.height / 3)
        box, strip = box.rows([box.height - height, height])
        placed.append(("mistakes", strip))
    columns = min(len(large), 2) if is_wide else 1
    for index, column in enumerate(box.columns([1] * columns)):
        names = large[::-1][index::columns][::-1] if len(large) == 3 else large[index::columns]
        placed += zip(names, column.rows([1] * len(names)), strict=True)
    return placed
