"""A slide for each beat, with its caption in the notes."""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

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
    about = deck.core_properties
    about.title = (job.story.scene.look.title or "")[:255]
    about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    width, height = (Emu(LONG_SIDE * side // max(job.size)) for side in job.size)
    deck.slide_width, deck.slide_height = (
        Emu(max(side, SHORTEST_SIDE)) for side in (width, height)
    )
    moments = job.pages()
    for moment, image in zip(moments, images(job, moments), strict=True):
        png = io.BytesIO()
        image.save(png, "png", compress_level=3)
        slide = deck.slides.add_slide(deck.slide_layouts[BLANK_LAYOUT])
        caption = job.caption(moment)
        picture = slide.shapes.add_picture(png, Emu(0), Emu(0), width, height)
        picture.element.xpath(".//p:cNvPr")[0].set(
            "descr", " ".join(job.description(moment).splitlines())
        )
        slide.notes_slide.notes_text_frame.text = caption
    _complete(deck)
    deck.save(str(path))


def _complete(deck: Any) -> None:
    """python-pptx calls every deck 4:3, and leaves out the notes master, which Keynote needs."""
    from pptx.opc.constants import RELATIONSHIP_TYPE
    from pptx.oxml.ns import qn
    from pptx.oxml.xmlchemy import OxmlElement

    root = deck.element
    root.find(qn("p:sldSz")).attrib.pop("type", None)  # with none, the size is as given
    masters, master = OxmlElement("p:notesMasterIdLst"), OxmlElement("p:notesMasterId")
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    master.set(qn("r:id"), link)
    masters.append(master)
    root.find(qn("p:sldMasterIdLst")).addnext(masters)
