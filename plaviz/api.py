"""The Python interface."""

import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from plaviz import limits
from plaviz.errors import OptionError, PlavizError, tell
from plaviz.export.settings import SIZE, Output
from plaviz.learn import trainer
from plaviz.learn.experiment import Experiment, repeat
from plaviz.learn.problem import Problem
from plaviz.learn.update import Update
from plaviz.options import require_known, whole
from plaviz.progress import progress
from plaviz.report import summary
from plaviz.scene.catalog import OPENING_SCENE
from plaviz.scene.load import fresh_points, load
from plaviz.scene.scene import Scene
from plaviz.story.story import Story

NOTEBOOK_FPS = 20  # the clip is stored in the notebook


def train(X: Any, y: Any = None, **options: Any) -> Iterator[Update]:
    """Lazily yield one `Update` for each change of w.

    `X` is an array, a list of rows or a data frame with its labels `y`; or a built-in scene's
    name, a scene file or a data file. `options` are the command line's flags, such as
    `order="first"`, `w0=(0, 1, 1)` or `bias=False`.
    """
    scene = load(X, y, **options)
    return trainer.train(Problem(scene.data, scene.training), scene.training)


class Demo:
    """A trained run. As a notebook cell's last line, it displays as a player."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self._html: str | None = None

    def __repr__(self) -> str:
        return f"<plaviz.Demo {self.story.scene.name}: {self.story.updates:,} updates>"

    def result(self) -> dict[str, Any]:
        """What `plaviz train --json` prints."""
        return summary(self.story)

    def show(self, size: Any = (1280, 720), paused: bool = False) -> None:
        """Play in a window until it is closed or, in a notebook, in the page."""
        if "ipykernel" in sys.modules:
            sys.modules["IPython.display"].display(self)
            return
        from plaviz.play.show import show

        show(self.story, SIZE.parse("size", size), paused)

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Export in the format that the name ends in. Options: size, fps, updates, step, beat."""
        from plaviz.export.save import save

        require_known(options, Output.option_names(), "option")
        save(self.story, Path(path).expanduser(), Output(**options))

    def _repr_html_(self) -> str:
        from plaviz.export.html import embedded
        from plaviz.export.job import Job

        self._html = self._html or embedded(Job(self.story, Output(fps=NOTEBOOK_FPS)))
        return self._html


def animate(
    X: Any = OPENING_SCENE, y: Any = None, *, updates: Iterable[Any] | None = None, **options: Any
) -> Demo:
    """Train as `train` does, and return the run as a `Demo`.

    `updates` replaces the built-in trainer with any iterable of `Update`s, or of tuples
    (index, x, y, w_old, w_new). It is read up to `max_updates`.
    """
    scene = load(X, y, **options)
    if updates is None:
        return Demo(Story(scene))
    if not isinstance(updates, Iterable):
        raise OptionError("updates", "must be an iterable, such as my_trainer(X, y)")
    if scene.look.compare:
        raise OptionError("compare", "cannot vary the settings of your own trainer")
    events = iter(updates)
    opening = [trainer.as_update(event, 1) for event in islice(events, 1)]
    for first in opening:  # its w says where the run starts, and whether there is a bias
        features = scene.data.features
        bias = len(first.w_old) != features
        trainer.require_weights(first.w_old, features + bias, 1)
        scene = scene.changed(bias=bias, w0=first.w_old)
    return Demo(Story(scene.changed(picks=()), chain(opening, events)))


def experiment(
    X: Any, y: Any = None, *, runs: int = 1000, fresh: bool = False, **options: Any
) -> Experiment:
    """Repeat a run with the seeds seed, seed + 1, ... and, if `fresh`, newly generated points."""
    return run_experiment(X, y, runs, fresh, options)[1]


def run_experiment(
    X: Any, y: Any, runs: int, fresh: bool, options: dict[str, Any]
) -> tuple[Scene, Experiment]:
    numbers = range(whole(1, limits.RUNS).parse("runs", runs))
    scene = load(X, y, **options)
    if options.get("compare"):
        raise PlavizError("an experiment has one setting; run one for each value of --compare")
    if fresh and scene.generation is None:
        raise OptionError("fresh", "needs generated points, as in the scene random")
    if not fresh and scene.training.order in ("cycle", "first"):
        if "order" in options:
            tell(f"--order {scene.training.order} ignores the seed, so every run is the same")
        else:
            tell(f"using --order shuffle, as {scene.training.order} gives the same run each time")
            scene = replace(scene, training=replace(scene.training, order="shuffle"))
    draw = partial(fresh_points, scene) if fresh else None
    return scene, repeat(scene.data, scene.training, progress(numbers, "run"), draw)
