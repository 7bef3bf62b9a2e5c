"""From a SOURCE, or from arrays, and some options, to a scene."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from plaviz.data.dataset import Dataset
from plaviz.data.generate import generate
from plaviz.data.held_out import with_test
from plaviz.data.narrow import narrowed
from plaviz.data.python import from_python
from plaviz.data.read import read_file
from plaviz.data.settings import PATHS, Generation, Reading
from plaviz.data.sources import Files
from plaviz.errors import OptionError, PlavizError, listed, tell
from plaviz.learn.settings import Training
from plaviz.options import SWITCH, require_known
from plaviz.scene.catalog import built_in
from plaviz.scene.file import GROUPS, OPTIONS, read_values
from plaviz.scene.look import Look
from plaviz.scene.scene import Scene

FOR_ANY_POINTS = ("features", "classes", "names", "class_names", "standardize", "test")
KEEP_THE_POINTS = {"names", "class_names", "test", "test_label_file"}
CHANGE_THE_POINTS = {*Reading.option_names(), *Generation.option_names()} - KEEP_THE_POINTS


def load(source: Any, y: Any = None, /, **options: Any) -> Scene:
    """Load a built-in scene, a scene file, a data file or X and y. `options` override it."""
    require_known(options, OPTIONS, "option")
    for group in GROUPS:
        group.among(options)
    if isinstance(source, str | os.PathLike):
        if y is not None:
            raise PlavizError("a scene or a file has its own labels; choose a column with label=")
        name, stored = _stored_values(source)
    else:
        name, stored = "perceptron", {}
    values = stored | options
    reading, bias = Reading.among(values), SWITCH.parse("bias", values.get("bias", True))
    generation = Generation.among(values) if "generate" in stored else None
    for option in Generation.among(values).chosen() if generation is None else ():
        raise OptionError(option, "applies only to generated points, as in the scene random")

    if "data" in stored:
        data, account = _from_file(stored, options, bias)
    elif stored:
        points = generate(generation, bias) if generation else stored["rows"]
        data, account = _from_points(name, points, reading)
    else:
        data, account = from_python(source, y, reading, bias)
    data = _scaled(data, reading, str(stored.get("data", name)))

    # A stored run depends on its points: with other points, its w0 and picks mean nothing.
    if {"features", "dimension"} & set(options) and len(
        stored.get("w0", ())
    ) != data.features + stored.get("bias", True):
        stored.pop("w0", None)
    if CHANGE_THE_POINTS & set(options):
        stored.pop("picks", None)
        stored.pop("view", None)
    files = (source, stored.get("data"), *(getattr(reading, name) for name in PATHS))
    sources = tuple(Path(each) for each in files if isinstance(each, str | os.PathLike))
    scene = Scene(name, data, Training.among(stored), Look.among(stored), generation, sources)
    scene = scene.changed(**options)
    if account:
        tell(account + "; standardized" * reading.standardize)
    return scene


def _from_points(name: str, points: Dataset, reading: Reading) -> tuple[Dataset, str]:
    for option in reading.chosen():
        is_for_test = reading.test and option != "label_file"
        if option not in FOR_ANY_POINTS and not is_for_test:
            raise OptionError(option, f"applies only to data files, and {name} holds its points")
    data, notes = with_test(narrowed(points, reading), Files(reading))
    return data.renamed(None, reading.class_names), "; ".join(notes)


def _from_file(stored: dict[str, Any], options: dict[str, Any], bias: bool) -> tuple[Dataset, str]:
    """A scene's names are for the columns and classes that it chose, and stay with those."""
    own, given = Reading.among(stored), Reading.among(options)
    reading = Reading.among(stored | options)
    by_name = bool(own.names and given.features and set(given.features) <= set(own.names))
    if by_name:  # read what the scene names, and then choose among that
        reading = replace(reading, features=own.features)
    same_label = (reading.label, reading.label_file) == (own.label, own.label_file)
    names = own.names if same_label and reading.features == own.features else None
    class_names = own.class_names if same_label and reading.classes == own.classes else None
    reading = replace(
        reading,
        names=names if by_name else given.names or names,
        class_names=given.class_names or class_names,
    )
    data, account = read_file(stored["data"], reading, bias)
    if by_name:
        data = narrowed(data, Reading(features=given.features, names=given.names))
        account += f"; of those features, kept {listed(list(data.names))}"
    return data, account


def fresh_points(scene: Scene, number: int) -> Dataset:
    """Another draw from the generator that made the scene's points."""
    assert scene.generation is not None
    seed = (scene.generation.data_seed + number) % 2**32
    data = generate(replace(scene.generation, data_seed=seed), scene.training.bias)
    return data.standardize() if scene.data.standardized else data


def _scaled(data: Dataset, reading: Reading, source: str) -> Dataset:
    data = data.standardize() if reading.standardize else data
    data.require_safe_scale(source)
    return data


def _stored_values(source: str | os.PathLike[str]) -> tuple[str, dict[str, Any]]:
    path = built_in().get(str(source)) or Path(source).expanduser()
    if not os.path.exists(path):
        raise PlavizError(
            f"{str(source)!r} is neither a file nor a built-in scene ({', '.join(built_in())})"
        )
    if path.suffix.lower() == ".toml":
        return path.stem, read_values(path)
    return path.stem, {"data": path, "title": path.name}
