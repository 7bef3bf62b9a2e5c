"""The state of one run at one moment. Every panel draws from this, and so from one w."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from plaviz.data.dataset import Floats, Mask
from plaviz.learn.focus import Focus
from plaviz.learn.lift import attempt
from plaviz.learn.run import Run
from plaviz.learn.visits import Visit
from plaviz.story.cue import NO_CUE, Cue
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step

SHOWN_ATTEMPTS = 12  # updates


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
        """The point that is being looked at, if it is a single one."""
        if self.step:
            return self.step.index if self.step.is_single else None
        return None if self.visit is None else self.visit.index

    @cached_property
    def focus(self) -> Focus:
        """Within an update, or at a check."""
        if self.step:
            return self.step.focus
        assert self.visit
        return self.run.model.focus(self.w, self.visit.index)

    @property
    def is_wrong(self) -> bool:
        """Whether the angle is on the wrong side of 90°."""
        if self.index is None or self.focus.rival is not None:
            return self.score <= 0
        return bool(self.mistakes[self.index])

    @property
    def is_turning(self) -> bool:
        """Whether w is on its way, and so is none that the run had."""
        return 0 < self.turned < 1 or (self.beat == Beat.ATTEMPT and self.progress < 1)

    @property
    def fallen(self) -> float:
        """How far a map's cut has come down as the curve, which it does again at the verdict."""
        return self.progress if self.is_verdict else self.shown(Beat.FALL)

    @property
    def has_boundary(self) -> bool:
        return self.run.model.has_boundary(self.w)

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
        return self.focus.score(self.w)

    @cached_property
    def angle(self) -> float | None:
        return self.step.focus.angle(self.w) if self.step else None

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

    @cached_property
    def kept(self) -> Floats:
        """The keeper's w. One that never jumps moves along with the turn."""
        keeper, run = self.run.keeper, self.run
        assert keeper
        if self.is_verdict:
            return run.answer
        if not self.step or keeper.jumps:
            checks = self.moment.check + 1 if self.visit else 0
            return run.cleaned(keeper.kept(self.settled, checks))
        old, new = keeper.kept(self.step.number - 1, math.inf), keeper.kept(self.step.number)
        return run.cleaned(new if self.turned == 1 else old + self.turned * (new - old))

    @property
    def shows_keeping(self) -> bool:
        """Whether a keeper has just taken this w."""
        return self.beat == Beat.RESULT and self.step is not None and self.step.is_kept

    def shown(self, beat: Beat) -> float:
        """How far `beat` has come: 0 before it and 1 after it."""
        return self.progress if self.beat == beat else float(self.beat > beat)


_step = lru_cache(maxsize=8)(Step)


@lru_cache(maxsize=8)  # a page draws each frame in two layouts
def frame_at(run: Run, moment: Moment) -> Frame:
    update, beat, progress = moment.update, moment.beat, moment.progress
    if moment.tempo < Tempo.HURRIED:
        progress = _eased(progress)
    turned = progress if beat == Beat.TURN else float(beat > Beat.TURN)
    if beat == Beat.ATTEMPT and run.settings.is_mapped and (tried := attempt(run)):
        return Frame(run, moment, progress, 0, _wandering(tried, run, moment.progress))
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


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _wandering(tried: Run, run: Run, share: float) -> Floats:
    """A line from the start of that run, as a w of this one: the lifted features count for 0."""
    path, w = tried.weights[: SHOWN_ATTEMPTS + 1], np.zeros_like(run.model.w0)
    done, turned = divmod(share * (len(path) - 1), 1)
    old, new = path[int(done)], path[min(int(done) + 1, len(path) - 1)]
    w[: len(old)] = old + _eased(turned) * (new - old)
    return w
