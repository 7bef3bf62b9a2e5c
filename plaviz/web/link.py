"""A scene file as text that an address can hold. What comes back is data, like any file."""

import base64
import re
import zlib

from plaviz import limits
from plaviz.errors import PlavizError


def packed(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpacked(text: str) -> bytes:
    text = re.sub(r"[^\w-]", "", text)  # such as a bracket that came along from a mail
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), limits.FILE_BYTES + 1)
    except ValueError, zlib.error:
        content = b""
    limits.require(len(content), limits.FILE_BYTES, "bytes in the link", "use a sample")
    if not unpacker.eof:
        raise PlavizError("the link is cut short or damaged; ask for the scene as a file")
    return content
