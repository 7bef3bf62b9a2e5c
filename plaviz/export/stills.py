"""One still, or a numbered still for each beat."""

import os
import re
from pathlib import Path

from plaviz import limits
from plaviz.errors import listed, tell
from plaviz.export.job import Job
from plaviz.story.moment import Moment

NUMBER = re.compile(r"%(0\d)?d")  # as in step-%02d.png
MAKER = "a still by plaviz"  # in each file's metadata, which comes first
HEAD_BYTES = 8192


def stills(job: Job, path: Path) -> tuple[list[Moment], list[Path]]:
    if not NUMBER.search(path.name):
        return [job.still()], [path]
    moments = job.pages()
    return moments, [_numbered(path, number) for number in range(1, len(moments) + 1)]


def _numbered(path: Path, number: int) -> Path:
    return path.with_name(NUMBER.sub(lambda pattern: pattern[0] % number, path.name))


def remove_left_overs(path: Path, written: int) -> None:
    """Higher numbers from a longer export would pass for part of this one."""
    if not NUMBER.search(path.name) or path.suffix.lower() not in (".png", ".svg"):
        return
    later = (_numbered(path, number) for number in range(written + 1, limits.PAGES + 1))
    removed: list[str] = []
    kept: list[str] = []
    for each in filter(Path.is_file, later):
        (removed if _remove_if_ours(each) else kept).append(each.name)
    if removed:
        tell(f"removed the rest of an earlier, longer export: {listed(removed, 3)}")
    if kept:
        tell(f"this export ends at {_numbered(path, written).name}; left alone: {listed(kept, 3)}")


def _remove_if_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            is_ours = MAKER.encode() in file.read(HEAD_BYTES) and os.access(path, os.W_OK)
        if is_ours:
            path.unlink()
    except OSError:
        return False
    return is_ours
