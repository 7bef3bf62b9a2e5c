"""The facts of one update, measured from its numbers."""

import math
from functools import cached_property

import numpy as np

from plaviz.learn.run import Run
from plaviz.story.classes import tone_of


class Step:
    def __init__(self, run: Run, number: int) -> None:
        model = run.model
        self.run, self.number = run, number
        self.index = index = int(run.picks[number - 1])
        self.row = int(model.data.rows[index])
        self.focus = focus = run.focus(number)
        self.x, self.y = focus.x, int(focus.y)
        self.is_single = focus.group is None  # or many points push at once
        self.tone = tone_of(model.data, index) if self.is_single else "mistake"
        old, new = run.before(number), run.weights[number]
        self.w_old, self.w_new, self.change = run.cleaned(old), run.cleaned(new), new - old
        factor = float(run.factors[number - 1])
        self.factor = None if math.isnan(factor) else factor  # the c in change = c·y·x
        self.score_old, self.score_new = focus.score(self.w_old), focus.score(self.w_new)
        self.gain = focus.gain(self.change)
        self.was_wrong = model.is_wrong(self.w_old, index)
        self.still_wrong = model.is_wrong(self.w_new, index)
        self.angle_old, self.angle_new = focus.angle(self.w_old), focus.angle(self.w_new)

    @property
    def moves(self) -> bool:
        """Whether w changes. In the dual form, the α of a point at 0 changes nothing."""
        return bool(self.change.any() and (self.focus.length or self.factor is None))

    @property
    def side(self) -> str:
        return "positive" if self.y > 0 else "negative"

    @property
    def pulls_back(self) -> bool:
        """Whether the push is against y·x."""
        return self.factor is not None and self.factor < 0

    @cached_property
    def fixed_and_broke(self) -> tuple[int, int]:
        before, after = map(self.run.model.mistakes, (self.w_old, self.w_new))
        return int(np.count_nonzero(before & ~after)), int(np.count_nonzero(after & ~before))

    @property
    def is_kept(self) -> bool:
        """Whether the run's keeper takes the new w."""
        keeper = self.run.keeper
        return keeper is not None and keeper.source(self.number) == self.number
