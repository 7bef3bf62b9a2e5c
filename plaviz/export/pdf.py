"""A vector PDF with a page for each beat."""

import io
from pathlib import Path

from matplotlib.backends.backend_pdf import PdfPages

from plaviz.draw.artist import as_designed, still_figure
from plaviz.draw.picture import Picture
from plaviz.export.job import Job
from plaviz.progress import progress


def write(job: Job, path: Path) -> None:
    moments = job.pages()
    picture = Picture.of_size(job.story, job.output.size)
    metadata = {"Title": job.story.scene.look.title, "CreationDate": None}
    content = io.BytesIO()  # matplotlib cannot close a PDF cleanly after a failed write
    with as_designed(), PdfPages(content, metadata=metadata) as pages:
        for moment in progress(moments, "page"):
            pages.savefig(still_figure(picture.tiles(moment), job.output.size, job.theme))
    path.write_bytes(content.getvalue())
