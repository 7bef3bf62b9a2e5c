"""The hand trace as words: what a panel, a sheet and a lecturer's notes each put in the cells."""

from collections.abc import Callable

from plaviz.data.dataset import Floats
from plaviz.learn.models.model import Model
from plaviz.story import formulas
from plaviz.story.classes import coloured_name, own_symbol, tone_of
from plaviz.story.formulas import Writer
from plaviz.story.numerals import number, vector
from plaviz.story.text import Text, joined, verbatim
from plaviz.story.trace import Line, Trace
from plaviz.story.wording import Words

Cells = dict[str, Text]  # by the column's name
FULL_DIGITS = 6
MOST_ROWS, MOST_ROWS_IN_FULL = 4, 20  # that one batch lists, and past which it counts them


class TraceTable:
    def __init__(self, trace: Trace, words: Words, in_full: bool = False) -> None:
        """`in_full` is for paper: it has the pass, every component, and more digits."""
        self.trace, self._words, self._in_full = trace, words, in_full
        in_passes = trace.run.settings.in_passes
        keys = {"lap": "table.pass" if in_passes else "table.search"}
        self._has_laps = trace.scans or (in_full and in_passes)
        keys = keys if self._has_laps else {}
        keys |= {"update": "table.update", "row": "table.row", "x": "table.x", "y": "table.y"}
        keys |= {"rival": "table.rival"} if trace.run.settings.multiclass else {}
        keys |= {"score": "table.score", "w": "table.new_w"}
        if trace.run.rule.takes_all:
            keys = {name: key for name, key in keys.items() if name not in ("y", "lap")}
        self.heads: Cells = {name: words.say(key) for name, key in keys.items()}

    def __len__(self) -> int:
        return len(self.trace)

    def __getitem__(self, nth: int) -> Cells:
        line, words, model = self.trace[nth], self._words, self.trace.run.model
        is_wrong, lap = model.is_wrong(line.w_old, line.index), self._lap(line)
        is_sum = line.focus.group is not None
        x = (
            words.notation.arranged(line.focus.x)
            if is_sum
            else formulas.coordinates(line.focus.x, words)
        )
        cells = who(line, model, words, self._in_full) | {
            "lap": verbatim(f"{lap:,}" if lap else "–", "muted"),
            "update": verbatim(f"{line.done:,}" if line.pushes else ""),
            "x": verbatim(self._vector(x)),
            "score": verbatim(self._number(line.score), "mistake" if is_wrong else ""),
            "w": new_weights(line, model, words, self._vector, self._number),
        }
        return {name: cells[name] for name in self.heads}

    def _lap(self, line: Line) -> int | None:
        is_missing = self._has_laps and line.lap is None
        return self.trace.run.visits.push(line.done).lap if is_missing else line.lap

    @property
    def _number(self) -> Writer:
        return in_full if self._in_full else number

    def _vector(self, values: Floats) -> str:
        return f"({', '.join(map(in_full, values.tolist()))})" if self._in_full else vector(values)


def who(line: Line, model: Model, words: Words, in_full: bool = False) -> Cells:
    """Its row and class, and any rival; or the rows that it sums."""
    data, focus = model.data, line.focus
    if focus.group is not None:
        most = MOST_ROWS_IN_FULL if in_full else MOST_ROWS
        rows = ", ".join(map(str, data.rows[focus.group[:most]]))
        is_cut = len(focus.group) > most
        return {"row": words.say("table.rows", n=len(focus.group)) if is_cut else verbatim(rows)}
    row = {"row": verbatim(str(data.rows[line.index]))}
    if focus.rival is None:
        return row | {"y": verbatim(words.notation.label(focus.y), tone_of(data, line.index))}
    own, rival = (coloured_name(data, n, words) for n in (data.labels[line.index], focus.rival))
    return row | {"y": own, "rival": rival}


def new_weights(
    line: Line, model: Model, words: Words, write: Callable[[Floats], str], write_one: Writer
) -> Text:
    """All of one w; but of many α's or many classes' w's, only those that have changed."""
    notation, rival = words.notation, line.focus.rival
    if not line.pushes:
        return words.say("table.same")
    if rival is not None:
        W, labels = (
            line.w_new.reshape(len(notation.classes), -1),
            (model.data.labels[line.index], rival),
        )
        parts = [(own_symbol("math.w", n, words), write(notation.arranged(W[n]))) for n in labels]
    elif model.settings.is_dual:
        w = notation.arranged(line.w_new)
        parts = [(formulas.alpha(model.data.rows[line.index]), write_one(w[line.index]))]
        parts += [(words.say("math.bias"), write_one(w[-1]))] if model.bias else []
    else:
        return verbatim(write(notation.arranged(line.w_new)), "push")
    return joined([name + verbatim(f" = {value}", "push") for name, value in parts], ", ")


def in_full(value: float) -> str:
    return f"{value + 0.0:.{max(FULL_DIGITS, len(f'{abs(value):.0f}'[:15]))}g}".replace("-", "−")
