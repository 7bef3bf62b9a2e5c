"""Save a scene or a lecture with its points inside, so that the file stands alone."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import tomli_w

from plaviz.data.dataset import Dataset
from plaviz.files import staged
from plaviz.scene.effect import idle_settings
from plaviz.scene.file import VERSION
from plaviz.scene.lecture import Lecture
from plaviz.scene.look import ROOM
from plaviz.scene.scene import Scene


def edited_name(edited: Scene | Lecture) -> str:
    return f"{edited.name.partition('-edited')[0]}-edited.toml"


def write_scene(saved: Scene | Lecture, path: Path) -> None:
    with staged(path) as draft:
        draft.write_text(as_toml(saved), "utf-8")


def as_toml(saved: Scene | Lecture) -> str:
    version = f"version = {VERSION}\n"
    if isinstance(saved, Scene) and not saved.is_slide:
        return version + _scene_text(saved, _values(saved), "note")
    lecture = saved if isinstance(saved, Lecture) else Lecture(saved, (saved,))
    parts = [_values(part) for part in lecture.parts]
    top = {key: value for key, value in _values(lecture.cover).items() if key not in ROOM}
    top = top if isinstance(saved, Lecture) else {}
    for key in (*ROOM, "notation"):  # what all the parts share is written once
        if all(key in part and part[key] == parts[0][key] for part in parts):
            for part in parts:
                top[key] = part.pop(key)
    texts = (
        _scene_text(scene, values, "part.note")
        for scene, values in zip(lecture.parts, parts, strict=True)
    )
    return "\n[[part]]\n".join([version + _lines(top), *texts])


def _values(scene: Scene) -> dict[str, Any]:
    data, idle = scene.data, idle_settings(scene)
    values = {**scene.look.chosen(), **scene.training.chosen()}
    if scene.look.image:
        values["image"] = "{}x{}".format(*scene.look.image)
    if scene.look.compare:
        values["compare"] = str(scene.look.compare)
    values = {key: value for key, value in values.items() if key not in idle}
    if not scene.is_slide:
        values |= {"names": data.names, "class_names": data.classes}
    if data.standardized:
        values["standardized"] = True
    if data.target is not None:
        values["target"] = data.target.tolist()
    if not np.array_equal(data.rows, np.arange(1, len(data) + 1)):
        values["row_numbers"] = data.rows.tolist()
    return values | scene.telling.as_table(values)


def _scene_text(scene: Scene, values: dict[str, Any], note_header: str) -> str:
    text = _lines(values)
    if not scene.is_slide:
        text += _point_lines("rows", scene.data)
    if scene.data.test is not None:
        text += _point_lines("test_rows", scene.data.test)
    notes = (f"\n[[{note_header}]]\n{_lines(note.as_table())}" for note in scene.telling.notes)
    return text + "".join(notes)


def _lines(values: dict[str, Any], prefix: str = "") -> str:
    """A translation is written as zh-Hans.title = "…", so that no header claims the next keys."""
    return "".join(
        _lines(value, f"{key}.")
        if isinstance(value, dict)
        else prefix + tomli_w.dumps({key: value})
        for key, value in values.items()
    )


@lru_cache(maxsize=2)  # the slow part, which a window can so have made ahead of time
def _point_lines(key: str, data: Dataset) -> str:
    """A line for each point, where the TOML writer would spend one on each number."""
    points = zip(data.X, data.y.tolist(), strict=True)
    lines = (f"    {[*map(_as_typed, x.tolist()), int(y)]},\n" for x, y in points)
    return f"{key} = [\n{''.join(lines)}]\n"


def _as_typed(value: float) -> float:
    return int(value) if value.is_integer() and abs(value) < 1e15 else value
