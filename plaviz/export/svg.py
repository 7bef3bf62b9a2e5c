"""SVG stills."""

from pathlib import Path

from plaviz.draw.artist import as_designed, still_figure
from plaviz.draw.picture import Picture
from plaviz.export.job import Job
from plaviz.export.stills import MAKER, stills
from plaviz.progress import progress


def write(job: Job, path: Path) -> None:
    moments, paths = stills(job, path)
    picture = Picture.of_size(job.story, job.output.size)
    with as_designed():
        for moment, each in zip(progress(moments, "still"), paths, strict=True):
            figure = still_figure(picture.tiles(moment), job.output.size, job.theme)
            metadata = {"Date": None, "Creator": MAKER, "Description": job.caption(moment)}
            figure.savefig(each, format="svg", metadata=metadata)
