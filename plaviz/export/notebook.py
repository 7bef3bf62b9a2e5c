"""What a notebook is handed: the player, and a still for consoles that show no pages."""

import html
import io
from functools import cached_property

from plaviz.export.edition import Edition
from plaviz.export.html import page, still_of
from plaviz.export.png import images
from plaviz.export.settings import Output
from plaviz.story.talk import Talk

FPS = 20  # every frame is stored in the notebook


class Shown:
    def __init__(self, talk: Talk, size: tuple[int, int] | None) -> None:
        self._edition = Edition(talk, Output(size, FPS))
        self._job = self._edition.jobs[0]

    def __repr__(self) -> str:
        return self._job.caption(self._job.still())

    @cached_property
    def _framed(self) -> str:
        """The page in a frame of its own, so that players in one notebook share nothing.

        An untrusted notebook drops the frame and the style, which uncovers the still.
        """
        (width, height), still = self._job.size, still_of(self._job)
        shape = f"max-width:{width * 3 // 4}px;aspect-ratio:{width}/{height + width // 7}"
        frame = f'class="plaviz" title="plaviz" style="width:100%;{shape};border:0" allowfullscreen'
        source = html.escape(page(self._edition, still, for_phones=False))
        return (
            "<div><style>iframe.plaviz + div {display: none}</style>"
            f'<iframe {frame} srcdoc="{source}"></iframe>'
            f"<div>{still.as_html(self._job.story.words, 'page.untrusted')}</div></div>"
        )

    def _repr_html_(self) -> str:
        return self._framed

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        next(images(self._job, [self._job.still()])).save(png, "png")
        return png.getvalue()
