"""What every view of the data provides."""

import math
from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, Points
from plaviz.picture.graph import Graph
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Layer
from plaviz.picture.shapes import scatter
from plaviz.scene.look import Look
from plaviz.story.frame import Frame
from plaviz.story.step import Step
from plaviz.story.wording import Text

MOST_DRAWN = 3_000  # past this many points, a sample is drawn...
SAMPLE = 1_500
STRAGGLERS = 200  # ...along with every mistake, once there are this few
MOST_AVOIDED = 300
ARROW = 84.0  # the length of w where it shows direction only


class Rival(NamedTuple):
    """Another boundary that is drawn beside the current one."""

    w: Floats
    tone: str
    width: float
    dashes: tuple[float, ...]
    role: str
    corridor: bool = False  # also show where |w·x| < 1


def drawn_points(count: int) -> Indices:
    if count <= MOST_DRAWN:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, SAMPLE, replace=False))


def dot_radius(count: int, area: float) -> float:
    """Smaller as the points get more crowded."""
    return min(max(0.78 * math.pow(area / max(count, 1), 0.25), 2.4), 7.5)


class View(ABC):
    backdrop: Layer
    graph: Graph  # the coordinates of the plot
    footnote: Text = ()
    axis_names: tuple[str, ...] = ()  # across, and then up, as far as those mean anything
    draws_rivals = True
    is_equal = True  # on unequal axes, the arrow that is perpendicular on screen is not w

    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering) -> None:
        self.run, self.look, self.letters = run, look, letters
        self.model, self.data = run.model, run.model.data
        self.sample = drawn_points(len(self.data))
        self.radius = dot_radius(len(self.sample), box.width * box.height)

    @classmethod
    @abstractmethod
    def suits(cls, run: Run) -> bool: ...

    @classmethod  # noqa: B027, as most views have none
    def prepare(cls, run: Run) -> None:
        """Do ahead of time, and keep, any sums that are slow on large data."""

    @property
    def plot(self) -> Box:
        return self.graph.box

    @cached_property
    def extent(self) -> Box:
        """How far the field is drawn. It can be set wider, for a plot that may be zoomed out."""
        return self.plot

    def note_unequal_axes(self) -> None:
        if "w" not in self.look.hidden:
            self.footnote = self.letters.say("data.direction_only")

    def split(self, w: Floats) -> tuple[float, Floats]:
        """The bias, and the features' weights."""
        return (float(w[0]), w[1:]) if len(w) > self.data.features else (0.0, w)

    def visible(self, frame: Frame) -> Indices:
        if len(self.sample) == len(self.data) or frame.errors > STRAGGLERS:
            return self.sample
        return np.union1d(self.sample, np.flatnonzero(frame.mistakes))

    def obstacles(self, w: Floats) -> Points:
        """The points that labels keep clear of. Among more, no place would be free anyway."""
        return self.positions(w, self.sample[:MOST_AVOIDED])

    def strokes(self, step: Step) -> list[Points]:
        """Lines that the name of that update's point keeps clear of."""
        return []

    def dots(self, frame: Frame, indices: Indices) -> Layer:
        """These points, with a ring on each mistake."""
        places = self.positions(frame.w, indices)
        inside = self.extent.holds(places)
        indices = indices[inside]
        return scatter(places[inside], self.data.y[indices], frame.mistakes[indices], self.radius)

    @abstractmethod
    def positions(self, w: Floats, indices: Indices) -> Points:
        """Where these points are on screen."""

    @abstractmethod
    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        """The positive side, the boundaries and the points."""

    @abstractmethod
    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        """The tail and tip of w, if its boundary is in view."""

    @abstractmethod
    def whereabouts(self, w: Floats) -> str:
        """The side on which a boundary that is out of view lies."""

    def vectors(self, frame: Frame) -> Layer:
        """Anything that ties the picked point to w."""
        return ()


def compass(direction: complex) -> str:
    if abs(direction.real) > abs(direction.imag):
        return "right" if direction.real > 0 else "left"
    return "above" if direction.imag > 0 else "below"
