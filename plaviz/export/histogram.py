"""An experiment's histograms as a file."""

from pathlib import Path

from matplotlib.text import Text

from plaviz.export.settings import CHART_FORMATS, require_format
from plaviz.files import staged
from plaviz.learn.experiment import Experiment
from plaviz.render.fonts import quiet_glyphs
from plaviz.render.histogram import histograms
from plaviz.render.painting import as_designed
from plaviz.render.truetype import truetype_chinese
from plaviz.scene.scene import Scene


def write_histogram(
    experiment: Experiment, scene: Scene, path: Path, size: tuple[int, int]
) -> None:
    ending = require_format(path, CHART_FORMATS)
    with histograms(experiment, scene, size) as figure, as_designed(), quiet_glyphs():
        texts = figure.findobj(Text) if ending == ".pdf" else []
        words = [text.get_text() for text in texts]
        with truetype_chinese(words, scene.look.lang) as chinese, staged(path) as draft:
            if chinese:
                for text in texts:
                    text.set_fontfamily([text.get_fontfamily()[0], chinese])
            figure.savefig(draft, format=ending[1:])
