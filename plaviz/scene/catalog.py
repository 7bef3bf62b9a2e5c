"""The built-in scenes and lectures."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent
# They are installed inside the package, and lie beside it in a checkout.
FOLDER = _PACKAGE / "scenes" if (_PACKAGE / "scenes").is_dir() else _PACKAGE.parent / "scenes"
OPENING_SCENE = "intro"
LECTURES = ("lecture",)
LESSON = (
    *("intro", "neuron", "scan", "credit-card", "bias", "clicks", "textbook", "and", "or"),
    *("plane", "weight-space"),
    *("proof", "narrow-margin", "random", "order-matters", "xor", "ring", "noisy", "average"),
    *("losses", "lift", "dual", "kernel", "three-classes", "digits"),
)


@cache
def catalog() -> dict[str, Path]:
    """Each file: the scenes in the lesson's order and then by name, and last the lectures."""
    files = {path.stem: path for path in sorted(FOLDER.glob("*.toml"))}
    names = sorted((*LESSON, *files), key=LECTURES.__contains__)
    return {name: files[name] for name in names}


def built_in() -> dict[str, Path]:
    """The scenes alone."""
    return {name: path for name, path in catalog().items() if name not in LECTURES}


def is_built_in(source: Any) -> bool:
    return isinstance(source, str | os.PathLike) and str(source) in catalog()


def path_of(source: str | os.PathLike[str]) -> Path:
    return catalog().get(str(source)) or Path(source).expanduser()


def about(name: str) -> str:
    return _key(name, "about")


def title_of(name: str) -> str:
    return _key(name, "title")


@cache
def _key(name: str, key: str) -> str:
    return str(tomllib.loads(catalog()[name].read_text("utf-8"))[key])
