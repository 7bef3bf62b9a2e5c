"""The state of one run at one moment. Every panel draws from this, and so from one w."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.run import Run
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step


@dataclass(frozen=True, eq=False)
class Frame:
    run: Run
    step: Step | None  # None at the opening and at the verdict
    beat: Beat
    progress: float  # through the beat's motion, eased
    tempo: Tempo
    turned: float  # how far w is from the old w to the new, from 0 to 1
    done: int  # updates completed
    w: Floats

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
        """w·x at the picked point."""
        assert self.step
        return self.run.model.score(self.w, self.step.index)

    @cached_property
    def angle(self) -> float | None:
        return self.run.model.angle(self.w, self.step.index) if self.step else None

    @property
    def time(self) -> float:
        """The place of this w on an axis of updates."""
        if self.step:
            return self.step.number - 1 + self.turned
        source = self.run.keeper.source(self.done) if self.run.keeper else None
        return self.done if source is None else source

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
    if moment.update == 0:
        return Frame(run, None, moment.beat, 1.0, Tempo.TOLD, 0.0, 0, run.cleaned(run.weights[0]))
    if moment.update > len(run):  # of compared runs, a short one waits at its verdict
        return Frame(run, None, Beat.VERDICT, 1.0, Tempo.TOLD, 0.0, len(run), run.answer)
    step, beat, progress = _step(run, moment.update), moment.beat, moment.progress
    if moment.tempo < Tempo.HURRIED:
        progress = progress * progress * (3 - 2 * progress)
    turned = progress if beat == Beat.TURN else float(beat > Beat.TURN)
    w = step.w_new if turned == 1 else step.w_old + turned * (step.w_new - step.w_old)
    return Frame(run, step, beat, progress, moment.tempo, turned, step.number - (turned < 1), w)
