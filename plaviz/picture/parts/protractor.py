"""Every point at its true angle from w."""

import cmath
import math

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering, beyond
from plaviz.picture.marks import DASHED, Layer, Mark, area, line
from plaviz.picture.shapes import arc, arrow, scatter
from plaviz.picture.theme import BODY, LABEL, SMALL
from plaviz.picture.views.view import dot_radius, drawn_points
from plaviz.story.frame import Frame
from plaviz.story.wording import verbatim


class Protractor:
    def __init__(self, stage: Box, run: Run, letters: Lettering) -> None:
        self._letters, model = letters, run.model
        box = stage.inset(56, 14, 56, 26)
        self._reach = reach = min(box.width / 2, box.height)
        self._origin = origin = box.centre - 0.5j * reach
        sample = drawn_points(len(model))
        self._shown = sample[model.lengths[sample] > 0]
        self._model = model
        self._y = model.y[self._shown]
        # Only the angle means anything; the distances just keep the points apart.
        self._distances = reach * (0.42 + 0.52 * (np.arange(len(self._shown)) * 0.618 % 1))
        self._radius = dot_radius(len(self._shown), 2 * reach**2)

        marks: list[Mark] = [
            area([origin, *arc(origin, 1, math.pi, reach)], "paper"),
            area([origin, *arc(origin, 1, math.pi / 2, reach)], "shade"),
            line([origin, *arc(origin, 1, math.pi, reach), origin], "ghost", 1.2),
            line((origin, origin + 1j * reach), "muted", 1.8, DASHED),
        ]
        for angle in range(0, 181, 45 if reach > 110 else 90):
            way, size = cmath.rect(1, math.radians(angle)), LABEL if angle == 90 else SMALL
            text = verbatim(f"{angle}°")
            at = beyond(origin + way * reach, way, letters.extent(text, size), 1)
            marks.append(letters.label(text, at, size, "muted", CENTRE))
        self.scale = tuple(marks)

    def marks(self, frame: Frame) -> Layer:
        origin, letters = self._origin, self._letters
        if not frame.w.any():
            return letters.badge(
                [letters.say("angle_panel.no_angles")],
                origin + 0.4j * self._reach,
                LABEL,
                room=2 * self._reach + 60,
            )
        model, shown = self._model, self._shown
        cosines = (
            model.scores(frame.w, shown) / model.lengths[shown] / model.length(frame.w)
        ).clip(-1, 1)
        places = origin + self._distances * (cosines + 1j * np.sqrt(1 - cosines**2))
        tip = origin + 0.36 * self._reach
        return (
            *scatter(places, self._y, frame.mistakes[self._shown], self._radius),
            arrow(origin, tip, "w"),
            letters.label(letters.say("math.w"), (origin + tip) / 2 + 18j, BODY + 3, align=CENTRE),
        )
