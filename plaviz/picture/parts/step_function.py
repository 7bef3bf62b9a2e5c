"""A neuron's output: low while its sum is under the threshold, and high once it is over."""

import numpy as np

from plaviz.learn.models.model import TIE_PREDICTS
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import DOTTED, Layer, Mark, area, line
from plaviz.picture.shapes import class_tone, spotlight
from plaviz.picture.theme import BODY, LABEL
from plaviz.story.frame import Frame
from plaviz.story.numerals import number, signed


class StepFunction:
    def __init__(self, box: Box, letters: Lettering) -> None:
        self._letters, self._room = letters, box.width + 20
        size = complex(box.width, min(0.34 * box.height, 130))
        self._plot = plot = Box.around(box.centre, size)
        low, _, high, _ = plot.inset(0, 16, 0, 16).corners
        foot, top = complex(plot.centre.real, low.imag), complex(plot.centre.real, high.imag)
        self._levels = {-1: low.imag, 0: plot.centre.imag, 1: high.imag}
        self.backdrop: Layer = (
            area(plot.corners, "card"),
            area(plot._replace(left=plot.centre.real).corners, "shade"),
            line((foot - 22j, top), "muted", 2, DOTTED),
            line((low, foot), "negative", 3.4),
            line((top, high), "positive", 3.4),
        )

    def marks(self, frame: Frame, has_sum: bool, is_pushing: bool) -> Layer:
        letters, plot, notation = self._letters, self._plot, self._letters.words.notation
        ink = "muted" if frame.is_turning else "ink"
        value = letters.say("neuron.level", value=number(notation.compared(0.0, frame.w)[1]))
        if is_pushing and notation.has_threshold:
            value += letters.say("neuron.change", value=signed(0.0 - frame.update.change[0]))
        under = complex(plot.centre.real, plot.bottom - 20)
        marks: list[Mark] = [
            letters.label(
                letters.say("neuron.threshold"), under, LABEL, "muted", CENTRE, self._room
            ),
            letters.label(value, under - 26j, BODY, ink, CENTRE, self._room, role="level"),
        ]
        if not has_sum or frame.index is None:
            return tuple(marks)
        score, step = frame.score, frame.step
        output = int(np.sign(score)) or TIE_PREDICTS[frame.run.settings.tie]
        reach = max(abs(step.score_old), abs(step.score_new)) if step else abs(score)
        across = plot.centre.real + (plot.width / 2 - 18) * score / (reach or 1)
        y, is_wrong = frame.run.model.y[frame.index], frame.mistakes[frame.index]
        marks += spotlight(
            complex(across, self._levels[output]),
            class_tone(y),
            14,
            "mistake" if is_wrong else "muted",
        )
        said = letters.say(
            f"neuron.{('quiet', 'tie', 'fires')[output + 1]}", value=notation.label(output)
        )
        truth = letters.say("neuron.wrong" if is_wrong else "neuron.right", y=notation.label(y))
        over = complex(plot.centre.real, plot.top + 18)
        return (
            *marks,
            letters.label(
                said,
                over + 26j,
                LABEL,
                class_tone(output) if output else "ink",
                CENTRE,
                self._room,
                role="output",
            ),
            letters.label(truth, over, LABEL, "muted", CENTRE, self._room),
        )
