"""How a data file is read, and how points are generated."""

import os
from dataclasses import dataclass

from plaviz import limits
from plaviz.options import (
    PROSE,
    SEED,
    SWITCH,
    TEXT,
    Kind,
    Options,
    choice,
    option,
    real,
    several,
    whole,
)

PATH = Kind(os.fspath, "a file's path", "FILE")
COLUMN = Kind(TEXT.convert, "a column's name, or its number from 1", "COL")
NAMES = several(PROSE, "a name for each feature", "A,B", 1)
OR_MORE = f"the negative one first; or up to {limits.CLASSES} with --multiclass"
CLASS_NAMES = several(PROSE, f"two names, {OR_MORE}", "NEG,POS", 2, limits.CLASSES)
GENERATORS = ("linear", "ring", "moons", "blobs", "digits")
PATHS = ("label_file", "test", "test_label_file")


@dataclass(frozen=True)
class Classing(Options):
    """The setting that reading and training share."""

    multiclass: bool = option(False, SWITCH, f"a w for each of up to {limits.CLASSES} classes")


@dataclass(frozen=True)
class Reading(Classing):
    """Reading a data file"""

    label: str | None = option(None, COLUMN, "the label column, by name or number from 1")
    label_file: str | None = option(None, PATH, "the labels, if they are in a file of their own")
    features: tuple[str, ...] | None = option(
        None,
        several(COLUMN, "column names, numbers or ranges", "A,B", 1),
        "the feature columns, by name, by number or as a range such as 3-32",
    )
    classes: tuple[str, ...] | None = option(
        None,
        several(TEXT, f"two label values, {OR_MORE}", "NEG,POS", 2, limits.CLASSES),
        f"the two classes to keep, {OR_MORE}",
    )
    names: tuple[str, ...] | None = option(None, NAMES, "what to call the features")
    class_names: tuple[str, ...] | None = option(None, CLASS_NAMES, "what to call the classes")
    header: bool | None = option(None, SWITCH, "whether the first row names the columns")
    encoding: str | None = option(None, TEXT, "the text encoding, such as gbk or big5")
    decimal: str | None = option(None, choice("point", "comma"), "the decimal mark")
    missing: tuple[str, ...] = option(
        (), several(TEXT, "words, such as NA,?", "WORDS"), "words that stand for an empty cell"
    )
    sheet: str | None = option(
        None, TEXT, "the workbook's sheet (default: the first visible one with data)"
    )
    standardize: bool = option(False, SWITCH, "scale each feature to mean 0 and deviation 1")
    test: str | None = option(None, PATH, "held-out points, read and scaled like the others")
    test_label_file: str | None = option(None, PATH, "their labels, if in a file of their own")


@dataclass(frozen=True)
class Generation(Options):
    """Generated data, as in the scene `random`"""

    generate: str | None = option(None, choice(*GENERATORS), "the shape of the classes")
    points: int = option(40, whole(2, limits.CELLS // 2), "how many points")
    dimension: int = option(2, whole(1, limits.FEATURES), "how many features")
    margin: float = option(0.1, real(0, 0.9), "the least distance from the target boundary")
    through_origin: bool = option(False, SWITCH, "make the target line pass through the origin")
    noise: float = option(0.0, real(0, 0.5), "the share of labels that are flipped")
    test_points: int = option(0, whole(0, limits.CELLS // 2), "how many held-out points")
    data_seed: int = option(0, SEED, "the seed of the points")
