"""The other boundaries that are drawn beside the current one, and their keys."""

from collections.abc import Hashable

import numpy as np

from plaviz.learn.run import Run
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import DASHED, DOTTED
from plaviz.picture.parts.legend import Entry, line_entry
from plaviz.picture.shapes import class_tone
from plaviz.picture.views.view import Rival
from plaviz.story.formulas import boundary
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo
from plaviz.story.proof import proof_of
from plaviz.story.story import Story
from plaviz.story.text import Text

OLD = ("ghost", 2.6, DASHED, "old line")
KEPT = (3.4, (12.0, 7.0), "kept line")
AIM = (3.4, DOTTED, "aim")
HALO = (11.0, (), "kept line")  # for when the keeper's line lies under the current one


class Rivals:
    def __init__(self, story: Story, run: Run, letters: Lettering) -> None:
        self._run, self._words = run, letters.words
        self._fixed: list[tuple[Text, Rival]] = []
        look, say, target = story.scene.look, letters.say, run.model.data.target
        is_own = run in story.variants  # and not lifted, where these would mean something else
        if look.svm and is_own:
            best = run.theory.support_vector_line
            missing = "no_svm" if run.theory.separable is False else "unknown_svm"
            w = np.zeros_like(run.model.w0) if best is None else best
            rival = Rival(w, "best", 2.6, (), "max margin", corridor=best is not None)
            self._fixed.append((say(f"data.{missing if best is None else 'svm'}"), rival))
        has_walls = "proof" in story.panels and is_own and run.settings.is_one_vector
        if has_walls and (proof := proof_of(run, letters.words)):
            u = proof.u / (proof.margin * proof.unit)
            self._fixed.append((say("math.walls"), Rival(u, "best", 1.0, (), "u", True)))
        if look.show_target and target is not None:
            self._fixed.append((say("data.target"), Rival(target, "muted", 3.2, DOTTED, "target")))

    def entries(self, is_brief: bool) -> list[Entry]:
        say, entries = self._words.say, []
        if keeper := self._run.keeper:
            entries.append(line_entry(say(f"setting.{keeper.name}_on"), keeper.name, *KEPT))
        for name, rival in self._fixed:
            width, dashes = (2, DOTTED) if rival.role == "u" else (rival.width, rival.dashes)
            entries.append(line_entry(name, rival.tone, width, dashes, rival.role))
        if self._run.rule.aim:
            entries.append(line_entry(say("math.aims"), "muted", *AIM))
        if not is_brief:
            entries.append(line_entry(say("data.old", line=boundary(self._run, self._words)), *OLD))
        return entries

    @staticmethod
    def state(frame: Frame) -> Hashable:
        """All that `at` depends on."""
        old = frame.step if _shows_old_line(frame) else None
        return old, frame.run.keeper and (
            frame.kept.tobytes(),
            frame.shows_keeping,
            frame.is_verdict,
        )

    def at(self, frame: Frame) -> list[Rival]:
        rivals = [rival for _, rival in self._fixed]
        if aim := self._run.rule.aim:
            rivals += [Rival(frame.w, class_tone(y), *AIM, level=y * aim) for y in (1, -1)]
        if frame.step and _shows_old_line(frame):
            rivals.append(Rival(frame.step.w_old, *OLD))
        if keeper := self._run.keeper:
            style = HALO if frame.shows_keeping or frame.is_verdict else KEPT
            rivals.append(Rival(frame.kept, keeper.name, *style))
        return rivals


def _shows_old_line(frame: Frame) -> bool:
    return frame.turned > 0 and frame.tempo != Tempo.RACING
