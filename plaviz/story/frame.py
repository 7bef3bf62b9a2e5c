"""The state of one run at one moment. Every panel draws from this, and so from one w."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.run import Run
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step, angle_between


@dataclass(frozen=True, eq=False)
class Frame:
    run: Run
    step: Step | None  # None at the opening and at the verdict
    beat: Beat | None
    progress: float  # through the beat's motion, eased
    tempo: Tempo
    turned: float  # how far w is from the old w to the new, from 0 to 1
    done: int  # updates completed
    is_verdict: bool
    w: Floats

    @cached_property
    def mistakes(self) -> Mask:
        return self.run.problem.mistakes(self.w)

    @cached_property
    def errors(self) -> int:
        return int(np.count_nonzero(self.mistakes))

    @cached_property
    def score(self) -> float:
        """w·x at the picked point."""
        assert self.step
        return self.run.problem.score(self.w, self.step.index)

    @property
    def angle(self) -> float | None:
        return angle_between(self.w, self.step.x, self.score) if self.step else None

    @property
    def time(self) -> float:
        """The place of this w on an axis of updates."""
        if self.step:
            return self.step.number - 1 + self.turned
        return self.run.answer_update if self.is_verdict else self.done

    @property
    def is_from_pocket(self) -> bool:
        """Whether w is the answer, taken from the pocket in place of the run's last w."""
        return self.time < self.done

    @property
    def pocket(self) -> int | None:
        """The update whose w is in the pocket. It is replaced at the result, not in mid-turn."""
        if not self.run.settings.pocket:
            return None
        settled = self.step.number - (self.beat != Beat.RESULT) if self.step else self.done
        return int(self.run.pocket.update[settled])

    def shown(self, beat: Beat) -> float:
        """How far `beat` has come: 0 before it and 1 after it."""
        if self.beat is None or self.beat < beat:
            return 0.0
        return self.progress if self.beat == beat else 1.0


_step = lru_cache(maxsize=8)(Step)


def frame_at(run: Run, moment: Moment) -> Frame:
    if not 1 <= moment.update <= len(run):
        done = min(moment.update, len(run))
        is_verdict = moment.update > len(run)
        w = run.answer if is_verdict else run.cleaned(run.weights[done])
        return Frame(run, None, None, 1.0, Tempo.TOLD, 0.0, done, is_verdict, w)
    step, beat, progress = _step(run, moment.update), moment.beat, moment.progress
    if moment.tempo < Tempo.HURRIED:
        progress = progress * progress * (3 - 2 * progress)
    turned = progress if beat == Beat.TURN else float(beat > Beat.TURN)
    w = step.w_new if turned == 1 else step.w_old + turned * (step.w_new - step.w_old)
    done = step.number - (turned < 1)
    return Frame(run, step, beat, progress, moment.tempo, turned, done, False, w)
