"""Read a scene file: TOML whose keys are the flags' names, plus the points and the notes."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, default_names, numbered
from plaviz.data.formats.file import File
from plaviz.data.settings import CLASS_NAMES, NAMES, PATHS, Generation, Reading
from plaviz.errors import OptionError, PlavizError, located, tell
from plaviz.learn.settings import WEIGHT, Training
from plaviz.options import SWITCH, require_known, several, whole
from plaviz.scene import telling
from plaviz.scene.look import Look
from plaviz.scene.notes import LANGUAGE_KEYS, QUOTES_ADVICE, keyed
from plaviz.scene.telling import Telling

VERSION = 2
GROUPS = (Training, Look, Reading, Generation)
OPTIONS = [name for group in GROUPS for name in group.option_names()]
POINT_SOURCES = ("data", "rows", "generate")
POINT_KEYS = ["rows", "row_numbers", "test_rows", "target", "standardized"]


def read_values(path: Path) -> dict[str, Any]:
    """The file's keys and values. A lecture, which has the key part, is left to lecture.py."""
    try:
        document = tomllib.loads(File(path).text)
    except tomllib.TOMLDecodeError as error:
        advice = f"; {QUOTES_ADVICE}" if re.search("Unescaped|hex value", str(error)) else ""
        raise PlavizError(f"{path} is not valid TOML: {error}{advice}") from None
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
        values["rows"] = _inline_points(values)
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


def _inline_points(values: dict[str, Any]) -> Dataset:
    names = NAMES.parse("names", values["names"]) if "names" in values else None
    data = _points("rows", values["rows"], names)
    count, size = len(data), data.features + 1
    kinds = {
        "class_names": ("classes", CLASS_NAMES),
        "row_numbers": ("rows", several(whole(1, 10**9), f"{count} row numbers", "", count, count)),
        "target": ("target", several(WEIGHT, f"{size} weights, bias first", "", size, size)),
        "standardized": ("standardized", SWITCH),
    }
    extras = {
        field: kind.parse(key, values[key]) for key, (field, kind) in kinds.items() if key in values
    }
    if len(set(extras.get("rows", data.rows))) < count:
        raise OptionError("row_numbers", "must all differ")
    extras |= {field: np.array(extras[field]) for field in {"rows", "target"} & set(extras)}
    if values.get("test_rows"):
        test = _points("test_rows", values["test_rows"], data.names)
        extras["test"] = replace(test, classes=extras.get("classes", test.classes))
    return replace(data, **extras)


def _points(key: str, rows: Any, names: tuple[str, ...] | None) -> Dataset:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise OptionError(key, "must be a list of points, such as [[3, 3, 1], [1, 1, -1]]")
    names = names or default_names(max(len(rows[0]) - 1, 1) if rows else 2)
    limits.require_features(len(names))
    limits.require_table(len(rows), len(names) + 1)
    for number, row in enumerate(rows, 1):
        numeric = all(type(cell) in (int, float) and abs(cell) < 1e308 for cell in row)
        if len(row) != len(names) + 1 or not numeric or row[-1] not in (-1, 1):
            raise OptionError(
                key,
                f"has {row!r:.60} as row {number}; use {len(names)} finite numbers, then -1 or 1",
            )
    table = np.array(rows, float).reshape(-1, len(names) + 1)
    return numbered(table[:, :-1], table[:, -1], names)
