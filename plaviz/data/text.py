"""A file's bytes, and its text."""

from pathlib import Path

from plaviz import limits
from plaviz.errors import OptionError, PlavizError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "big5", "cp1252"]


def read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise PlavizError(f"{path} is a folder; name a file in it")
    try:
        limits.require(path.stat().st_size, limits.FILE_BYTES, f"bytes in {path}", "use a sample")
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise PlavizError(f"cannot read {path}: {error.strerror}") from None
    limits.require(len(content), limits.FILE_BYTES, f"bytes in {path}", "use a sample")
    return content


def decode(path: Path, content: bytes, encoding: str | None) -> tuple[str, str]:
    """Return the text, and the name of the encoding that it was read in."""
    if encoding is None:
        from charset_normalizer import from_bytes

        match = from_bytes(content, cp_isolation=ENCODINGS).best()
        if match is None:
            raise PlavizError(
                f"{path} is not text or an .xlsx workbook; if it is text, pass --encoding"
            )
        encoding = match.encoding
    try:
        return content.decode(encoding).lstrip("\ufeff"), encoding.replace("_", "-")
    except LookupError:
        valid = "an encoding such as utf-8, utf-16, gbk, big5 or cp1252"
        raise OptionError("encoding", f"cannot be {encoding!r}; use {valid}") from None
    except UnicodeError:
        raise PlavizError(f"{path} is not {encoding} text; pass another --encoding") from None
