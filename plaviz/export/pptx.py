"""A slide for each stop, with its words in the notes. A lecture's have sections, and clips."""

import io
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
lazy from pptx import Presentation
lazy from pptx.opc.constants import RELATIONSHIP_TYPE
lazy from pptx.opc.packuri import PackURI
lazy from pptx.oxml.ns import qn
lazy from pptx.oxml.xmlchemy import OxmlElement
lazy from pptx.util import Emu

from plaviz.errors import PlavizError
from plaviz.export.alongside import alongside
from plaviz.export.edition import Chapter, Edition
from plaviz.export.job import Job
from plaviz.export.mp4 import encode
from plaviz.export.settings import VIDEO_FPS
from plaviz.story.moment import Beat, Moment

BLANK_LAYOUT = 6
LONG_SIDE = 12_192_000  # in EMU: PowerPoint's widescreen width
SHORTEST_SIDE = 914_400  # that PowerPoint opens
MOVING = (Beat.LIFT, Beat.ADD, Beat.TURN)  # the beats whose motion is the idea
SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"  # the extension that lists a deck's sections
OFFICE_2010 = "{http://schemas.microsoft.com/office/powerpoint/2010/main}"


class Loose(NamedTuple):
    """A slide that is not yet linked to its entry in the deck's list."""

    entry: Any
    part: Any


def write(edition: Edition, path: Path) -> None:
    if not find_spec("pptx"):
        raise PlavizError(
            f"slides need python-pptx; run: {sys.executable} -m pip install python-pptx"
        )
    deck = Presentation()
    about = deck.core_properties
    about.title = edition.title[:255]
    about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    size = [Emu(LONG_SIDE * side // max(edition.size)) for side in edition.size]
    deck.slide_width, deck.slide_height = (Emu(max(side, SHORTEST_SIDE)) for side in size)
    sections = [(each.job.heading, _add_slides(deck, each, size)) for each in edition.pages()]
    for _, slides in sections:
        for entry, part in slides:
            entry.rId = deck.part.relate_to(part, RELATIONSHIP_TYPE.SLIDE)
    if edition.is_lecture:
        _add_sections(deck, sections)
    _complete(deck)
    deck.save(str(path))


def _add_slides(deck: Any, chapter: Chapter, size: list[Any]) -> list[Loose]:
    with _pictures(chapter) as pictures:
        pairs = zip(chapter.moments, pictures, strict=True)
        return [_add_slide(deck, chapter.job, moment, png, size) for moment, png in pairs]


def _add_slide(deck: Any, job: Job, moment: Moment, png: io.BytesIO, size: list[Any]) -> Loose:
    slide = deck.slides.add_slide(deck.slide_layouts[BLANK_LAYOUT])
    shapes = [slide.shapes.add_picture(png, 0, 0, *size)]
    if job.is_part and moment.beat in MOVING and not (moment.aside or job.output.transparent):
        png.seek(0)
        shapes.append(slide.shapes.add_movie(_clip(job, moment), 0, 0, *size, png, "video/mp4"))
        slide.element.xpath(".//p:video//p:cond")[0].set("delay", "0")  # it plays on arrival
    for shape in shapes:
        description = " ".join(job.description(moment).splitlines())
        shape.element.xpath(".//p:cNvPr")[0].set("descr", description)
    slide.notes_slide.notes_text_frame.text = job.caption(moment)
    return _set_aside(deck, slide)


def _pictures(chapter: Chapter) -> AbstractContextManager[Iterator[io.BytesIO]]:
    """PNG with no filter, which on flat drawings is smaller than Pillow's, in half the time."""
    job, codec = chapter.job, av.CodecContext.create("png", "w")
    assert isinstance(codec, av.VideoCodecContext)
    codec.width, codec.height = job.size
    codec.pix_fmt = "rgba" if job.output.transparent else "rgb24"
    codec.options, codec.thread_count = {"pred": "none", "compression_level": "3"}, 1
    shots = job.shots(chapter.moments, job.size)
    frames = (av.VideoFrame.from_numpy_buffer(shot.pixels.copy(), "rgba") for shot in shots)
    return alongside(lambda frame: io.BytesIO(codec.encode(frame)[0]), frames)


def _set_aside(deck: Any, slide: Any) -> Loose:
    """python-pptx searches the whole deck for each new part, which slows down as the deck grows.

    So a finished slide is unlinked until the end, and what it holds is named after it.
    """
    entry = deck.element.find(qn("p:sldIdLst"))[-1]
    deck.part.rels.pop(entry.rId)
    held = {link.target_part for link in slide.part.rels.values()} - {slide.slide_layout.part}
    for part in held:
        part.partname = PackURI(re.sub(r"\d+(?=\.)", str(slide.part.partname.idx), part.partname))
    return Loose(entry, slide.part)


def _clip(job: Job, stop: Moment) -> io.BytesIO:
    """The motion that arrives at the stop. It rests on the picture that lies under it."""
    count = round(VIDEO_FPS * job.timeline.timings[stop.beat].motion)
    moments = [*map(stop.at, np.linspace(0, 1, count).tolist()), stop, stop]
    with tempfile.TemporaryDirectory() as scratch:
        encode([Chapter(job, moments)], path := Path(scratch, "clip.mp4"))
        return io.BytesIO(path.read_bytes())


def _add_sections(deck: Any, sections: list[tuple[str, list[Loose]]]) -> None:
    def child(parent: Any, tag: str, **attributes: str) -> Any:
        parent.append(element := parent.makeelement(tag, attributes))
        return element

    extensions = deck.element.find(qn("p:extLst"))
    if extensions is None:
        extensions = child(deck.element, qn("p:extLst"))
    listing = child(child(extensions, qn("p:ext"), uri=SECTIONS), f"{OFFICE_2010}sectionLst")
    for number, (name, members) in enumerate(sections, 1):
        guid = f"{{00000000-0000-4000-8000-{number:012X}}}"
        section = child(listing, f"{OFFICE_2010}section", name=name[:255], id=guid)
        slides = child(section, f"{OFFICE_2010}sldIdLst")
        for each in members:
            child(slides, f"{OFFICE_2010}sldId", id=str(each.entry.id))


def _complete(deck: Any) -> None:
    """python-pptx calls every deck 4:3, and leaves out the notes master, which Keynote needs."""
    root = deck.element
    root.find(qn("p:sldSz")).attrib.pop("type", None)  # with none, the size is as given
    masters, master = OxmlElement("p:notesMasterIdLst"), OxmlElement("p:notesMasterId")
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    master.set(qn("r:id"), link)
    masters.append(master)
    root.find(qn("p:sldMasterIdLst")).addnext(masters)
