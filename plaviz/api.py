"""The Python interface."""

import os
import sys
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

lazy from matplotlib import pyplot
lazy from matplotlib.animation import FuncAnimation
lazy from matplotlib.figure import Figure

from plaviz import limits
from plaviz.errors import OptionError, counted, tell
from plaviz.export.settings import SIZE, Output
from plaviz.learn import trainer
from plaviz.learn.experiment import Experiment, repeat
from plaviz.learn.models import model_for
from plaviz.learn.update import Update
from plaviz.options import refuse, require_known, whole
from plaviz.own_trainer import adopt
from plaviz.progress import progress
from plaviz.report import talk_summary
from plaviz.scene.catalog import OPENING_SCENE
from plaviz.scene.lecture import load_source
from plaviz.scene.load import load
from plaviz.scene.look import DEFAULT_SIZE, Look
from plaviz.scene.panels import require_panels
from plaviz.scene.scene import Scene
from plaviz.story.story import Story
from plaviz.story.talk import Talk
lazy from plaviz.export.edition import Edition
lazy from plaviz.export.figures import animation, draw, figure
lazy from plaviz.export.job import Job
lazy from plaviz.export.notebook import Shown
lazy from plaviz.export.save import save
lazy from plaviz.window.show import show


def train(X: Any, y: Any = None, **options: Any) -> Iterator[Update]:
    """Lazily yield one `Update` for each change of w.

    `X` is an array, a list of rows or a data frame with its labels `y`; or a built-in scene's
    name, a scene file or a data file. `options` are the command line's flags, such as
    `order="first"`, `w0=(0, 1, 1)` or `bias=False`.
    """
    unused = [*Look.option_names(), "pocket", "average", "test", "test_points"]
    refuse(options, unused, "changes no update, so train has no use for it; use plaviz.animate")
    scene = load(X, y, **options)
    return trainer.updates(model_for(scene.data, scene.training))


class Demo:
    """A trained run, or a lecture. As a notebook cell's last line, it displays as a player."""

    def __init__(self, talk: Talk) -> None:
        self.talk = talk

    @property
    def story(self) -> Story:
        return self.talk.only_story("a figure or an animation")

    def __repr__(self) -> str:
        if lecture := self.talk.lecture:
            return f"<plaviz.Demo {lecture.name}: {counted(len(lecture.parts), 'part')}>"
        return f"<plaviz.Demo {self.story.scene.name}: {self.story.updates:,} updates>"

    def result(self) -> dict[str, Any]:
        """What `plaviz train --json` prints."""
        return talk_summary(self.talk)

    def show(self, size: Any = DEFAULT_SIZE, paused: bool = False) -> None:
        """Play in a window until it is closed or, in a notebook, in the page."""
        size = SIZE.parse("size", size)
        # Spyder's console is a notebook's kernel too, but it cannot show a page.
        if "ipykernel" in sys.modules and "spyder_kernels" not in sys.modules:
            sys.modules["IPython.display"].display(self._shown_at(size))
            return
        show(self.talk, size, paused)

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Export in the format that the name ends in. The options are those of `plaviz export`."""
        require_known(options, Output.option_names(), "option")
        save(self.talk, Path(path).expanduser(), Output(**options))

    def figure(self, step: int | None = None, beat: str | None = None, **options: Any) -> Figure:
        """One frame, by default the last, as a pyplot figure. Options: size, transparent."""
        require_known(options, ["size", "transparent"], "option")
        return figure(self._job(step=step, beat=beat, **options))

    def draw(self, ax: Any = None, step: int | None = None, beat: str | None = None) -> Any:
        """Draw the data panel in `ax`, by default pyplot's current Axes, and return that."""
        job = self._job(step=step, beat=beat)
        if ax is None:
            ax = pyplot.gca()
        draw(job, ax)
        return ax

    def animation(self, size: Any = (640, 360), **options: Any) -> FuncAnimation:
        """The clip, on a pyplot figure. Options: fps, updates, step."""
        require_known(options, ["size", "fps", "updates", "step"], "option")
        return animation(self._job(size=size, **options))

    def _job(self, **options: Any) -> Job:
        return Edition(Talk((self.story,)), Output(**options)).jobs[0]

    def _shown_at(self, size: tuple[int, int] | None) -> Shown:
        return Shown(self.talk, size)

    @cached_property
    def _shown(self) -> Shown:
        return self._shown_at(None)

    def _repr_html_(self) -> str:
        return self._shown._repr_html_()

    def _repr_png_(self) -> bytes:
        return self._shown._repr_png_()


def animate(X: Any = OPENING_SCENE, y: Any = None, *, updates: Any = None, **options: Any) -> Demo:
    """Train as `train` does, and return the run as a `Demo`.

    `updates` replaces the built-in trainer, and is marked. It is any iterable of `Update`s, of
    tuples (index, x, y, w_old, w_new) or of w's, read up to `max_updates`; or a scikit-learn
    `Perceptron`.
    """
    if updates is None:
        return Demo(_talk(X, y, options))
    scene, own = adopt(updates, load(X, y, **options), options)
    if options.get("panels") and scene.look.panels:
        require_panels(scene.look.panels, scene)
    return Demo(Talk((Story(scene, own),)))


def _talk(X: Any, y: Any, options: dict[str, Any]) -> Talk:
    is_file = isinstance(X, str | os.PathLike)
    return Talk.of(load_source(X, y, **options), partial(_talk, X, y, options) if is_file else None)


def experiment(
    X: Any, y: Any = None, *, runs: int = 1000, fresh: bool = False, **options: Any
) -> Experiment:
    """Repeat a run with the seeds seed, seed + 1, ... and, if `fresh`, newly generated points."""
    refuse(options, ["compare"], "does not apply to an experiment; run one for each value")
    refuse(options, Look.option_names(), "applies only to pictures, and experiment draws none")
    return run_experiment(X, y, runs, fresh, options)[1]


def run_experiment(
    X: Any, y: Any, runs: int, fresh: bool, options: dict[str, Any]
) -> tuple[Scene, Experiment]:
    numbers = range(whole(1, limits.RUNS).parse("runs", runs))

    def varying(scene: Scene) -> Scene:
        if fresh and scene.redraw is None:
            raise OptionError("fresh", "needs generated points, as in the scene random")
        if fresh or scene.training.is_seeded:
            return scene
        if "shuffle" not in scene.training.chosen_rule.orders:
            tell(f"the {scene.training.rule} rule has no order, so every run is the same")
            return scene
        if "order" in options:
            tell(f"--order {scene.training.order} ignores the seed, so every run is the same")
            return scene
        tell(f"using --order shuffle, as {scene.training.order} gives the same run each time")
        return scene.changed(order="shuffle")

    scene = load(X, y, varying, **options | {"compare": "none"})
    draw = scene.redraw if fresh else None
    return scene, repeat(scene.data, scene.training, progress(numbers, "run"), draw)
