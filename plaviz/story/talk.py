"""All that one source tells: a scene's story, or one for each part of a lecture."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from plaviz.errors import OptionError, located
from plaviz.scene.lecture import Lecture, scenes_in
from plaviz.scene.scene import Scene
from plaviz.story.story import Story


@dataclass(frozen=True, eq=False)
class Talk:
    stories: tuple[Story, ...]
    lecture: Lecture | None = None
    reopen: Callable[[], Talk] | None = None  # read its files again

    @classmethod
    def of(cls, source: Scene | Lecture, reopen: Callable[[], Talk] | None = None) -> Talk:
        """Train every part now, so that no fault waits for the class."""
        lecture = source if isinstance(source, Lecture) else None
        stories = []
        for scene in scenes_in(source):
            with located(scene.origin if lecture else ""):
                stories.append(Story(scene))
            with located(scene.origin):
                stories[-1].require_whole_script()
        return cls(tuple(stories), lecture, reopen)

    @classmethod
    def around(cls, told: Talk | Story) -> Talk:
        return told if isinstance(told, Talk) else cls((told,))

    @property
    def cover(self) -> Scene:
        """It has the name and the title of the whole, and all the files that it is read from."""
        if self.lecture is None:
            return self.stories[0].scene
        sources = (path for story in self.stories for path in story.scene.sources)
        return replace(self.lecture.cover, sources=tuple(dict.fromkeys(sources)))

    def only_story(self, needer: str) -> Story:
        if self.lecture:
            reason = f"is needed, as {needer} is for one run and {self.lecture.name} is a lecture"
            raise OptionError("part", f"{reason}; choose from 1 to {len(self.stories)}")
        return self.stories[0]

    def as_saved(self) -> Scene | Lecture:
        self.stories[0].require_built_in_trainer()
        return self.joined([story.as_saved() for story in self.stories])

    def joined(self, scenes: list[Scene]) -> Scene | Lecture:
        """The whole that these scenes make, in the places of its own."""
        return replace(self.lecture, parts=tuple(scenes)) if self.lecture else scenes[0]
