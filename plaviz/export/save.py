"""Choose a format by the file's ending, and write it safely."""

from importlib import import_module
from pathlib import Path

from plaviz.export.job import Job
from plaviz.export.settings import FORMATS, Output, require_format
from plaviz.export.stills import remove_left_overs
from plaviz.files import staged
from plaviz.story.story import Story


def save(story: Story, path: Path, output: Output) -> None:
    ending = require_format(path, FORMATS)
    output.require_effect(ending)
    story.scene.require_not_source(path)
    # A format's module, and so its libraries, is imported only when it is wanted.
    writer = import_module(f"plaviz.export{ending}")
    job = Job(story, output)
    with staged(path) as draft:
        writer.write(job, draft)
        written = len(list(draft.parent.iterdir()))
    remove_left_overs(path, written)
