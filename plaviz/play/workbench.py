"""The scene in the window: its changes, their undoing, and the story that follows them."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from plaviz.errand import Errand
from plaviz.errors import PlavizError
from plaviz.learn.picks import BadPick
from plaviz.picture.picture import prepared
from plaviz.scene.scene import Scene
from plaviz.scene.telling import Telling
from plaviz.story.story import Story

VERDICT_PATIENCE = 0.25  # seconds


class Version(NamedTuple):
    scene: Scene
    unsaved: bool  # it holds edits or picks that have not been saved
    own: Story | None  # a student's run, which cannot be made again


class History(NamedTuple):
    past: tuple[Version, ...]
    present: Version
    future: tuple[Version, ...]


class Retraining(NamedTuple):
    errand: Errand[Story]
    before: History  # to go back to, if it fails
    then: Callable[[], None] | None


def _retold(story: Story | None, scene: Scene) -> Story:
    """The scene's story, with as many of its picks as still hold."""
    while True:
        try:
            return prepared(story.retold(scene) if story else Story(scene))
        except BadPick as error:
            picks = scene.training.picks
            if error.position >= len(picks):
                raise
            scene = replace(scene, training=replace(scene.training, picks=picks[: error.position]))


def _with_verdict(make: Callable[[], Story]) -> Story:
    """A verdict would flicker if it came a frame before its answers, and be drawn twice."""
    story = make()
    if story.solver.patience is None:  # it is this story's own, and no window asks it yet
        story.solver.patience = VERDICT_PATIENCE
        story.rehearse()
    return story


class Workbench:
    """`scene` changes at once. `story` follows within `patience` seconds, or at a later `poll`."""

    def __init__(self, story: Story, on_story: Callable[[Story], None], patience: float) -> None:
        self.story, self._on_story, self._patience = story, on_story, patience
        self.dropped_picks = False  # until someone has been told
        opening = Version(story.scene, False, None if story.is_repeatable else story)
        self._history = self._shown = History((), opening, ())  # the second goes with `story`
        self._retraining: Retraining | None = None
        story.solver.patience = patience

    @property
    def scene(self) -> Scene:
        return self._history.present.scene

    @property
    def unsaved(self) -> bool:
        return self._history.present.unsaved

    @property
    def is_behind(self) -> bool:
        return self._retraining is not None

    def change(
        self,
        scene: Scene,
        is_edit: bool = False,
        undoable: bool = True,
        then: Callable[[], None] | None = None,
    ) -> None:
        """Retrain, and call `then`. If that fails, nothing changes."""
        past, present, future = self._history
        changed = Version(scene, present.unsaved or is_edit, present.own)
        if undoable:
            past, future = (*past, present), ()
        self._go_to(History(past, changed, future), then)

    def open(self, scene: Scene, then: Callable[[], None]) -> None:
        """Switch to another scene."""
        past, present, _ = self._history
        self._go_to(History((*past, present), Version(scene, False, None), ()), then)

    def undo(self) -> bool:
        past, present, future = self._history
        if past:
            self._go_to(History(past[:-1], past[-1], (present, *future)))
        return bool(past)

    def redo(self) -> bool:
        past, present, future = self._history
        if future:
            self._go_to(History((*past, present), future[0], future[1:]))
        return bool(future)

    def _go_to(self, history: History, then: Callable[[], None] | None = None) -> None:
        if self._retraining:
            self._retraining.errand.abandon()
        base = history.present.own or (self.story if self.story.is_repeatable else None)
        work = partial(_retold, base, history.present.scene)
        is_hurried = self._patience < VERDICT_PATIENCE
        errand = Errand(partial(_with_verdict, work) if is_hurried else work)
        self._retraining, self._history = Retraining(errand, self._history, then), history
        self.poll(self._patience)

    def poll(self, seconds: float = 0) -> None:
        """Take up the new story, if it is ready."""
        if not (self._retraining and self._retraining.errand.ends_within(seconds)):
            return
        (errand, before, then), self._retraining = self._retraining, None
        try:
            story = errand.result()
        except PlavizError:
            if before.present.scene is self.story.scene:
                self._history = before
            else:  # the change before it was cut short, and may fail in its turn
                self._history = self._shown
                self._go_to(before)
            raise
        self.dropped_picks |= story.scene.training.picks != self.scene.training.picks
        self._amend(scene=story.scene)
        self._shown = self._history
        if story.solver is not self.story.solver:
            self.story.solver.release()
        self.story, story.solver.patience = story, self._patience
        self._on_story(story)
        if then:
            then()

    def _amend(self, **fields: Any) -> None:
        self._history = self._history._replace(present=self._history.present._replace(**fields))

    @property
    def can_be_saved(self) -> bool:
        return self._history.present.own is None

    @property
    def is_training(self) -> bool:
        """A part that was left in mid-training ends it, but stays behind until it is polled."""
        return bool(self._retraining and not self._retraining.errand.ends_within(0))

    @property
    def _needs_its_run(self) -> bool:
        """Notes and picks are saved as they fit the run."""
        return self.scene.telling != Telling() or bool(self.scene.training.picks)

    @property
    def is_slow_to_save(self) -> bool:
        return self.is_training and self._needs_its_run

    def as_saved(self) -> Scene:
        if own := self._history.present.own:
            own.require_built_in_trainer()
        if self.is_training and not self._needs_its_run:
            return self.scene
        if self._retraining:
            self.wait(math.inf)
            with suppress(PlavizError):  # a change that fails is no change
                return self._retraining.errand.result().as_saved()
        return self.story.as_saved()

    def wait(self, seconds: float) -> None:
        if self._retraining:
            self._retraining.errand.ends_within(seconds)

    def mark_saved(self) -> None:
        self._amend(unsaved=False)

    def release(self) -> None:
        if self._retraining:
            self._retraining.errand.abandon()
        self.story.solver.release()
