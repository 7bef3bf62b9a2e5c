"""Second predictors, kept beside the running w. Each is named for its switch in `Training`."""

from plaviz.learn.keepers.average import Average
from plaviz.learn.keepers.keeper import Keeper
from plaviz.learn.keepers.pocket import Pocket
from plaviz.learn.settings import Training

KEEPERS: tuple[type[Keeper], ...] = (Pocket, Average)


def keeper_for(settings: Training) -> type[Keeper] | None:
    return next((keeper for keeper in KEEPERS if getattr(settings, keeper.name)), None)
