"""Frames as matplotlib figures, for the formats that are not made of pixels."""

from collections.abc import Callable, Sequence

from matplotlib.figure import Figure

from plaviz.export.job import Job
from plaviz.render.painting import Painting, figure_of
from plaviz.story.moment import Moment


def paintings_of(job: Job, moments: Sequence[Moment]) -> list[Painting]:
    frames = [job.picture.tiles(moment) for moment in moments]
    region = job.region(frames)
    return [Painting(tiles, region, job.theme) for tiles in frames]


def sheet(job: Job, painting: Painting, make: Callable[..., Figure] = Figure) -> Figure:
    left, bottom, right, top = job.in_pixels(painting.region)
    return figure_of(painting, (right - left, top - bottom), job.output.transparent, make)
