"""What every keeper provides."""

from abc import ABC, abstractmethod
from typing import ClassVar

from plaviz.data.dataset import Floats, Indices
from plaviz.learn.models.model import Model


class Keeper(ABC):
    """It follows a run without changing it, and its last w is the run's answer."""

    name: ClassVar[str]  # also its colour in the themes, and its section in the phrase books
    jumps: ClassVar[bool]  # whether its w changes only now and then

    def __init__(self, model: Model, weights: Floats) -> None:
        self.model, self.weights = model, weights

    @abstractmethod
    def kept(self, done: int | Indices) -> Floats:
        """Its w after that many updates."""

    @abstractmethod
    def errors(self, done: Indices) -> Indices:
        """The mistakes that those w's make."""

    @abstractmethod
    def source(self, done: int) -> int | None:
        """The update whose w it holds by then, or None if it holds a blend of them."""
