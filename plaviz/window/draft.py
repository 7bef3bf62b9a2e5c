"""The file that holds the edits as they are made, so that no crash can lose them."""

import math
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

from plaviz.errand import Errand
from plaviz.errors import PlavizError, tell
from plaviz.files import unused_path
from plaviz.scene.lecture import Lecture
from plaviz.scene.scene import Scene
from plaviz.scene.write import edited_name, write_scene


class Draft:
    """It only ever overwrites the file that it made, and not even that once it is saved."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._scene: Scene | Lecture | None = None
        self._writing: Errand[None] | None = None

    def keep(self, scene: Scene | Lecture | None, patience: float) -> None:
        """Bring the file up to date, or remove it for None. If it is busy, call again later."""
        if self._is_written(0) and scene is not self._scene:
            self._scene, self._writing = scene, Errand(partial(self._write, scene))
            self._is_written(patience)

    def save(self, scene: Scene | Lecture) -> Path:
        """Leave the scene in a file for good. Later edits go to a new one."""
        self._wait()
        self._write(scene)
        assert self._path
        path, self._path, self._scene = self._path, None, None
        tell(f"saved the {type(scene).__name__.lower()} as {path.absolute()}")
        return path

    def discard(self) -> None:
        self._wait()
        self._write(None)

    def _wait(self) -> None:
        with suppress(PlavizError):  # saving tries again, and reports
            self._is_written(math.inf)

    def _is_written(self, seconds: float) -> bool:
        if self._writing and self._writing.ends_within(seconds):
            ended, self._writing = self._writing, None
            ended.result()
        return self._writing is None

    def _write(self, scene: Scene | Lecture | None) -> None:
        if scene is None:
            if self._path:
                with suppress(OSError):
                    self._path.unlink()
            self._path = None
            return
        name = edited_name(scene)
        folders = (Path(), Path.home(), Path(tempfile.gettempdir()))
        fresh, failures = [unused_path(folder / name) for folder in folders], []
        for path in [self._path, *fresh] if self._path else fresh:
            try:
                write_scene(scene, path)
            except PlavizError as error:
                failures.append(str(error))
                continue
            if path != self._path and (failures or self._scene is scene):
                tell("; ".join([*failures, f"your edits are kept in {path.absolute()}"]))
            self._path = path
            return
        raise PlavizError("; ".join(failures))
