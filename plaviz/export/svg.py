"""SVG stills, with text that can be edited."""

import io
from functools import partial
from pathlib import Path

from plaviz.export.job import Job
from plaviz.export.sheets import paintings_of, sheet
from plaviz.export.stills import MAKER, stills
from plaviz.progress import progress
from plaviz.render.painting import as_designed
from plaviz.render.svg_text import SvgPainter, with_texts


def write(job: Job, path: Path) -> None:
    moments, paths = stills(job, path)
    paintings = progress(paintings_of(job, moments), "still")
    with as_designed():
        for moment, each, painting in zip(moments, paths, paintings, strict=True):
            texts: list[str] = []
            svg, painting.painter = io.StringIO(), partial(SvgPainter, texts)
            metadata = {"Date": None, "Creator": MAKER, "Description": job.description(moment)}
            sheet(job, painting).savefig(svg, format="svg", metadata=metadata)
            each.write_text(with_texts(svg.getvalue(), texts), "utf-8")
