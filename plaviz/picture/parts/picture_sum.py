"""One update in pictures: w, plus or minus the point, gives the new w."""

from plaviz.data.dataset import Floats
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Layer, Mark
from plaviz.picture.parts.pictures import Pictures
from plaviz.picture.shapes import frame_of
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story import sums
from plaviz.story.classes import coloured_name, own_symbol
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.text import Text

NAME, SIGN = 30.0, 62.0  # the height of a picture's name, and the width between two pictures


class PictureSum:
    def __init__(self, box: Box, pictures: Pictures, letters: Lettering) -> None:
        self._pictures, self._letters = pictures, letters
        room = box.inset(0, NAME, 0, 0)
        size = pictures.fitted(room._replace(right=room.left + (room.width - 2 * SIGN) / 3))
        self._pitch = min(size.width + 1.6 * SIGN, (room.width - size.width) / 2)
        self.places = [
            Box.around(room.centre + nth * self._pitch, complex(size.width, size.height))
            for nth in (-1, 0, 1)
        ]

    def _named(self, text: Text, box: Box, role: str) -> Mark:
        under = complex(box.centre.real, box.bottom - NAME / 2 - 2)
        return self._letters.label(text, under, LABEL, "ink", CENTRE, self._pitch - 4, role=role)

    def _w(self, w: Floats, nth: int, box: Box, age: str) -> Layer:
        letters, is_many = self._letters, self._pictures.count > 1
        name = (
            own_symbol("math.normal", nth, letters.words) if is_many else letters.say("math.normal")
        )
        role = {"old": "old w", "new": "new w"}.get(age, "w")
        text = letters.say(f"image.{age}_w", w=name) if age else name
        return *self._pictures.weights(w, nth, box, role), self._named(text, box, role)

    def at_rest(self, frame: Frame, nth: int) -> Layer:
        """Between updates; at a check, with the point that is looked at."""
        if frame.index is None:
            return self._w(
                frame.w,
                nth,
                self.places[1],
                frame.run.keeper.name if frame.is_keepers and frame.run.keeper else "",
            )
        return *self._w(frame.w, nth, self.places[0], ""), *self._point(frame)

    def _point(self, frame: Frame) -> Layer:
        data, box, letters = frame.run.model.data, self.places[1], self._letters
        if frame.index is None:  # a batch adds the sum of its pushes
            total = self._pictures.weights(frame.update.change, 0, box, "push")
            return *total, self._named(sums.push(frame.update, letters.words.focused), box, "push")
        own = coloured_name(data, data.labels[frame.index], letters.words)
        name = letters.say("image.point", row=int(data.rows[frame.index]), own=own)
        if letters.width(name, LEAST) > self._pitch - 4:
            name = letters.say("data.row", row=int(data.rows[frame.index]))
        tone = "mistake" if frame.mistakes[frame.index] else "muted"
        return (
            self._pictures.point(frame.index, box, "picked"),
            frame_of(box.padded(1), tone, 3)._replace(role="picked"),
            self._named(name, box, "picked name"),
        )

    def marks(self, frame: Frame, nth: int, sign: float) -> Layer:
        """For the `nth` of the w's, which gains `sign` times the push."""
        step, (first, second, third) = frame.update, self.places
        is_hurried = frame.tempo >= Tempo.HURRIED
        added = 1.0 if is_hurried else frame.shown(Beat.ADD)
        is_past = is_hurried or frame.turned > 0.5
        marks: list[Mark] = [
            *self._w(step.w_old, nth, first, "old" if is_past else ""),
            *self._point(frame),
        ]
        if not added:
            return tuple(marks)
        share = frame.turned if is_hurried else added
        marks += self._w(step.w_old + share * step.change, nth, third, "" if is_past else "new")
        if not is_hurried:  # a frame shows which of the two is w
            moved = first.centre + frame.turned * (third.centre - first.centre)
            ring = Box.around(moved, complex(first.width, first.height)).padded(1)
            marks.append(frame_of(ring, "w", 3)._replace(role="w"))
        factor = sign * (step.factor or 0) * step.y if step.is_single else 1.0
        size = "" if abs(factor) in (0, 1) else f"{number(abs(factor), 2)} ×"
        for text, a, b in (("−" if factor < 0 else "+", first, second), ("=", second, third)):
            between = (a.centre + b.centre) / 2
            marks.append(self._letters.label(text, between, 2 * BODY, "push", CENTRE, role="push"))
        at = (first.centre + second.centre) / 2 - 40j
        return *marks, self._letters.label(size, at, LEAST, "push", CENTRE, role="push")
