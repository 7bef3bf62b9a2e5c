"""The line over the data: w, and how many points it misclassifies."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models.model import Model
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Layer, line
from plaviz.picture.panel import HEADING
from plaviz.picture.shapes import circle
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.numerals import MOST_COMPONENTS, number
from plaviz.story.story import Story
from plaviz.story.text import Text, toned
from plaviz.story.wording import Words

RING_ROOM, SECOND_LINE = 44.0, 26.0


class Readout:
    def __init__(self, box: Box, story: Story, letters: Lettering) -> None:
        self._box, self._letters = box, letters
        self._size = BODY if box.width > 530 else LABEL
        most = letters.say("noun.misclassified", n=len(story.scene.data))
        self._room = box.width - letters.width(most, self._size) - RING_ROOM
        # As in mid-turn, where w has the most digits. Compared runs are laid out alike.
        widest = max(
            letters.width(_summary(w / 3, run.model, each.words), LEAST)
            for run, each in story.narrations.items()
            for w in run.spread(6)
        )
        if keepers := [run.keeper.name for run in story.runs if run.keeper]:
            widest += letters.width(letters.say(f"keeper.{keepers[0]}.w", w=()), LEAST) - LEAST
        self._has_two_lines = widest + LEAST > self._room
        self.height = HEADING + SECOND_LINE * self._has_two_lines

    def marks(self, frame: Frame) -> Layer:
        box, letters, size = self._box, self._letters, self._size
        w, count = (
            _summary(frame.w, frame.run.model, letters.words),
            letters.say("noun.misclassified", n=frame.errors),
        )
        if frame.is_keepers and (keeper := frame.run.keeper):
            w = letters.say("math.w") if frame.run.settings.multiclass else w
            w = letters.say(f"keeper.{keeper.name}.w", w=w)
        tone = "mistake" if frame.errors else "muted"
        left, room = complex(box.left, box.top - HEADING / 2), self._room
        if self._has_two_lines:
            at, room = left + 24 - SECOND_LINE * 1j, box.width
            tally = letters.label(count, at, LABEL, tone, room=room - 24, role="count")
        else:
            tally = letters.label(count, left + box.width, size, tone, RIGHT, role="count")
        if frame.is_turning and frame.step and not frame.run.settings.multiclass:
            # The run never had this w, so it is grey, and says so if it can.
            told = letters.say("data.turning", w=w)
            fits = letters.width(told, LABEL) <= room
            w = told if fits else toned(formulas.approximately(w), "muted")
        size = max(min(size, size * room / letters.width(w, size)), LEAST)
        ring = line(circle(tally.at - 15, 8), tone, 2.2, role="count")
        return letters.label(w, left, size, room=room, role="w value"), ring, tally


def _summary(w: Floats, model: Model, words: Words) -> Text:
    """The weights, unless they are too many for their first few to mean anything."""
    if model.settings.multiclass:
        return words.say("multiclass.readout", n=len(model.data.classes))
    if not model.settings.is_dual or len(model) <= MOST_COMPONENTS:
        return formulas.weights(w, words)
    used = words.say("dual.readout", n=int(np.count_nonzero(w[model.bias :])))
    if not model.bias:
        return used
    bias = number(float(words.notation.arranged(w)[-1]))
    return words.say("math.with_bias", rest=used, bias=bias)
