"""The drawer that shows the settings."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Mark, Tile, area, line
from plaviz.picture.theme import SMALL
from plaviz.play.settings import rows_for, value_of, worded
from plaviz.scene.scene import Scene

WIDTH = 310.0


class Drawer:
    def __init__(self, box: Box, scene: Scene, letters: Lettering) -> None:
        rows = rows_for(scene)
        self._cells = dict(zip(rows, box.inset(14, 10, 8, 10).equal_rows(len(rows)), strict=True))
        marks: list[Mark] = [area(box.padded(2).corners, "card")]
        for row, cell in self._cells.items():
            name, choice = cell.columns([4, 5])
            value, size = value_of(scene, row), min(SMALL, 0.85 * cell.height)
            heading, text = worded(scene, row, letters.words)
            marks += [
                letters.label(
                    heading,
                    complex(name.left, name.centre.imag),
                    size,
                    "muted",
                    room=name.width,
                ),
                letters.label(
                    text,
                    choice.centre,
                    size,
                    "muted" if value is False else "ink",
                    CENTRE,
                    choice.width - 44,
                ),
            ]
            for way in (-1, 1):
                tip = choice.centre + way * (choice.width / 2 - 8)
                marks.append(line((tip - 5 * way + 6j, tip, tip - 5 * way - 6j), "positive", 2.2))
        self.tile = Tile(box, (tuple(marks),))

    def choice_at(self, point: complex) -> tuple[str, int] | None:
        """The row that was clicked, and the way to step it."""
        for row, cell in self._cells.items():
            if cell.contains(point):
                back = 0 <= point.real - cell.columns([4, 5])[1].left + 10 < 50
                return row, -1 if back else 1
        return None
