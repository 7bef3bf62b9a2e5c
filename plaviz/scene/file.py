"""Read a scene file: TOML whose keys are the flags' names, plus the points and the notes."""

import re
import tomllib
from pathlib import Path
from typing import Any

from plaviz.data.formats.file import File
from plaviz.data.settings import PATHS, Generation, Reading
from plaviz.errors import PlavizError, located, tell
from plaviz.learn.settings import Training
from plaviz.options import require_known, whole
from plaviz.scene import telling
from plaviz.scene.inline import inline_points
from plaviz.scene.look import Look
from plaviz.scene.notes import LANGUAGE_KEYS, QUOTES_ADVICE, keyed
from plaviz.scene.telling import Telling

VERSION = 2
GROUPS = (Training, Look, Reading, Generation)
OPTIONS = list(dict.fromkeys(name for group in GROUPS for name in group.option_names()))
POINT_SOURCES = ("data", "rows", "generate")
POINT_KEYS = ["rows", "row_numbers", "test_rows", "target", "standardized"]


def read_values(path: Path) -> dict[str, Any]:
    """The file's keys and values. A lecture, which has the key part, is left to lecture.py."""
    text = File(path).text
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = f"; {QUOTES_ADVICE}" if re.search("Unescaped|hex value", str(error)) else ""
        raise PlavizError(f"{path} is not valid TOML: {error}{advice}") from None
    except ValueError, RecursionError:  # Python's own limits, which tomllib passes on
        raise PlavizError(f"{path} has too long a number, or too many brackets; mend it") from None
    with located(str(path)):
        values = keyed(document, "a scene")
        version = whole(1, 10**9).parse("version", values.get("version", VERSION))
        if version > VERSION:
            raise PlavizError(
                f"its format is version {version}, and this plaviz reads up to version {VERSION}; "
                "upgrade plaviz"
            )
        if version == 1:
            values = _from_version_1(values, path)
        return values if "part" in values else scene_values(values, path.parent)


def scene_values(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    known = ["version", "data", *POINT_KEYS, *OPTIONS, *telling.KEYS]
    require_known((key for key in table if key not in LANGUAGE_KEYS), known, "key")
    if sum(key in table for key in POINT_SOURCES) != 1:
        raise PlavizError(
            "a scene needs exactly one of the keys data, rows and generate; a lecture, a [[part]]"
        )
    values = checked_values(table, folder) | {"telling": Telling.read(table)}
    if "rows" in values:
        values["rows"] = inline_points(values)
        values = {key: values[key] for key in values if key not in ("names", "class_names")}
    return values


def checked_values(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    """With its paths, which start from `folder`, made relative to the current one."""
    for group in GROUPS:
        group.among(table)
    paths = {"data", *PATHS} & set(table)
    return table | {key: folder / Path(str(table[key])).expanduser() for key in paths}


def _from_version_1(values: dict[str, Any], path: Path) -> dict[str, Any]:
    """There max_epochs did what descent_epochs does now, and an empty title meant the default."""
    if not str(values.get("title", "")).strip():
        values.pop("title", None)
    if "max_epochs" in values:
        values["descent_epochs"] = values.pop("max_epochs")
        if Training.among(values).rule == "perceptron":
            tell(
                f"{path} is in format 1, whose max_epochs is read as descent_epochs; "
                f"for it to end the perceptron too, write version = {VERSION}"
            )
    if "compare" in values:
        values["compare"] = re.sub("max[-_]epochs", "descent_epochs", str(values["compare"]))
    return values
