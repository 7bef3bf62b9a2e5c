"""A slide for each beat, with its caption in the notes."""

import io
import sys
from pathlib import Path

from plaviz.errors import PlavizError
from plaviz.export.job import Job
from plaviz.export.png import images

BLANK_LAYOUT = 6
LONG_SIDE = 12_192_000  # in EMU: PowerPoint's widescreen width
SHORTEST_SIDE = 914_400  # that PowerPoint opens


def write(job: Job, path: Path) -> None:
    try:
        from pptx import Presentation
        from pptx.util import Emu
    except ImportError:
        raise PlavizError(
            f"slides need python-pptx; run: {sys.executable} -m pip install python-pptx"
        ) from None

    deck = Presentation()
    deck.core_properties.title = job.story.scene.look.title[:255]
    deck.core_properties.last_modified_by = deck.core_properties.comments = ""
    width, height = (Emu(LONG_SIDE * side // max(job.output.size)) for side in job.output.size)
    deck.slide_width, deck.slide_height = (
        Emu(max(side, SHORTEST_SIDE)) for side in (width, height)
    )
    moments = [job.still()] if job.output.beat else job.pages()
    for moment, image in zip(moments, images(job, moments), strict=True):
        png = io.BytesIO()
        image.save(png, "png", compress_level=3)
        slide = deck.slides.add_slide(deck.slide_layouts[BLANK_LAYOUT])
        slide.shapes.add_picture(png, Emu(0), Emu(0), width, height)
        slide.notes_slide.notes_text_frame.text = job.caption(moment)
    deck.save(str(path))
