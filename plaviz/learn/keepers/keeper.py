"""What every keeper provides."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from plaviz.data.dataset import Floats, Indices

if TYPE_CHECKING:
    from plaviz.learn.run import Run


class Keeper(ABC):
    """It follows a run without changing it, and its last w is the run's answer."""

    name: ClassVar[str]  # also its colour in the themes, and its section in the phrase books
    jumps: ClassVar[bool]  # whether its w changes only now and then

    def __init__(self, run: Run) -> None:
        self.run, self.model, self.weights = run, run.model, run.weights

    @abstractmethod
    def kept(self, done: int | Indices, checks: float = 0) -> Floats:
        """Its w after that many updates, and up to that many of the checks that follow."""

    @abstractmethod
    def errors(self, done: Indices) -> Indices:
        """The mistakes that those w's make."""

    @abstractmethod
    def source(self, done: int) -> int | None:
        """The update whose w it holds by then, or None if it holds a blend of them."""
