"""A scene with its runs, ready to be asked for any moment."""

from copy import copy
from functools import cached_property

from plaviz.errors import PlavizError
from plaviz.learn.models import model_for
from plaviz.learn.rules.rule import Rule
from plaviz.learn.run import Run
from plaviz.learn.solver import Solver
from plaviz.scene.effect import require_possible
from plaviz.scene.scene import Scene
from plaviz.story.schedule import Schedule
from plaviz.story.timeline import Timeline
from plaviz.story.wording import Words, plain, words_for


class Story:
    def __init__(self, scene: Scene, rule: Rule | None = None) -> None:
        """`rule` replaces the one that the scene names."""
        require_possible(scene)
        self.scene, self.solver = scene, Solver()
        self.variants = {
            Run(model_for(each.data, each.training), rule, self.solver): each
            for each in scene.variants()
        }
        self.runs = list(self.variants)
        self.updates = max(map(len, self.runs))
        self.timeline = Timeline(self.updates)
        self.verdict = self.timeline.verdict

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
        require_possible(scene)
        story = copy(self)
        story.scene = scene
        vars(story).pop("schedule", None)
        return story

    @property
    def is_repeatable(self) -> bool:
        return self.runs[0].rule.is_repeatable

    def require_built_in_trainer(self) -> None:
        if not self.is_repeatable:
            raise PlavizError(plain(self.words.say("window.own_trainer")))

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.timeline, self.scene.look.pace)

    @property
    def words(self) -> Words:
        return words_for(self.scene.look.lang)
