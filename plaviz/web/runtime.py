"""Where a live page finds Pyodide."""

import re
from typing import Any

from plaviz.options import Kind, ensure

VERSION = "314.0.8"  # as in package.json, from which the tests serve it
PUBLIC = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
PACKAGES = ("numpy", "contourpy")  # loaded with it
MEGABYTES = 20  # of all that, at most
# These letters mean nothing in the page's security policy, where the address is written too.
FOLDER = re.compile(r"(https?://[\w.-]+(:\d+)?/|(?!//))[\w.~%@+/-]*", re.ASCII)


def _folder(value: Any) -> str:
    ensure(isinstance(value, str) and bool(value.strip()))
    address = f"{value.strip().removesuffix('pyodide.mjs').removesuffix('/')}/"
    ensure(bool(FOLDER.fullmatch(address)))
    return address


ADDRESS = Kind(
    _folder, "the web address of Pyodide's folder, or its path from the page's", "ADDRESS"
)
