"""From a SOURCE, or from arrays, and some options, to a scene."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from plaviz.data.arrays import from_python, narrowed
from plaviz.data.dataset import Dataset
from plaviz.data.generate import generate
from plaviz.data.read import read_file, read_test
from plaviz.data.settings import Generation, Reading
from plaviz.errors import OptionError, PlavizError, tell
from plaviz.learn.settings import Training
from plaviz.options import SWITCH, require_known
from plaviz.scene.catalog import built_in
from plaviz.scene.file import GROUPS, OPTIONS, read_values
from plaviz.scene.look import Look
from plaviz.scene.scene import Scene

FOR_ANY_POINTS = ("features", "classes", "standardize", "test")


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
        data, account = read_file(stored["data"], reading, bias)
    else:
        if stored:
            for option in set(reading.chosen()) - set(FOR_ANY_POINTS) if not reading.test else ():
                raise OptionError(
                    option, f"applies only to data files, and {name} holds its points"
                )
            data, account = (
                narrowed(generate(generation, bias) if generation else stored["rows"], reading),
                "",
            )
        else:
            data, account = from_python(source, y, reading, bias)
        if reading.test:
            test, test_account = read_test(Path(reading.test), reading, data)
            data, account = (
                replace(data, test=test),
                "; ".join(filter(None, [account, test_account])),
            )
    data = _scaled(data, reading, str(stored.get("data", name)))

    # A stored run depends on its points: with other points, its w0 and picks mean nothing.
    if {"features", "dimension"} & set(options) and len(
        stored.get("w0", ())
    ) != data.features + stored.get("bias", True):
        stored.pop("w0", None)
    if (set(Reading.names()) - {"test"} | set(Generation.names())) & set(options):
        stored.pop("picks", None)
        stored.pop("view", None)
    files = (source, stored.get("data"), reading.test)
    sources = tuple(Path(each) for each in files if isinstance(each, str | os.PathLike))
    scene = Scene(name, data, Training.among(stored), Look.among(stored), generation, sources)
    scene = scene.changed(**options)
    if account:
        tell(account + "; standardized" * reading.standardize)
    return scene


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
