"""Notice when the files that the window shows are written."""

from collections.abc import Iterable
from pathlib import Path

Stamps = dict[Path, tuple[int, int] | None]


class Watch:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._read = self._seen = _stamps(paths)

    def follow(self, paths: Iterable[Path]) -> None:
        """Add any files that a new reading has brought in."""
        new = _stamps(path for path in paths if path not in self._read)
        self._read, self._seen = self._read | new, self._seen | new

    def has_news(self) -> bool:
        """A change counts once it has lasted for two looks, as an editor saves in several steps."""
        before, self._seen = self._seen, _stamps(self._seen)
        if self._seen != before or self._seen == self._read:
            return False
        self._read = self._seen
        return True


def _stamps(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
