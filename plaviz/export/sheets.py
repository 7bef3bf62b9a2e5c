"""Frames for matplotlib's figures, in the formats that are not made of pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from plaviz.export.job import Job
from plaviz.render.painting import Painting
from plaviz.story.moment import Moment


class Sheet(NamedTuple):
    """What `figure_of` needs."""

    painting: Painting
    size: tuple[int, int]
    transparent: bool = False


def sheets_of(job: Job, moments: Sequence[Moment]) -> list[Sheet]:
    frames = [job.picture.tiles(moment) for moment in moments]
    region = job.region(frames)
    return [sheet_for(job, Painting(tiles, region, job.theme)) for tiles in frames]


def sheet_for(job: Job, painting: Painting) -> Sheet:
    left, bottom, right, top = job.in_pixels(painting.region)
    return Sheet(painting, (right - left, top - bottom), job.output.transparent)
