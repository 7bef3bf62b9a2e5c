"""The other boundaries that are drawn beside the current one, and their keys."""

from collections.abc import Hashable

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.marks import DASHED, DOTTED
from plaviz.picture.panels import shown_panels
from plaviz.picture.parts.legend import Entry, line_entry
from plaviz.picture.views.view import Rival
from plaviz.story.captions import boundary
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo
from plaviz.story.story import Story
from plaviz.story.wording import Text

OLD = ("ghost", 2.6, DASHED, "old line")
KEPT = (3.4, (12.0, 7.0), "kept line")
HALO = (11.0, (), "kept line")  # for when the keeper's line lies under the current one


class Rivals:
    def __init__(self, story: Story, run: Run) -> None:
        self._run, self._words = run, story.words
        self._fixed: list[tuple[Text, Rival]] = []
        look, say, target = story.scene.look, story.words.say, run.model.data.target
        if look.svm:
            best = run.theory.support_vector_line
            missing = "no_svm" if run.theory.separable is False else "unknown_svm"
            w = np.zeros_like(run.model.w0) if best is None else best
            rival = Rival(w, "best", 2.6, (), "max margin", corridor=best is not None)
            self._fixed.append((say(f"data.{missing if best is None else 'svm'}"), rival))
        if "proof" in shown_panels(story.scene) and run.theory.u is not None:
            self._fixed.append((say("math.u"), Rival(run.theory.u, "best", 2.6, DASHED, "u")))
        if look.show_target and target is not None:
            self._fixed.append((say("data.target"), Rival(target, "muted", 3.2, DOTTED, "target")))

    def entries(self, is_brief: bool) -> list[Entry]:
        say, entries = self._words.say, []
        if not is_brief:
            entries.append(line_entry(say("data.old", line=boundary(self._run, self._words)), *OLD))
        if keeper := self._run.keeper:
            entries.append(line_entry(say(f"setting.{keeper.name}_on"), keeper.name, *KEPT))
        for name, rival in self._fixed:
            entries.append(line_entry(name, rival.tone, rival.width, rival.dashes, rival.role))
        return entries

    @staticmethod
    def state(frame: Frame) -> Hashable:
        """All that `at` depends on."""
        old = frame.step if _shows_old_line(frame) else None
        return old, frame.run.keeper and (frame.settled, frame.shows_keeping, frame.is_verdict)

    def at(self, frame: Frame) -> list[Rival]:
        rivals = [rival for _, rival in self._fixed]
        if frame.step and _shows_old_line(frame):
            rivals.append(Rival(frame.step.w_old, *OLD))
        if keeper := self._run.keeper:
            style = HALO if frame.shows_keeping or frame.is_verdict else KEPT
            rivals.append(Rival(self._run.cleaned(keeper.kept(frame.settled)), keeper.name, *style))
        return rivals


def _shows_old_line(frame: Frame) -> bool:
    return frame.turned > 0 and frame.tempo != Tempo.RACING
