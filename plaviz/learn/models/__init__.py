"""What the weights mean: how they score a point, and so which points are mistakes."""

from plaviz.data.dataset import Dataset
from plaviz.errors import OptionError
from plaviz.learn.models.dual import Dual
from plaviz.learn.models.linear import Linear
from plaviz.learn.models.model import Model
from plaviz.learn.models.multiclass import Multiclass
from plaviz.learn.settings import Training


def model_for(data: Dataset, settings: Training) -> Model:
    """The one place where a model is chosen."""
    if len(data.classes) > 2 and not settings.multiclass:
        advice = "or keep two with --classes"
        raise OptionError("multiclass", f"is needed for {len(data.classes)} classes; {advice}")
    kind = Dual if settings.is_dual else Multiclass if settings.multiclass else Linear
    return kind(data, settings)
