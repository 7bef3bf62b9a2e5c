"""The Gram matrix K(xᵢ, xⱼ), and the sum along the row of the point in hand."""

import numpy as np

from plaviz.learn.models.dual import Dual
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, RIGHT, Lettering
from plaviz.picture.marks import Image, Layer, Mark, line
from plaviz.picture.panel import HEADING, Panel
from plaviz.picture.shapes import frame_of, rounded
from plaviz.picture.theme import BODY, LABEL, LEAST
from plaviz.story.classes import tone_of
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import inner_sum, number, significant
from plaviz.story.story import Story
from plaviz.story.text import Span, Text, lowered, verbatim

FOOT, STUB = 34.0, 84.0  # the line of the sum, and the column of names
LARGEST_CELL = 96 + 44j
MOST_WRITTEN = 20  # points


class GramPanel(Panel):
    least, enters = 420 + 240j, Beat.IDEA

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        assert isinstance(run.model, Dual)
        self._model, count = run.model, len(run.model)
        self._gram = np.array([run.model.gram.column(n) for n in range(count)]).reshape(
            count, count
        )
        body, self._foot = self.inner.inset(0, 0, 0, HEADING).cut_bottom(FOOT)
        texts = [[_short(each) for each in row] for row in self._gram[:MOST_WRITTEN, :MOST_WRITTEN]]
        widest = max((letters.width(verbatim(text), 1) for row in texts for text in row), default=1)
        cell = complex(
            min((body.width - STUB) / max(count, 1), LARGEST_CELL.real),
            min(body.height / (count + 2), LARGEST_CELL.imag),
        )
        self._size = min(BODY, (cell.real - 8) / max(widest, 1.6), cell.imag / 1.2)
        self._is_written = self._size >= LEAST and 0 < count <= MOST_WRITTEN
        if self._is_written:
            whole = Box.around(
                body.centre, complex(STUB + count * cell.real, (count + 2) * cell.imag)
            )
            head, *self._rows, self._weights = whole.equal_rows(count + 2)
            self._columns = whole._replace(left=whole.left + STUB).equal_columns(count)
            marks = self._table(texts, head)
        else:
            self._map = Box.around(body.centre, min(body.width, body.height) * (1 + 1j))
            marks = self._heat_map() if count else []
        self._title, self._marks = self.heading(self.say("dual.gram")), tuple(marks)

    def _table(self, texts: list[list[str]], head: Box) -> list[Mark]:
        data, letters, size = self._model.data, self.letters, self._size
        stub = self._columns[0].left - 12
        marks: list[Mark] = [
            line((complex(stub + 6, self._rows[0].top), self._rows[0].corners[2]), "ghost", 1.2),
            line(self._rows[-1].corners[:2], "ghost", 1.2),
            letters.label(
                self.say("math.alpha_y"),
                complex(stub, self._weights.centre.imag),
                size,
                "ink",
                RIGHT,
                STUB + 20,
            ),
        ]
        for index, (row, column) in enumerate(zip(self._rows, self._columns, strict=True)):
            name, tone = _point(data.rows[index]), tone_of(data, index)
            marks += [
                letters.label(
                    name, complex(column.centre.real, head.centre.imag), size, tone, CENTRE
                ),
                letters.label(name, complex(stub, row.centre.imag), size, tone, RIGHT),
            ]
            for text, cell in zip(texts[index], self._columns, strict=True):
                at = complex(cell.centre.real, row.centre.imag)
                marks.append(letters.label(text, at, size, align=CENTRE, role="gram"))
        return marks

    def _heat_map(self) -> list[Mark]:
        reach = np.abs(self._gram).max() or 1.0
        key = self.say("dual.gram_key", most=number(reach))
        return [
            Image(self._map, self._gram / reach, ("negative", "positive"), "gram"),
            frame_of(self._map),
            self.letters.label(key, self._foot.centre, LEAST, "faint", CENTRE, self._foot.width),
        ]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        index = None if frame.tempo == Tempo.RACING else frame.index
        if not self._is_written:
            return self._title + self._marks, self._outline(index)
        lit = () if index is None else (rounded(self._rows[index], "best_fill", 7),)
        key = (frame.w.tobytes(), index, frame.is_turning)
        return (
            self._title,
            lit + self._marks,
            self.kept("sum", key, lambda: self._sum(frame, index)),
        )

    def _outline(self, index: int | None) -> Layer:
        if index is None:
            return ()
        return (frame_of(self._map.equal_rows(len(self._model))[index].padded(1), "ink", 1.6),)

    def _sum(self, frame: Frame, index: int | None) -> Layer:
        model, letters = self._model, self.letters
        ink, coefficients = "muted" if frame.is_turning else "ink", model.sums(frame.w).coefficients
        marks: list[Mark] = [
            letters.label(
                _short(value + 0.0),
                complex(cell.centre.real, self._weights.centre.imag),
                self._size,
                ink,
                CENTRE,
                role="weight",
            )
            for value, cell in zip(coefficients.tolist(), self._columns, strict=True)
        ]
        if index is None or frame.is_turning:
            return tuple(marks)
        used = np.flatnonzero(coefficients)
        total = inner_sum(
            coefficients[used], self._gram[index, used], frame.score, model.offset(frame.w)
        )
        row = _point(model.data.rows[index])
        text = self.say("math.dual_sum", x=row, sum=total)
        if letters.width(text, LEAST) > self._foot.width:
            text = self.say("math.dual_sum", x=row, sum=number(frame.score))
        return *marks, letters.label(
            text, self._foot.centre, LABEL, "ink", CENTRE, self._foot.width, role="equation"
        )


def _point(row: int) -> Text:
    """In bold, or it would be the feature of that number."""
    return Span("x", face="vector"), *lowered(str(row))


def _short(value: float) -> str:
    return min(number(value), significant(value, 2), key=len) if abs(value) < 1 else number(value)


PANEL = GramPanel
