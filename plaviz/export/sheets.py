"""Frames as matplotlib figures, for the formats that are not made of pixels."""

from collections.abc import Callable, Sequence

from matplotlib.figure import Figure

from plaviz.export.job import Job
from plaviz.render.artist import Painting, figure_of
from plaviz.story.moment import Moment


def paintings_of(job: Job, moments: Sequence[Moment]) -> list[Painting]:
    region = job.region(moments)
    return [Painting(job.picture.tiles(moment), region, job.theme) for moment in moments]


def sheet(job: Job, painting: Painting, make: Callable[..., Figure] = Figure) -> Figure:
    left, bottom, right, top = job.in_pixels(painting.region)
    return figure_of(painting, (right - left, top - bottom), job.output.transparent, make)
