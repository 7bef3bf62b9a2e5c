"""A vector PDF with a page for each stop, and a bookmark for each part of a lecture."""

import io
from collections.abc import Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path

lazy from pypdf import PdfWriter

from plaviz.export.edition import Edition
from plaviz.export.sheets import Sheet, sheets_of
from plaviz.picture.marks import Label
from plaviz.progress import progress
from plaviz.render.painting import as_designed
from plaviz.render.pdf_pages import Pages
from plaviz.render.truetype import truetype_chinese
from plaviz.story.text import plain


def write(edition: Edition, path: Path) -> None:
    chapters = edition.pages()
    sheets = [sheet for chapter in chapters for sheet in sheets_of(*chapter)]
    starts = accumulate((len(chapter.moments) for chapter in chapters), initial=0)
    bookmarks = [(job.heading, start) for (job, _), start in zip(chapters, starts, strict=False)]
    write_pages(sheets, edition.title, bookmarks if edition.is_lecture else [], path)


def write_pages(
    sheets: Sequence[Sheet], title: str, bookmarks: Sequence[tuple[str, int]], path: Path
) -> None:
    """Each bookmark is a name and a page, from 0."""
    marks = (mark for sheet in sheets for tile in sheet.painting.tiles for mark in tile.marks)
    labels = {(plain(mark.text), mark.lang) for mark in marks if isinstance(mark, Label)}
    lang = max((lang for _, lang in labels), default="en")  # the Chinese one, if there is one
    content = io.BytesIO()  # matplotlib cannot close a PDF cleanly after a failed write
    with (
        as_designed(),
        truetype_chinese({text for text, _ in labels}, lang) as chinese,
        closing(Pages(content, title, chinese)) as pages,
    ):
        for sheet in progress(sheets, "page"):
            pages.add(*sheet)
        pages.finalize()  # type: ignore[no-untyped-call]
    if not bookmarks:
        path.write_bytes(content.getvalue())
        return
    marked = PdfWriter(clone_from=content)
    for name, page in bookmarks:
        marked.add_outline_item(title=name, page_number=page)
    marked.write(path)
