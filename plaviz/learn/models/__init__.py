"""What the weights mean: how they score a point, and so which points are mistakes."""

from plaviz.data.dataset import Dataset
from plaviz.learn.models.linear import Linear
from plaviz.learn.models.model import Model
from plaviz.learn.settings import Training


def model_for(data: Dataset, settings: Training) -> Model:
    """The one place where a model is chosen."""
    return Linear(data, settings)
