"""PNG stills."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, PngImagePlugin

from plaviz.export.job import Job
from plaviz.export.stills import MAKER, stills
from plaviz.story.moment import Moment


def images(job: Job, moments: Sequence[Moment]) -> Iterator[Image.Image]:
    return (
        Image.fromarray(shot.pixels).convert("RGB") for shot in job.shots(moments, job.output.size)
    )


def write(job: Job, path: Path) -> None:
    moments, paths = stills(job, path)
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", MAKER)
    for image, each in zip(images(job, moments), paths, strict=True):
        image.save(each, "png", compress_level=3, pnginfo=notes)
