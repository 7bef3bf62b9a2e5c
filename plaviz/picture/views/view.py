"""What every view of the data provides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats, Indices, Mask
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box, HalfPlane, Points
from plaviz.picture.graph import Graph
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Layer
from plaviz.picture.shapes import scatter
from plaviz.scene.look import Look
from plaviz.story.formulas import feature_names
from plaviz.story.frame import Frame
from plaviz.story.step import Step
from plaviz.story.text import Text

MOST_DRAWN = 3_000  # past this many points, a sample is drawn...
SAMPLE = 1_500
STRAGGLERS = 200  # ...along with every mistake, once there are this few
MOST_AVOIDED = 300
NOTE_HEIGHT = 58.0  # the band along the top of a plot where a note may appear
SWELLING = (0.78, 1.65)  # times the usual radius, for no α and for the largest
ARROW = 84.0  # the length of w where it shows direction only


class Rival(NamedTuple):
    """Another boundary that is drawn beside the current one."""

    w: Floats
    tone: str
    width: float
    dashes: tuple[float, ...]
    role: str
    corridor: bool = False  # also show where |w·x| < 1
    level: float = 0.0  # it is drawn where w·x equals this


class Needs(NamedTuple):
    """What a panel asks of its view."""

    true_plane: bool = False  # equal axes, with room for w and its sums
    ball: bool = False  # room for the proof's ‖x‖ = R
    names: tuple[Text, ...] | None = None  # for the axes, in place of the features' own


def drawn_points(count: int) -> Indices:
    if count <= MOST_DRAWN:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, SAMPLE, replace=False))


def dot_radius(count: int, area: float) -> float:
    """Smaller as the points get more crowded."""
    return min(max(0.7 * math.pow(area / max(count, 1), 0.25), 2.4), 9.5)


class View(ABC):
    backdrop: Layer
    graph: Graph  # the coordinates of the plot
    footnote: Text = ()
    axis_names: tuple[str, ...] = ()  # across, and then up, as far as those mean anything
    draws_rivals = True
    camera: tuple[float, ...] | None = None  # azimuth and elevation, if it can be turned
    is_equal = True  # on unequal axes, the arrow that is perpendicular on screen is not w

    def __init__(self, box: Box, run: Run, look: Look, letters: Lettering, needs: Needs) -> None:
        self.box, self.run, self.look, self.letters, self.needs = box, run, look, letters, needs
        self.model, self.data = run.model, run.model.data
        self.sample = drawn_points(len(self.data))
        self.radius = dot_radius(len(self.sample), box.width * box.height)
        self.names = needs.names or tuple(feature_names(self.data, letters.words))
        self.spare_line = box._replace(right=box.left)  # what is free beside the lowest name
        self.lay_out(box)

    @abstractmethod
    def lay_out(self, box: Box) -> None:
        """Make the graph and the backdrop."""

    @classmethod
    def suits(cls, run: Run) -> bool:
        """Whether the data panel can use it. Another panel may ask for it by name."""
        return False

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
        """The bias, and the features' weights, where the boundary is flat among those."""
        w = self.model.primal(w)
        return (float(w[0]), w[1:]) if len(w) > self.data.features else (0.0, w)

    def visible(self, frame: Frame) -> Indices:
        return self.drawn(frame.mistakes)

    def drawn(self, mistakes: Mask) -> Indices:
        if len(self.sample) == len(self.data) or np.count_nonzero(mistakes) > STRAGGLERS:
            return self.sample
        return np.union1d(self.sample, np.flatnonzero(mistakes))

    def obstacles(self, w: Floats) -> Points:
        """The points that labels keep clear of. Among more, no place would be free anyway."""
        return self.positions(w, self.sample[:MOST_AVOIDED])

    def outlines(self, w: Floats) -> Points:
        """The rims of those points, for a label that should not even touch them."""
        rim = 1.3 * self.radius * np.exp(2j * np.pi * np.arange(6) / 6)
        return np.ravel(self.obstacles(w)[:, None] + rim)

    def strokes(self, index: int, old: Floats, new: Floats) -> list[Points]:
        """Lines that the name of that point keeps clear of, as w goes from old to new."""
        return []

    def dots(self, frame: Frame, indices: Indices) -> Layer:
        """These points, with a ring on each mistake."""
        places = self.positions(frame.w, indices)
        inside = self.extent.holds(places)
        indices = indices[inside]
        radii = self.radii(frame, indices)
        return scatter(places[inside], self.data, indices, frame.mistakes, radii)

    def radii(self, frame: Frame, indices: Indices) -> float | Floats:
        """In the dual form, a point's area grows with its α."""
        if not self.model.settings.is_dual:
            return self.radius
        first = int(self.model.bias)
        most = max(self.run.weights[-1, first:].max(initial=0), 2 * self.model.eta)
        least, largest = SWELLING
        areas = least**2 + (largest**2 - least**2) * frame.w[first + indices] / most
        return np.asarray(np.round(4 * self.radius * np.sqrt(areas)) / 4)

    def shows_boundary(self, w: Floats) -> bool:
        return self.arrow(w) is not None

    def state(self, frame: Frame) -> Hashable:
        """Anything besides w and the rivals that the field depends on."""
        return None

    def weight_marks(self, frame: Frame) -> Layer:
        """What stands for the weights and their push, where no one arrow can."""
        return ()

    def taken_during(self, step: Step) -> list[Box]:
        """What those marks cover, for the picked point's name to keep clear of."""
        return []

    @abstractmethod
    def positions(self, w: Floats, indices: Indices) -> Points:
        """Where these points are on screen."""

    @abstractmethod
    def field(self, frame: Frame, rivals: list[Rival]) -> Layer:
        """The positive side, the boundaries and the points."""

    @abstractmethod
    def arrow(self, w: Floats) -> tuple[complex, complex] | None:
        """The tail and tip of w, if its boundary is in view."""

    def positive_side(self, w: Floats) -> HalfPlane:
        """Where on screen w·x > 0, in a view whose boundary is flat."""
        raise NotImplementedError

    def places(self, points: Floats) -> Points:
        """Where any points are on screen, in a view whose axes are the features."""
        raise NotImplementedError

    def place(self, point: Floats) -> complex:
        return complex(self.places(point[None])[0])

    def level(self, height: float) -> list[complex]:
        """In such a view, the outline of where the last feature has that value."""
        raise NotImplementedError

    def vectors(self, frame: Frame) -> Layer:
        """Anything that ties the picked point to w."""
        return ()
