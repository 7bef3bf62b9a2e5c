"""One offline page, which replays recorded marks. With --live, it can also run the player."""

import io
from pathlib import Path

from PIL import Image

from plaviz.export.edition import Edition
from plaviz.export.job import Job
from plaviz.export.png import images
from plaviz.export.settings import VIDEO_FPS
from plaviz.picture.picture import Picture
from plaviz.render.fonts import text_width
from plaviz.render.outlines import glyph
from plaviz.web import runtime
from plaviz.web.book import Book
from plaviz.web.document import Live, Still, document
from plaviz.web.recording import Layouts, recorded
from plaviz.web.reel import Reel
lazy from plaviz.web.bundle import bundle


def write(edition: Edition, path: Path) -> None:
    path.write_text(page(edition, still_of(edition.jobs[0])), "utf-8")


def page(edition: Edition, still: Still, for_phones: bool = True) -> str:
    output, live = edition.output, None
    if output.live:
        live = Live(output.runtime or runtime.PUBLIC, bundle(edition.talk, edition.size, glyph))
    fps = output.fps or VIDEO_FPS
    parts = [
        (Reel(job.story, job.timeline, clip, fps), _layouts(job, for_phones))
        for job, clip in edition.frames(fps)
    ]
    recording = recorded(parts, Book(text_width, glyph))
    recording |= {"fps": fps, "isLecture": edition.is_lecture}
    words = edition.jobs[0].story.words
    return document(edition.title or words.title(None), words, recording, still, live)


def _layouts(job: Job, for_phones: bool) -> Layouts:
    phone = {"phone": Picture.for_phone(job.story, text_width)} if for_phones else {}
    return {"wide": job.picture, **phone}


def still_of(job: Job) -> Still:
    moment, png = job.still(), io.BytesIO()
    next(images(job, [moment])).quantize(method=Image.Quantize.FASTOCTREE).save(png, "png")
    return Still(png.getvalue(), job.description(moment) or job.heading)
