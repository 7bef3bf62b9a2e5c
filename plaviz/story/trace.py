"""The hand trace: a line for each update or, in a scan, for each visit."""

from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.focus import Focus
from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat


class Line(NamedTuple):
    lap: int | None  # only in a scan
    done: int  # the updates made by its end
    pushes: bool
    index: int  # type: ignore[assignment]  # the point's
    focus: Focus
    w_old: Floats
    w_new: Floats

    @property
    def score(self) -> float:
        return self.focus.score(self.w_old)


class Trace:
    """Each line is made when it is asked for, as there may be billions."""

    def __init__(self, run: Run, scans: bool) -> None:
        self.run, self.scans = run, scans
        self._checks = run.visits.checks if scans else np.zeros(len(run) + 1, np.intp)
        self._starts = np.r_[0, np.cumsum(self._checks + 1)]  # of the lines after each update

    def __len__(self) -> int:
        return int(self._starts[-1]) - 1

    def __getitem__(self, number: int) -> Line:
        run, number = self.run, range(len(self))[number]
        done = int(self._starts.searchsorted(number, "right")) - 1
        if (nth := number - int(self._starts[done])) < self._checks[done]:
            visit, w = run.visits.check(done, nth), run.cleaned(run.weights[done])
            return Line(visit.lap, done, False, visit.index, run.model.focus(w, visit.index), w, w)
        index = int(run.picks[done])
        old, new = run.cleaned(run.before(done + 1)), run.cleaned(run.weights[done + 1])
        lap = run.visits.push(done + 1).lap if self.scans else None
        return Line(lap, done + 1, True, index, run.focus(done + 1), old, new)

    def line_of(self, update: int) -> int:
        return int(self._starts[update]) - 1

    def begun(self, frame: Frame) -> int:
        """How many lines there are by that frame, with the one that is being written."""
        if frame.step:
            return self.line_of(frame.step.number) + 1
        if frame.beat == Beat.CHECK:
            return int(self._starts[frame.done]) + frame.moment.check + 1
        return len(self) if frame.is_verdict else 0
