"""From a SOURCE, or from arrays, and some options, to a scene."""

import math
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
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
from plaviz.learn.maps import lifted_count
from plaviz.learn.settings import Training
from plaviz.options import refuse, require_known
from plaviz.scene.catalog import catalog, is_built_in, path_of
from plaviz.scene.effect import idle_in_generation, idle_settings, require_effect
from plaviz.scene.file import GROUPS, OPTIONS, VERSION, read_values
from plaviz.scene.look import Look
from plaviz.scene.scene import Scene

FOR_ANY_POINTS = (
    "features",
    "classes",
    "multiclass",
    "names",
    "class_names",
    "standardize",
    "test",
)
KEEP_THE_POINTS = {"names", "class_names", "test", "test_label_file"}
CHANGE_THE_POINTS = {*Reading.option_names(), *Generation.option_names()} - KEEP_THE_POINTS


def load(
    source: Any, y: Any = None, adapt: Callable[[Scene], Scene] | None = None, /, **options: Any
) -> Scene:
    """Load a built-in scene, a scene file, a data file or X and y. `options` override it.

    `adapt` makes the caller's own changes, before the settings are checked for their effect.
    """
    require_options(options)
    name, stored = stored_values(source, y)
    if "part" in stored:
        raise PlavizError(
            f"{source} is a lecture, and this needs one scene; to write out its second part, run: "
            f"plaviz export {source} --part 2 -o scene.toml"
        )
    return assembled(name, stored, options, source, y, adapt)


def require_options(options: dict[str, Any]) -> None:
    require_known(options, OPTIONS, "option")
    for group in GROUPS:
        group.among(options)


def assembled(
    name: str,
    stored: dict[str, Any],
    options: dict[str, Any],
    source: Any,
    y: Any = None,
    adapt: Callable[[Scene], Scene] | None = None,
) -> Scene:
    """The scene that the options make of the stored values or, without any, of X and y."""
    stored = dict(stored)
    values = stored | options
    reading, bias = Reading.among(values), Training.among({"bias": values.get("bias")}).bias
    generation, redraw = _generation(stored, options), None

    if "data" in stored:
        data, account = _from_file(stored, options, bias)
    elif stored:
        points = generate(generation, reading) if generation else stored["rows"]
        data, account = _from_points(name, points, reading)
        if generation:
            redraw = partial(_redrawn, generation, reading, data.test if reading.test else None)
    else:
        data, account = from_python(source, y, reading, bias)
    if data.standardized and options.get("standardize") is not None and not reading.standardize:
        raise OptionError("standardize", f"cannot be turned off, as {name} holds scaled points")
    raw = data if reading.standardize and not data.standardized else None
    data = _scaled(data, reading, str(stored.get("data", name)))

    # A stored run depends on its points: with other points, its w0 and picks mean nothing.
    own = Training.among(stored)
    size = lifted_count(own.map, data.features) + own.bias
    if {"features", "dimension", "generate", "classes", "multiclass"} & set(options):
        if len(own.w0 or ()) != size * (len(data.classes) if own.multiclass else 1):
            stored.pop("w0", None)
        if math.prod(Look.among(stored).image or ()) != data.features:
            stored.pop("image", None)
    if not keeps_the_points(options):
        stored.pop("picks", None)
        stored.pop("view", None)
    if {"features", "dimension"} & set(options) and data.features != 3:
        stored.pop("camera", None)
    files = (source, stored.get("data"), *(getattr(reading, name) for name in PATHS))
    sources = tuple(Path(each) for each in files if isinstance(each, str | os.PathLike))
    as_stored = Scene(name, data, Training.among(stored), Look.among(stored), redraw, sources, raw)
    if "telling" in stored:
        as_stored = replace(as_stored, telling=stored["telling"], origin=str(source or ""))
    if is_built_in(source):
        as_stored = as_stored.with_notes_on(as_stored if keeps_the_points(options) else None)
    scene = as_stored.changed(**options)
    scene = adapt(scene) if adapt else scene
    require_effect(scene, [name for name, value in options.items() if value is not None])
    for key, reason in idle_settings(scene).items():
        if key in idle_settings(as_stored):  # otherwise it has given way to a flag
            if stored.get("version") == VERSION:
                raise PlavizError(f"{source}: {key} {reason}" if source else f"{key} {reason}")
            tell(f"{source}: {key} {reason}, so it is not used")  # an older file must still open
    if account:
        tell(f"{account}; standardized" if reading.standardize else account)
    return scene


def keeps_the_points(options: dict[str, Any]) -> bool:
    return not CHANGE_THE_POINTS & set(options)


def _generation(stored: dict[str, Any], options: dict[str, Any]) -> Generation | None:
    if "generate" not in stored:
        given = Generation.among(stored).chosen() | options
        advice = "applies only to generated points, as in the scene random"
        refuse(given, Generation.option_names(), advice)
        return None
    # The scene's own bias shapes its points. A flag, like the key I, changes only the training.
    values = {"through_origin": not Training.among(stored).bias} | stored | options
    generation = Generation.among(values)
    for name, reason in idle_in_generation(generation, bool(values.get("test"))).items():
        refuse(options, [name], reason)
    return generation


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


def _redrawn(
    generation: Generation, reading: Reading, test: Dataset | None, number: int
) -> Dataset:
    """Another draw, prepared as the first was. `test` holds the points of a test file, if any."""
    seed = (generation.data_seed + number) % 2**32
    data = narrowed(generate(replace(generation, data_seed=seed), reading), reading)
    data = data if test is None else replace(data, test=test)
    return data.standardize() if reading.standardize else data


def _scaled(data: Dataset, reading: Reading, source: str) -> Dataset:
    data = data.standardize() if reading.standardize else data
    data.require_safe_scale(source)
    return data


def stored_values(source: Any, y: Any = None) -> tuple[str, dict[str, Any]]:
    """A name, and what the source's file holds. Arrays hold nothing."""
    if not isinstance(source, str | os.PathLike):
        return "perceptron", {}
    if y is not None:
        raise PlavizError("a scene or a file has its own labels; choose a column with label=")
    path = path_of(source)
    if not os.path.exists(path):
        raise PlavizError(
            f"{str(source)!r} is neither a file nor a built-in scene ({', '.join(catalog())})"
        )
    if path.suffix.lower() == ".toml":
        return path.stem, read_values(path)
    return path.stem, {"data": path, "title": path.name}
