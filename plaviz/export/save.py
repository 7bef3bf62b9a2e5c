"""Choose a format by the file's ending, and write it safely."""

from importlib import import_module
from pathlib import Path

from plaviz.errors import PlavizError
from plaviz.export.points import write_points
from plaviz.export.settings import (
    EXPORT_FORMATS,
    POINT_FORMATS,
    SCENE_FORMAT,
    Output,
    require_format,
)
from plaviz.files import staged
from plaviz.scene.write import write_scene
from plaviz.story.talk import Talk
lazy from plaviz.export.edition import Edition
lazy from plaviz.export.stills import remove_left_overs


def save(talk: Talk, path: Path, output: Output) -> None:
    ending = require_format(path, EXPORT_FORMATS)
    output.require_effect(ending)
    talk.cover.require_not_source(path)
    if ending == SCENE_FORMAT:
        write_scene(talk.as_saved(), path)
    elif ending in POINT_FORMATS:
        if (scene := talk.only_story("a file of points").scene).is_slide:
            raise PlavizError(f"{scene.origin} is a slide of text, and has no points")
        write_points(scene.data, path)
    else:
        _draw(talk, path, output)


def _draw(talk: Talk, path: Path, output: Output) -> None:
    # A format's module, and so its libraries, is imported only when it is wanted.
    writer, edition = import_module(f"plaviz.export{path.suffix.lower()}"), Edition(talk, output)
    with staged(path) as draft:
        writer.write(edition, draft)
        written = len(list(draft.parent.iterdir()))
    remove_left_overs(path, written)
