"""The scene in the window: its changes, their undoing, and keeping them."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from plaviz.errors import PlavizError, tell
from plaviz.files import unused_path
from plaviz.learn.orders import BadPick
from plaviz.scene.file import write_scene
from plaviz.scene.scene import Scene
from plaviz.story.story import Story


class Version(NamedTuple):
    scene: Scene
    unsaved: bool  # it holds edits or picks that no file has


class Workbench:
    def __init__(self, story: Story) -> None:
        self.story, self.unsaved = story, False
        self.dropped_picks = False  # until someone has been told
        self._past: list[Version] = []
        self._future: list[Version] = []

    @property
    def scene(self) -> Scene:
        return self.story.scene

    def change(self, scene: Scene, is_edit: bool = False, undoable: bool = True) -> None:
        """Retrain, keeping as many picks as still hold. If that fails, nothing changes."""
        before = Version(self.scene, self.unsaved)
        while True:
            try:
                self.story = self.story.retold(scene)
                break
            except BadPick as error:
                picks = scene.training.picks
                if error.position >= len(picks):
                    raise
                self.dropped_picks = True
                scene = replace(
                    scene, training=replace(scene.training, picks=picks[: error.position])
                )
        self.unsaved |= is_edit
        if undoable:
            self._past.append(before)
            self._future.clear()

    def open(self, scene: Scene) -> Path | None:
        """Switch scenes, and return where unsaved edits were put."""
        saved = self.save() if self.unsaved else None
        before, self.story = Version(self.scene, False), Story(scene)
        self._past.append(before)
        self._future.clear()
        return saved

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: list[Version], sink: list[Version]) -> bool:
        if not source:
            return False
        sink.append(Version(self.scene, self.unsaved))
        scene, self.unsaved = source.pop()
        self.story = self.story.retold(scene) if scene.name == self.scene.name else Story(scene)
        return True

    def save(self) -> Path:
        """Write a new file in the first folder that takes it. No file is ever overwritten."""
        self.story.require_built_in_trainer()
        name = f"{self.scene.name.partition('-edited')[0]}-edited.toml"
        failures = []
        for folder in (Path(), Path.home(), Path(tempfile.gettempdir())):
            path = unused_path(folder / name)
            try:
                write_scene(self.scene, path)
            except PlavizError as error:
                failures.append(str(error))
                continue
            self.unsaved = False
            tell("; ".join([*failures, f"saved the scene as {path.absolute()}"]))
            return path
        raise PlavizError("; ".join(failures))
