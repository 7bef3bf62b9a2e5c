"""SVG stills, with text that can be edited."""

import io
from functools import partial
from pathlib import Path

from plaviz.export.edition import Edition
from plaviz.export.sheets import sheets_of
from plaviz.export.stills import MAKER, stills
from plaviz.progress import progress
from plaviz.render.painting import as_designed, figure_of
from plaviz.render.svg_text import SvgPainter, with_texts


def write(edition: Edition, path: Path) -> None:
    chapters, paths = stills(edition, path)
    with as_designed():
        for job, moments in chapters:
            for moment, sheet in zip(
                moments, progress(sheets_of(job, moments), "still"), strict=True
            ):
                texts: list[str] = []
                svg, sheet.painting.painter = io.StringIO(), partial(SvgPainter, texts)
                metadata = {"Date": None, "Creator": MAKER, "Description": job.description(moment)}
                figure_of(*sheet).savefig(svg, format="svg", metadata=metadata)
                next(paths).write_text(with_texts(svg.getvalue(), texts), "utf-8")
