"""The update as pictures, over some of the points or, with many classes, over every class's w."""

import numpy as np

from plaviz.data.dataset import Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, RIGHT, SMALLEST, Lettering
from plaviz.picture.marks import Layer, Mark
from plaviz.picture.panel import HEADING, Panel, Place
from plaviz.picture.parts.picture_sum import PictureSum
from plaviz.picture.parts.pictures import Pictures
from plaviz.picture.shapes import frame_of
from plaviz.picture.theme import BODY, LABEL
from plaviz.story.classes import coloured_name, in_key_order, own_symbol
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.story import Story

GAP, NAME, KEY = 6.0, 26.0, 230.0
LARGEST_THUMB = 96.0


class ImagePanel(Panel):
    place, least = Place.MAIN, 600 + 440j

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        assert self.look.image
        self._pictures = pictures = Pictures(run, self.look.image)
        top, self._body = self.inner.cut_top(HEADING)
        stage, self._shelf = self._body.inset(0, 0, 0, 8).rows(
            [3, 1.15 if pictures.count == 1 else 0.95]
        )
        self._shelf = self._shelf.inset(0, 2, 0, 10)
        is_many = pictures.count > 1
        lines = (stage.equal_columns if stage.width > 2.6 * stage.height else stage.equal_rows)(
            1 + is_many
        )
        self._sums = [PictureSum(each, pictures, letters) for each in lines]
        self._key = pictures.key(top._replace(right=top.left + min(KEY, 0.45 * top.width)), letters)
        self._gallery = self._thumbs(self._shelf)

    def _thumbs(self, box: Box) -> tuple[Indices, list[Box], Layer]:
        """The first points of each class: which they are, their places, and their marks."""
        data, letters, pictures = self.run.model.data, self.letters, self._pictures
        labels = in_key_order(data, letters.words)
        names = [coloured_name(data, label, letters.words) for label in labels]
        stub = min(max(letters.width(name, LABEL) for name in names) + 12, 0.2 * box.width)
        lines = max(int(box.height / len(labels) / LARGEST_THUMB), 1)  # for each class
        height = min(box.height / len(labels), LARGEST_THUMB)
        whole = Box.around(box.centre, complex(box.width, height * lines * len(labels)))
        size = max(height - GAP, 1) * complex(pictures.aspect, 1)
        across = int((box.width - stub) / (pitch := size.real + GAP))
        shown, boxes, marks = list[int](), list[Box](), list[Mark]()
        for label, name, band in zip(labels, names, whole.equal_rows(len(labels)), strict=True):
            at = complex(band.left + stub - 10, band.centre.imag)
            marks.append(letters.label(name, at, LABEL, align=RIGHT, room=stub - 10))
            first = complex(band.left + stub + pitch / 2, band.top - height / 2)
            own = np.flatnonzero(data.labels == label)[: across * lines]
            for nth, index in enumerate(own.tolist()):
                down, along = divmod(nth, across)
                boxes.append(Box.around(first + complex(along * pitch, -down * height), size))
                shown.append(index)
                marks += [pictures.point(index, boxes[-1]), frame_of(boxes[-1])]
        return np.array(shown, np.intp), boxes, tuple(marks)

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        if frame.beat < Beat.IDEA:
            return (self.kept("points", None, lambda: self._thumbs(self._body)[2]),)
        is_many = self._pictures.count > 1
        moment = frame.moment if frame.step else frame.visit
        key = (frame.w.tobytes(), frame.is_verdict, frame.step and frame.step.number, moment)
        return (
            self._key + (() if is_many else self._gallery[2]),
            self.kept(
                "shelf", (key[:3], frame.visit), lambda: self._count(frame) + self._on_shelf(frame)
            ),
            self.kept("sums", key, lambda: self._update(frame)),
        )

    def _count(self, frame: Frame) -> Layer:
        text = self.say("image.misread_count", n=frame.errors, total=len(self.run.model))
        if self.letters.width(text, SMALLEST * BODY) > (room := 0.52 * self.inner.width):
            text = self.say("noun.misclassified", n=frame.errors)
        at, tone = (
            complex(self.inner.right, self.inner.top - HEADING / 2),
            "mistake" if frame.errors else "muted",
        )
        return (self.letters.label(text, at, BODY, tone, RIGHT, room, role="count"),)

    def _on_shelf(self, frame: Frame) -> Layer:
        if self._pictures.count > 1:
            return self._templates(frame, self._shelf, 1) if frame.index is not None else ()
        shown, boxes, _ = self._gallery
        wrong = (
            box for box, is_wrong in zip(boxes, frame.mistakes[shown], strict=True) if is_wrong
        )
        return tuple(
            frame_of(box.padded(1), "mistake", 2.2)._replace(role="mistakes") for box in wrong
        )

    def _templates(self, frame: Frame, box: Box, lines: int) -> Layer:
        pictures, letters = self._pictures, self.letters
        across = -(-pictures.count // lines)
        cells = [cell for row in box.equal_rows(lines) for cell in row.equal_columns(across)]
        marks: list[Mark] = []
        for label, cell in enumerate(cells[: pictures.count]):
            place = pictures.fitted(cell.inset(GAP / 2, NAME + 2, GAP / 2, 2))
            name, under = (
                own_symbol("math.normal", label, letters.words),
                complex(place.centre.real, place.bottom - NAME / 2),
            )
            marks += [
                *pictures.weights(frame.w, label, place),
                letters.label(name, under, LABEL, align=CENTRE, role="w"),
            ]
        return tuple(marks)

    def _update(self, frame: Frame) -> Layer:
        if self._pictures.count == 1:
            (only,) = self._sums
            return only.marks(frame, 0, 1) if frame.step else only.at_rest(frame, 0)
        if frame.index is None:
            return self._templates(frame, self._body, 1 + (self._pictures.count > 3))
        own, rival = int(self.run.model.data.labels[frame.index]), frame.focus.rival or 0
        pairs = zip(self._sums, ((own, 1), (rival, -1)), strict=True)
        lines = (
            each.marks(frame, nth, sign) if frame.step else each.at_rest(frame, nth)
            for each, (nth, sign) in pairs
        )
        return tuple(mark for marks in lines for mark in marks)


PANEL = ImagePanel
