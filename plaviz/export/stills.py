"""One still, or a numbered still for each beat."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from plaviz import limits
from plaviz.errors import PlavizError, listed, tell
from plaviz.export.edition import Chapter, Edition

NUMBER = re.compile(r"%(0\d)?d")  # as in step-%02d.png
MAKER = "a still by plaviz"  # in each file's metadata, which comes first
HEAD_BYTES = 8192


def stills(edition: Edition, path: Path) -> tuple[list[Chapter], Iterator[Path]]:
    if NUMBER.search(path.name):
        return edition.pages(), (_numbered(path, number) for number in count(1))
    if edition.is_lecture:
        raise PlavizError(
            f"a lecture has many pictures; put %02d in the name, as in page-%02d{path.suffix}, "
            "or choose one with --part N"
        )
    return [Chapter(job, [job.still()]) for job in edition.jobs], iter([path])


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
