"""A lecture: scenes and slides of text, in order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import numbered
from plaviz.errors import OptionError, PlavizError, located
from plaviz.learn.settings import Training
from plaviz.options import SWITCH, require_known, whole
from plaviz.scene import telling
from plaviz.scene.catalog import is_built_in, path_of
from plaviz.scene.file import (
    GROUPS,
    OPTIONS,
    POINT_SOURCES,
    VERSION,
    checked_values,
    scene_values,
)
from plaviz.scene.load import assembled, keeps_the_points, require_options, stored_values
from plaviz.scene.look import Look
from plaviz.scene.notes import LANGUAGE_KEYS, tables
from plaviz.scene.panels import require_panels
from plaviz.scene.scene import Scene
from plaviz.scene.telling import Telling

OF_THE_WHOLE = ("title", "about")  # at the top, these are the lecture's and not each part's
SLIDE_OPTIONS = ["title", "about", "theme", "lang", "text_scale", "notation", "bias"]
Values = dict[str, Any]
Maker = Callable[[Values, Values], Scene]  # a part, from the keys at the top and the flags


@dataclass(frozen=True, eq=False)
class Lecture:
    cover: Scene  # a slide that is never shown: it has the name, the title and the file
    parts: tuple[Scene, ...]

    @property
    def name(self) -> str:
        return self.cover.name

    def place(self, index: int) -> str:
        """Where a part is written, for a message."""
        return f"{self.cover.origin}, part {index + 1}"


def scenes_in(source: Scene | Lecture) -> tuple[Scene, ...]:
    return source.parts if isinstance(source, Lecture) else (source,)


def load_source(source: Any, y: Any = None, /, **options: Any) -> Scene | Lecture:
    """As `load`, but a lecture is welcome too. The option `part` takes one part of it alone."""
    part = options.pop("part", None)
    require_options(options)
    name, stored = stored_values(source, y)
    if "part" not in stored:
        if part is not None:
            raise OptionError("part", f"applies only to a lecture, and {name} is one scene")
        scene = _with_panels(assembled(name, stored, options, source, y), options)
        # A pace asks for a clip of a known length, which a built-in question would stretch.
        return scene.with_notes_on(None) if is_built_in(source) and options.get("pace") else scene
    return _lecture(name, stored, options, source, part)


def _with_panels(scene: Scene, options: Values) -> Scene:
    if options.get("panels") and scene.look.panels:
        require_panels(scene.look.panels, scene)
    return scene


def _lecture(name: str, top: Values, flags: Values, source: Any, only: Any) -> Scene | Lecture:
    path, flags = path_of(source), {key: each for key, each in flags.items() if each is not None}
    with located(str(source)):
        known = ["version", "part", "updates", "beats", *OPTIONS]
        require_known((key for key in top if key not in LANGUAGE_KEYS), known, "key")
        parts = tables(top["part"], "part")
        if not parts:
            raise PlavizError("a lecture needs at least one [[part]]")
        limits.require(len(parts), limits.PARTS, "parts", "split the lecture")
        whole_keys = {key: top[key] for key in (*OF_THE_WHOLE, *LANGUAGE_KEYS) if key in top}
        shared = {key: top[key] for key in top if key not in ("version", "part", *whole_keys)}
        shared = checked_values(shared, path.parent)
        cover = _slide(name, whole_keys)
    if only is None:
        cover = cover.changed(**{key: flags.pop(key) for key in OF_THE_WHOLE if key in flags})
        chosen = range(len(parts))
    else:
        number = whole(1, len(parts)).parse("part", only)
        chosen = range(number - 1, number)
    lecture = Lecture(replace(cover, sources=(path,), origin=str(source)), ())

    scenes, refusals = [], list[dict[str, OptionError]]()
    for index in chosen:
        with located(lecture.place(index)):
            scene, refused = _part(f"{name}-{index + 1}", parts[index], shared, flags, source)
        scenes.append(replace(scene, sources=(path, *scene.sources), origin=lecture.place(index)))
        refusals.append(refused)
    # A slide refuses nearly everything, so a scene's reason is the better one.
    refusals.sort(key=len)
    for key, error in refusals[0].items():
        if all(key in each for each in refusals) and (key in flags or only is None):
            raise error if key in flags else PlavizError(f"{source}: {error}")
    if only is not None:
        return scenes[0]
    return replace(lecture, cover=lecture.cover.changed(lang=scenes[0].look.lang), parts=(*scenes,))


def _part(
    name: str, table: Values, shared: Values, flags: Values, lecture: Any
) -> tuple[Scene, dict[str, OptionError]]:
    """The part, and why it has no use for some of the settings that are meant for them all."""
    folder = path_of(lecture).parent
    is_slide = not {"source", *POINT_SOURCES} & set(table)
    make = _slide_maker(name, table) if is_slide else _scene_maker(name, table, folder)
    shared = {key: value for key, value in shared.items() if key not in table}
    refused: dict[str, OptionError] = {}
    while True:
        usable = [{k: v for k, v in each.items() if k not in refused} for each in (shared, flags)]
        try:
            scene = make(*usable)
            if is_built_in(lecture):
                scene = scene.with_notes_on(_as_written(scene, make, *usable))
            return scene, refused
        except OptionError as error:
            if not (causes := [key for key in error.names if key in usable[0] | usable[1]]):
                raise
            refused[causes[0]] = error


def _as_written(scene: Scene, make: Maker, shared: Values, flags: Values) -> Scene | None:
    """The part without the flags, unless those give it other points."""
    if scene.is_slide or not flags:
        return scene
    return replace(make(shared, {}), data=scene.data) if keeps_the_points(flags) else None


def _slide(name: str, values: Values) -> Scene:
    blank, told = numbered(np.empty((0, 2)), np.empty(0)), Telling.read(values, is_slide=True)
    return Scene(name, blank, Training.among(values), Look.among(values), telling=told)


def _slide_maker(name: str, table: Values) -> Maker:
    for key in table:
        if key not in ("text", "note", *SLIDE_OPTIONS, *LANGUAGE_KEYS):
            raise PlavizError(
                f"a slide has no key {key!r}; use title, text and [[part.note]], or give a source"
            )
    if not {"title", "text", "note"} & set(table):
        raise PlavizError("it is empty; give a source, or a title and text")

    def make(shared: Values, flags: Values) -> Scene:
        for key in shared | flags:
            if key not in SLIDE_OPTIONS:
                raise OptionError(key, "does not apply to a slide of text")
        return _slide(name, shared | table | flags)

    return make


def _scene_maker(name: str, table: Values, folder: Path) -> Maker:
    if "text" in table:
        raise PlavizError("text is for a slide, which has no points; put it in a [[part.note]]")
    inherits = SWITCH.parse("source_notes", table.get("source_notes", True))
    table = {key: value for key, value in table.items() if key != "source_notes"}
    if "source" not in table:
        source, own = None, {}
        stored = scene_values(table, folder) | {"version": VERSION}
    else:
        written = str(table["source"])
        source = written if is_built_in(written) else folder / Path(written).expanduser()
        known = ["source", "source_notes", *telling.KEYS, *OPTIONS]
        require_known((key for key in table if key not in LANGUAGE_KEYS), known, "key")
        own = checked_values(table, folder)
        name, stored = stored_values(source)
        if "part" in stored:
            raise PlavizError(f"{written} is a lecture, and a part cannot be one")

    def make(shared: Values, flags: Values) -> Scene:
        options = {key: value for key, value in (shared | own | flags).items() if key in OPTIONS}
        for group in GROUPS:
            group.among(options)
        scene = assembled(name, stored, options, source)
        told = scene.telling if inherits else replace(scene.telling, notes=())
        told = Telling.read(shared | own).over(told) if source else _with_shared(told, shared)
        return _with_panels(replace(scene, telling=told), options)

    return make


def _with_shared(told: Telling, shared: Values) -> Telling:
    top = Telling.read(shared)
    return replace(told, updates=told.updates or top.updates, beats=told.beats or top.beats)
