"""The state of one run at one moment. Every panel draws from this, and so from one w."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.run import Run
from plaviz.learn.visits import Visit
from plaviz.story.cue import NO_CUE, Cue
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step


@dataclass(frozen=True, eq=False)
class Frame:
    run: Run
    moment: Moment
    progress: float  # through the beat's motion, eased
    done: int  # updates completed
    w: Floats
    step: Step | None = None  # only within an update
    turned: float = 0.0  # how far w is from the old w to the new, from 0 to 1
    visit: Visit | None = None  # only at a check
    waited: float = 0.0  # at its verdict, the updates that a longer run has made since
    cue: Cue = NO_CUE  # what the author says here

    @property
    def beat(self) -> Beat:
        return self.moment.beat

    @property
    def tempo(self) -> Tempo:
        return self.moment.tempo

    @property
    def update(self) -> Step:
        """The step, for code that is only given frames that have one."""
        assert self.step
        return self.step

    @property
    def index(self) -> int | None:
        """The point that is being looked at."""
        focus = self.step or self.visit
        return None if focus is None else focus.index

    @property
    def is_turning(self) -> bool:
        """Whether w is on its way, and so is none that the run had."""
        return 0 < self.turned < 1

    @property
    def has_boundary(self) -> bool:
        return bool(self.w[self.run.model.bias :].any())

    @property
    def is_verdict(self) -> bool:
        return self.beat == Beat.VERDICT

    @cached_property
    def mistakes(self) -> Mask:
        return self.run.model.mistakes(self.w)

    @cached_property
    def errors(self) -> int:
        return int(np.count_nonzero(self.mistakes))

    @cached_property
    def score(self) -> float:
        """w·x at that point."""
        assert self.index is not None
        return self.run.model.score(self.w, self.index)

    @cached_property
    def angle(self) -> float | None:
        return self.run.model.angle(self.w, self.step.index) if self.step else None

    @property
    def time(self) -> float:
        """The place of this w on an axis of updates."""
        if self.step:
            return self.step.number - 1 + self.turned
        source = self.run.keeper.source(self.done) if self.run.keeper and self.is_verdict else None
        return self.done if source is None else source

    @property
    def clock(self) -> float:
        """The updates that the story has told. It goes on while a short run waits for a longer."""
        return self.waited + self.done + self.turned % 1

    @property
    def is_keepers(self) -> bool:
        """Whether w is the keeper's answer, in place of the run's last w."""
        keeper = self.run.keeper
        return self.is_verdict and keeper is not None and keeper.source(self.done) != self.done

    @property
    def settled(self) -> int:
        """The updates that a keeper has seen. It acts at the result, not in mid-turn."""
        return self.step.number - (self.beat < Beat.RESULT) if self.step else self.done

    @property
    def shows_keeping(self) -> bool:
        """Whether a keeper has just taken this w."""
        return self.beat == Beat.RESULT and self.step is not None and self.step.is_kept

    def shown(self, beat: Beat) -> float:
        """How far `beat` has come: 0 before it and 1 after it."""
        return self.progress if self.beat == beat else float(self.beat > beat)


_step = lru_cache(maxsize=8)(Step)


def frame_at(run: Run, moment: Moment) -> Frame:
    update, beat, progress = moment.update, moment.beat, moment.progress
    if moment.tempo < Tempo.HURRIED:
        progress = progress * progress * (3 - 2 * progress)
    turned = progress if beat == Beat.TURN else float(beat > Beat.TURN)
    if update == 0:
        return Frame(run, moment, progress, 0, run.cleaned(run.weights[0]))
    if beat == Beat.CHECK:
        w, visit = run.cleaned(run.weights[update - 1]), run.visits.check(update - 1, moment.check)
        return Frame(run, moment, progress, update - 1, w, visit=visit)
    if update > len(run):  # of compared runs, a short one waits at its verdict
        waited = update - len(run) - 1 + (turned if beat != Beat.VERDICT else 0)
        progress = progress if beat == Beat.VERDICT and not waited else 1.0
        verdict = Moment(len(run) + 1, Beat.VERDICT, aside=moment.aside)
        return Frame(run, verdict, progress, len(run), run.answer, waited=waited)
    step = _step(run, update)
    w = step.w_new if turned == 1 else step.w_old + turned * (step.w_new - step.w_old)
    return Frame(run, moment, progress, step.number - (turned < 1), w, step, turned)
