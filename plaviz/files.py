"""Write files whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plaviz.errors import PlavizError


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a stand-in for `target` in a scratch folder beside it.

    If the block succeeds, every file in that folder takes its real place. If it fails or is
    interrupted, nothing is left behind and existing files are untouched.
    """
    try:
        _require_replaceable(target)
        with _scratch_folder(target.resolve().parent) as scratch:
            yield scratch / target.name
            moves = [(draft, target.with_name(draft.name)) for draft in scratch.iterdir()]
            for _, final in moves:
                _require_replaceable(final)
            for draft, final in moves:
                if final.exists():
                    shutil.copymode(final, draft)
                os.replace(draft, final.resolve())
    except OSError as error:
        missing = not target.parent.is_dir()
        reason = f"there is no folder {target.parent}" if missing else error.strerror or error
        if isinstance(error, PermissionError) and error.filename2:
            reason = f"{reason}; if it is open in another program, close it there"
        raise PlavizError(f"cannot write {target}: {reason}") from error


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    # On Windows, tempfile retries for ever where it cannot write, and makes its files private.
    folder = parent / f".plaviz-{secrets.token_hex(6)}"
    try:
        folder.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _require_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise OSError(errno.EISDIR, f"{path.name} is a folder or a device")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, f"{path.name} is read-only")


def unused_path(wanted: Path) -> Path:
    """Return `wanted`, or the first of name-2, name-3, ... that does not exist."""
    path, number = wanted, 1
    while os.path.lexists(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path
