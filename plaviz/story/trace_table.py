"""The hand trace as words: what a panel, a sheet and a lecturer's notes each put in the cells."""

from collections.abc import Callable

from plaviz.data.dataset import Floats
from plaviz.story import formulas
from plaviz.story.numerals import number, vector
from plaviz.story.text import Text, verbatim
from plaviz.story.trace import Line, Trace
from plaviz.story.wording import Words

Cells = dict[str, Text]  # by the column's name
FULL_DIGITS = 6


class TraceTable:
    def __init__(self, trace: Trace, words: Words, in_full: bool = False) -> None:
        """`in_full` is for paper: it has the pass, every component, and more digits."""
        self.trace, self._words, self._in_full = trace, words, in_full
        in_passes = trace.run.settings.in_passes
        keys = {"lap": "table.pass" if in_passes else "table.search"}
        self._has_laps = trace.scans or (in_full and in_passes)
        keys = keys if self._has_laps else {}
        keys |= {"update": "table.update", "row": "table.row", "x": "math.point", "y": "math.y"}
        keys |= {"score": "math.inner", "w": "table.new_w"}
        self.heads: Cells = {name: words.say(key) for name, key in keys.items()}

    def __len__(self) -> int:
        return len(self.trace)

    def __getitem__(self, nth: int) -> Cells:
        line, words, model = self.trace[nth], self._words, self.trace.run.model
        x, y = model.example(line.index)
        is_wrong, lap = model.is_wrong(line.w_old, line.index), self._lap(line)
        w = self._vector(words.notation.arranged(line.w_new))
        cells = {
            "lap": verbatim(f"{lap:,}" if lap else "–", "muted"),
            "update": verbatim(f"{line.done:,}" if line.pushes else ""),
            "row": verbatim(str(model.data.rows[line.index])),
            "x": verbatim(self._vector(formulas.coordinates(x, words))),
            "y": verbatim(words.notation.label(y), "positive" if y > 0 else "negative"),
            "score": verbatim(self._number(line.score), "mistake" if is_wrong else ""),
            "w": verbatim(w, "push") if line.pushes else words.say("table.same"),
        }
        return {name: cells[name] for name in self.heads}

    def _lap(self, line: Line) -> int | None:
        is_missing = self._has_laps and line.lap is None
        return self.trace.run.visits.push(line.done).lap if is_missing else line.lap

    @property
    def _number(self) -> Callable[[float], str]:
        return in_full if self._in_full else number

    def _vector(self, values: Floats) -> str:
        return f"({', '.join(map(in_full, values.tolist()))})" if self._in_full else vector(values)


def in_full(value: float) -> str:
    return f"{value + 0.0:.{max(FULL_DIGITS, len(f'{abs(value):.0f}'[:15]))}g}".replace("-", "−")
