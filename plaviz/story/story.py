"""A scene with its runs, ready to be asked for any moment."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Any

from plaviz.errors import PlavizError
from plaviz.learn.problem import Problem
from plaviz.learn.run import Run
from plaviz.learn.solver import Solver
from plaviz.scene.scene import Scene
from plaviz.story.moment import Moment, stop_of
from plaviz.story.schedule import Schedule
from plaviz.story.wording import Words, plain, words_for


class Story:
    def __init__(self, scene: Scene, own_updates: Iterable[Any] | None = None) -> None:
        scene.require_drawable()
        self.scene, self.solver = scene, Solver()
        self.variants = {
            Run(Problem(each.data, each.training), each.training, own_updates, self.solver): each
            for each in scene.variants()
        }
        self.runs = list(self.variants)
        self.updates = max(map(len, self.runs))
        self.verdict = Moment(stop_of(self.updates) + 1)

    def retold(self, scene: Scene) -> "Story":
        """The story of a changed scene, without training again if only its look differs."""
        old = self.scene
        if (scene.data, scene.training, scene.look.compare) != (
            old.data,
            old.training,
            old.look.compare,
        ):
            self.require_built_in_trainer()
            return Story(scene)
        scene.require_drawable()
        story = copy(self)
        story.scene = scene
        vars(story).pop("schedule", None)
        return story

    @property
    def is_own(self) -> bool:
        return self.runs[0].is_own

    def require_built_in_trainer(self) -> None:
        if self.is_own:
            raise PlavizError(plain(self.words.say("window.own_trainer")))

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.updates, self.scene.look.pace)

    @property
    def words(self) -> Words:
        return words_for(self.scene.look.lang)
