"""A file's bytes and its text."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from plaviz import limits
from plaviz.data.settings import Reading
from plaviz.errors import OptionError, PlavizError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "big5", "cp1252"]


@dataclass
class File:
    path: Path
    reading: Reading = field(default_factory=Reading)
    # The settings that its format takes, as they were settled; and those of a training file.
    dialect: dict[str, str | None] = field(default_factory=dict)
    like: dict[str, str | None] = field(default_factory=dict)

    def __str__(self) -> str:
        return str(self.path)

    @cached_property
    def content(self) -> bytes:
        if self.path.is_dir():
            raise PlavizError(f"{self} is a folder; name a file in it")
        try:
            size = self.path.stat().st_size
            limits.require(size, limits.FILE_BYTES, f"bytes in {self}", "use a sample")
            with self.path.open("rb") as file:
                content = file.read(size or limits.FILE_BYTES + 1)  # a pipe has no size to ask for
        except OSError as error:
            raise PlavizError(f"cannot read {self}: {error.strerror}") from None
        limits.require(len(content), limits.FILE_BYTES, f"bytes in {self}", "use a sample")
        return content

    @cached_property
    def text(self) -> str:
        """The text, with every line ending as \\n."""
        encoding = self.reading.encoding or self._encoding()
        try:
            text = io.TextIOWrapper(io.BytesIO(self.content), encoding).read()
        except LookupError:
            valid = "an encoding such as utf-8, utf-16, gbk, big5 or cp1252"
            raise OptionError("encoding", f"cannot be {encoding!r}; use {valid}") from None
        except UnicodeError:
            text = "\0"
        if "\0" in text:
            raise PlavizError(
                f"{self} is not {encoding} text, or any other format that plaviz reads; "
                "if it is text, name its --encoding"
            )
        self.dialect["encoding"] = encoding
        return text.lstrip("\ufeff").rstrip("\x1a")

    def _encoding(self) -> str:
        from charset_normalizer import from_bytes

        # With this threshold, every encoding that can decode the bytes is listed, the best first.
        matches = from_bytes(self.content, cp_isolation=ENCODINGS, threshold=10)
        found = [name.replace("_", "-") for each in matches for name in each.could_be_from_charset]
        preferred = ["utf-8" if b"\0" not in self.content else None, self.like.get("encoding")]
        return next((name for name in (*preferred, *found) if name and name in found), "utf-8")

    @cached_property
    def archive(self) -> zipfile.ZipFile | None:
        """Its parts, if it is a zip file, as workbooks and .npz files are."""
        if not self.content.startswith(b"PK\x03\x04"):
            return None
        with self.read_as("workbook or archive"):
            archive = zipfile.ZipFile(io.BytesIO(self.content))
        unpacked = sum(part.file_size for part in archive.infolist())
        limits.require(unpacked, limits.UNPACKED_BYTES, f"unpacked bytes in {self}", "use a sample")
        return archive

    @contextmanager
    def read_as(self, what: str) -> Iterator[None]:
        """Around a library's reader, which passes on whatever a damaged file makes it raise."""
        try:
            yield
        except PlavizError:
            raise
        except ImportError as error:
            raise PlavizError(f"{self} needs a library that does not load here ({error})") from None
        except Exception as error:
            raise PlavizError(f"{self} is not a readable {what} ({error!s:.200})") from None
