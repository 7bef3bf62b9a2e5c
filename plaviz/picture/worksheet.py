"""A homework sheet on A4, or its key: the task, the points on a grid, and the trace's table."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering, clear_spot
from plaviz.picture.marks import Label, Mark, Tile, in_role, line
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.parts.ruled import TYPE, ruled
from plaviz.picture.shapes import along, rounded
from plaviz.picture.typeset import Metrics
from plaviz.picture.views.view import View
from plaviz.story import formulas
from plaviz.story.assignment import order_of_visits, point_rows, task
from plaviz.story.pseudocode import pseudocode
from plaviz.story.story import Story
from plaviz.story.text import Text, verbatim
from plaviz.story.trace import Trace
from plaviz.story.trace_table import TraceTable

PAGE = Box(0, 0, 794, 1123)  # A4, in pixels
BODY = PAGE.padded(-46)
TITLE = 23.0
HEADER, TASK, PLOT, FOOT = 52.0, 178.0, 372.0, 56.0  # heights
ROW, LEAST_ROW, LINE = 32.0, 25.0, 22.0
SPARE_ROWS = 3  # so that the table does not tell when to stop


class Worksheet:
    def __init__(self, story: Story, number: str, metrics: Metrics, is_key: bool) -> None:
        self._story, self._number, self._is_key = story, number, is_key
        self._run, self._letters = story.runs[0], Lettering(story.words, metrics)
        self._table = TraceTable(Trace(self._run, story.scene.scans), story.words, in_full=True)

    def pages(self) -> list[list[Tile]]:
        """A long table goes on over more of them."""
        top, rest = BODY.cut_top(HEADER)[1].cut_top(TASK)
        visits, letters = order_of_visits(self._story), self._letters
        order, rest = rest.cut_top(LINE * len(visits) + 4)
        middle, rest = rest.cut_top(PLOT)
        points, plot = middle.columns([0.4, 0.6])
        lines = letters.paragraphs([(text, TYPE, "ink") for text in visits], order, gap=3)
        pages = [[_tile([*self._task(top), *lines, *self._points(points)]), *self._plot(plot)]]
        table = self._table
        rows = [table[n] for n in range(len(table))] if self._is_key else [{}] * self._blank_rows
        while (pitch := min(ROW, (rest.height - FOOT) / (len(rows) + 1))) < LEAST_ROW:
            room = min(int(rest.height / ROW) - 1, len(rows) - 1)
            if room > 0:
                pages[-1].append(_tile(ruled(table.heads, rows[:room], rest, ROW, letters)))
            pages.append([])
            rows, rest = rows[max(room, 0) :], BODY.cut_top(HEADER + 8)[1]
        foot = self._foot(rest.cut_top(pitch * (len(rows) + 1))[1].cut_top(FOOT)[0])
        pages[-1].append(_tile([*ruled(table.heads, rows, rest, pitch, letters), *foot]))
        return [[_tile(self._header()), *tiles] for tiles in pages]

    @property
    def _blank_rows(self) -> int:
        """Rounded up, as a scan's length differs a little between sheets in some orders."""
        count = len(self._table) + SPARE_ROWS
        return count + -count % len(self._run.model) if self._story.scene.scans else count

    def _header(self) -> list[Mark]:
        box, letters = BODY.cut_top(HEADER - 10)[0], self._letters
        title, name = box.columns([0.6, 0.4])
        text = self._story.scene.look.title or ""
        which = letters.say("sheet.key" if self._is_key else "sheet.sheet", number=self._number)
        level = 1j * box.centre.imag
        heading = (*which, *verbatim(f"  ·  {text}" if text else ""))
        room = (box if self._is_key else title).width - 12
        marks: list[Mark] = [
            letters.label(heading, box.left + level, TITLE, room=room, face="bold", role="title"),
            line(box.corners[:2], "ink", 1.2),
        ]
        if not self._is_key:
            marks.append(letters.label(letters.say("sheet.name"), name.left + level, TYPE, "muted"))
        return marks

    def _task(self, box: Box) -> list[Mark]:
        words, code = box.inset(0, 14, 0, 0).columns([0.5, 0.5])
        letters, statements = self._letters, pseudocode(self._run, self._story.words)
        texts = [(text, TYPE, "ink") for text in task(self._story)]
        marks: list[Mark] = [
            *in_role("task", letters.paragraphs(texts, words.inset(0, 0, 14, 4), level=1, gap=7)),
            rounded(code.cut_top(LINE * len(statements) + 18)[0], "card", 8),
        ]
        for nth, (_, depth, text) in enumerate(statements):
            at = complex(code.left + 14 + 18 * depth, code.top - 9 - LINE * (nth + 0.5))
            marks.append(letters.label(text, at, TYPE, room=code.right - at.real))
        return marks

    def _points(self, box: Box) -> list[Mark]:
        """More than fit in one table go in two, side by side."""
        heads, rows = point_rows(self._story)
        box, half = box.inset(0, 16, 14, 8), (len(rows) + 1) // 2
        if (len(rows) + 1) * LEAST_ROW <= box.height:
            return ruled(heads, rows, box.inset(0, 0, 50, 0), LEAST_ROW, self._letters)
        halves = zip((rows[:half], rows[half:]), box.equal_columns(2), strict=True)
        tables = (
            ruled(heads, some, cell.inset(0, 0, 5, 0), LEAST_ROW, self._letters)
            for some, cell in halves
        )
        return [mark for table in tables for mark in table]

    def _plot(self, box: Box) -> list[Tile]:
        """The key's lies just as the sheet's does, so that the two can be held together."""
        scene = self._story.scene
        hidden = ("legend", "mistakes", "w", *(() if self._is_key else ("line", "shading")))
        story = self._story.retold(replace(scene, look=replace(scene.look, hide=hidden, bare=True)))
        panel = DataPanel(box.inset(0, 8, -16, 0), story, self._run, self._letters)
        tile = panel.tile(story.frame(self._run, story.verdict))
        return [tile, _tile(self._row_numbers(panel.view))]

    def _row_numbers(self, view: View) -> list[Label]:
        w, taken = self._run.answer, list[Box]()
        edge = view.positive_side(w).within(view.plot.corners)[1] if self._is_key else []
        blocked = np.concatenate([view.outlines(w), along(*edge) if edge else []])
        labels = []
        for row, point in zip(view.data.rows, view.obstacles(w).tolist(), strict=True):
            text = verbatim(str(row))
            extent = complex(self._letters.width(text, TYPE), TYPE)
            spot = clear_spot(
                [point], extent, view.radius + 4, view.plot, blocked, taken, 1 + 1j, ()
            )
            labels.append(self._letters.label(text, spot, TYPE, align=CENTRE, role="row number"))
            taken.append(labels[-1].box)
        return labels

    def _foot(self, box: Box) -> list[Mark]:
        letters, words, w = self._letters, self._story.words, self._run.answer
        answers: list[Text] = [
            formulas.weights(w, words),
            formulas.equation(w, self._run.model, words),
        ]
        marks: list[Mark] = []
        for key, answer, cell in zip(
            ("last_w", "line"), answers, box.equal_columns(2), strict=True
        ):
            name = letters.label(
                letters.say(f"sheet.{key}"), complex(cell.left, cell.centre.imag), TYPE, face="bold"
            )
            start = complex(name.box.right + 10, name.at.imag)
            room = cell.right - start.real - 14
            blank = line((start - 10j, start + room - 10j), "ghost", 0.8)
            marks += [
                name,
                letters.label(answer, start, TYPE, room=room, role="answer")
                if self._is_key
                else blank,
            ]
        return marks


def _tile(marks: Sequence[Mark]) -> Tile:
    return Tile(PAGE, (tuple(marks),))
