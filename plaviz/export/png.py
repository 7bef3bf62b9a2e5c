"""PNG stills."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, PngImagePlugin

from plaviz.export.edition import Edition
from plaviz.export.job import Job
from plaviz.export.stills import MAKER, stills
from plaviz.story.moment import Moment


def images(job: Job, moments: Sequence[Moment]) -> Iterator[Image.Image]:
    mode = "RGBA" if job.output.transparent else "RGB"
    return (Image.fromarray(shot.pixels).convert(mode) for shot in job.shots(moments, job.size))


def write(edition: Edition, path: Path) -> None:
    chapters, paths = stills(edition, path)
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", MAKER)
    for job, moments in chapters:
        region = job.region(map(job.picture.tiles, moments))
        (left, bottom, right, top), height = job.in_pixels(region), job.size[1]
        for image in images(job, moments):
            cropped = image.crop((left, height - top, right, height - bottom))
            cropped.save(next(paths), "png", compress_level=3, pnginfo=notes)
