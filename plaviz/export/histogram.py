"""An experiment's histograms as a file."""

from pathlib import Path

from plaviz.draw.artist import as_designed, still_figure
from plaviz.draw.histogram import histograms
from plaviz.export.settings import CHART_FORMATS, require_format
from plaviz.files import staged
from plaviz.learn.experiment import Experiment
from plaviz.scene.scene import Scene


def write_histogram(
    experiment: Experiment, scene: Scene, path: Path, size: tuple[int, int]
) -> None:
    ending = require_format(path, CHART_FORMATS)
    figure = still_figure([histograms(experiment, scene, size)], size, scene.look.theme)
    with as_designed(), staged(path) as draft:
        figure.savefig(draft, format=ending[1:])
