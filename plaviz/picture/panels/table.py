"""The hand trace, which grows as a student's would."""

from functools import lru_cache

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Label, Layer, Mark, line
from plaviz.picture.panel import Panel
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import BODY, LABEL, LEAST, SMALL
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.story import Story
from plaviz.story.text import Text
from plaviz.story.trace import Trace
from plaviz.story.trace_table import TraceTable

ROW, GAP = 27.0, 14.0
TALL = 400.0  # a panel this high has larger type, more widely set
MEASURED = 30  # lines, spread over the run, that set the columns' widths
SPARED = ("x", "rival", "y", "update", "score")  # in a narrow panel, these give way in turn


class TablePanel(Panel):
    least, enters = 520 + 290j, Beat.IDEA

    @classmethod
    def prepare(cls, story: Story, run: Run) -> None:
        Trace(run, story.scene.scans)

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._trace = trace = Trace(run, story.scene.scans)
        table = TraceTable(trace, letters.words)
        heads, sample = table.heads, range(len(trace) - 1, -1, -(len(trace) // MEASURED + 1))
        # In a scan, the sample may hold only checks, which have no new w.
        pushes = map(trace.line_of, range(len(run), 0, -(len(run) // MEASURED + 1)))
        cells = [heads, *(table[nth] for nth in {*sample, *pushes})]
        widths = {name: max(letters.width(row[name], 1) for row in cells) for name in heads}
        for name in SPARED:
            if sum(SMALL * each + GAP for each in widths.values()) > self.inner.width:
                widths.pop(name, None)
        size = (self.inner.width - GAP * len(widths)) / sum(widths.values())
        is_tall = self.inner.height > TALL
        self._size = min(max(size, LEAST), BODY if is_tall else LABEL)
        self._pitch = pitch = 1.7 * self._size if is_tall else ROW
        shares = [self._size * each + GAP for each in widths.values()]
        self._columns = dict(zip(widths, self.inner.columns(shares), strict=True))
        self._room = max(int(self.inner.height / pitch - 1.2), 1)
        under = 1j * (self.inner.top - pitch - 3)
        self._backdrop: Layer = (
            *self._row(heads, self.inner.top - pitch / 2),
            line((self.inner.left + under, self.inner.right + under), "ghost", 1.2),
        )
        self._written = lru_cache(maxsize=4 * self._room)(table.__getitem__)

    def _row(self, cells: dict[str, Text], height: float) -> list[Label]:
        return [
            self.letters.label(
                cells[name], complex(box.centre.real, height), self._size, "ink", CENTRE, box.width
            )
            for name, box in self._columns.items()
            if name in cells
        ]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        begun = self._trace.begun(frame)
        is_open = frame.step is not None and frame.turned < 1  # its new w is still to come
        is_lit = bool(frame.step or frame.visit) and frame.tempo != Tempo.RACING
        key = (begun, is_open, is_lit)
        return self._backdrop, self.kept("rows", key, lambda: self._rows(*key))

    def _rows(self, begun: int, is_open: bool, is_lit: bool) -> Layer:
        marks: list[Mark] = []
        for place, nth in enumerate(range(max(begun - self._room, 0), begun)):
            cells, height = dict(self._written(nth)), self.inner.top - self._pitch * (place + 1.7)
            if nth == begun - 1:
                if is_open:
                    del cells["w"]
                if is_lit:
                    size = complex(self.inner.width, self._pitch)
                    band = Box.around(complex(self.inner.centre.real, height), size)
                    marks.append(rounded(band, "best_fill", 7))
            marks += (label._replace(role="trace") for label in self._row(cells, height))
        return tuple(marks)


PANEL = TablePanel
