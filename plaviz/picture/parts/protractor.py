"""Every point at its true angle from w, and at its true length."""

import cmath
import math

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering, beyond
from plaviz.picture.marks import Layer, Mark, area, line
from plaviz.picture.shapes import arc, arrow, circle, scatter
from plaviz.picture.theme import BODY, LABEL, SMALL
from plaviz.picture.views.view import dot_radius, drawn_points
from plaviz.story.frame import Frame
from plaviz.story.text import verbatim


class Protractor:
    def __init__(self, stage: Box, run: Run, letters: Lettering) -> None:
        self._letters, model = letters, run.model
        box = stage.inset(56, 30, 56, 26)
        self._reach = reach = min(box.width / 2, box.height)
        self._origin = origin = box.centre - 0.5j * reach
        sample = drawn_points(len(model))
        self._shown = sample[model.lengths[sample] > 0]
        self._model = model
        self._distances = 0.93 * reach * model.lengths[self._shown] / model.lengths.max(initial=0)
        self._radius = dot_radius(len(self._shown), 2 * reach**2)

        marks: list[Mark] = [
            area([origin, *arc(origin, 1, math.pi, reach)], "paper"),
            area([origin, *arc(origin, 1, math.pi / 2, reach)], "shade"),
            line([origin, *arc(origin, 1, math.pi, reach), origin], "grid", 1.2),
            line((origin, origin + 1j * reach), "w", 2),
        ]
        for angle in range(0, 181, 45 if reach > 110 else 90):
            way, size = cmath.rect(1, math.radians(angle)), LABEL if angle == 90 else SMALL
            text = verbatim(f"{angle}°")
            at = beyond(origin + way * reach, way, letters.extent(text, size), 1)
            marks.append(letters.label(text, at, size, "muted", CENTRE))
        self.scale = tuple(marks)

    def marks(self, frame: Frame) -> Layer:
        origin, letters = self._origin, self._letters
        model = self._model
        cosines = model.cosines(frame.w, self._shown).clip(-1, 1)
        if not (has_angle := ~np.isnan(cosines)).any():
            return letters.badge(
                [letters.say("angle_panel.no_angles")],
                origin + 0.4j * self._reach,
                LABEL,
                room=2 * self._reach + 60,
            )
        shown, cosines = self._shown[has_angle], cosines[has_angle]
        places = origin + self._distances[has_angle] * (cosines + 1j * np.sqrt(1 - cosines**2))
        tip = origin + 0.36 * self._reach
        looked_at = places[shown == frame.index] if frame.visit else places[:0]
        return (
            *scatter(places, model.data, shown, frame.mistakes, self._radius),
            *(line(circle(place, 15), "muted", 3) for place in looked_at),
            arrow(origin, tip, "w"),
            letters.label(letters.say("math.w"), (origin + tip) / 2 - 16j, BODY, align=CENTRE),
        )
