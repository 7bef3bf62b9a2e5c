"""Statistics over many seeded runs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from plaviz.data.dataset import Dataset, Floats, Indices
from plaviz.learn.models import model_for
from plaviz.learn.run import Run
from plaviz.learn.settings import Training


def spread(values: Floats) -> np.float64:
    """The sample standard deviation, or 0 for a single run."""
    return np.float64(np.std(values, ddof=min(1, len(values) - 1)))


@dataclass(frozen=True, eq=False)
class Experiment:
    """One entry for each run. Errors are shares of the points."""

    fresh: bool
    updates: Indices
    error: Floats
    test_error: Floats | None
    converged: int
    diverged: int

    def summary(self) -> dict[str, Any]:
        """Counts, and each measure's mean, median, standard deviation and range."""
        summary: dict[str, Any] = {
            "runs": len(self.updates),
            "converged": self.converged,
            "diverged": self.diverged,
        }
        statistics: dict[str, Callable[[Any], Any]] = {
            "mean": np.mean,
            "median": np.median,
            "sd": spread,
            "min": np.min,
            "max": np.max,
        }
        for measure in ("updates", "error", "test_error"):
            values = getattr(self, measure)
            for name, statistic in statistics.items():
                summary[f"{name}_{measure}"] = None if values is None else statistic(values).item()
        return summary


def repeat(
    data: Dataset, settings: Training, numbers: Iterable[int], draw: Callable[[int], Dataset] | None
) -> Experiment:
    """Run once for each of `numbers`, which is added to the seed and passed to `draw`, if any."""
    model = model_for(data, settings)
    updates, error, test_error, statuses = [], [], [], []
    for number in numbers:
        if draw:
            model = model_for(draw(number), settings)
        run = Run(model, seed=(settings.seed + number) % 2**32)
        updates.append(len(run))
        statuses.append(run.ending.status)
        error.append(run.answer_errors / max(len(model), 1))
        if (share := run.test_error) is not None:
            test_error.append(share)
    tested = np.array(test_error) if test_error else None
    converged, diverged = statuses.count("converged"), statuses.count("diverged")
    return Experiment(bool(draw), np.array(updates), np.array(error), tested, converged, diverged)
