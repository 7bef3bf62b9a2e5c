"""What a notebook is handed: the player, and a still for consoles that show no pages."""

import html
import io
from functools import cached_property

from plaviz.export.html import page
from plaviz.export.job import Job
from plaviz.export.png import images
from plaviz.export.settings import Output
from plaviz.story.story import Story

FPS = 20  # the clip is stored in the notebook


class Shown:
    def __init__(self, story: Story, size: tuple[int, int] | None) -> None:
        self._job = Job(story, Output(size, FPS))

    def __repr__(self) -> str:
        return self._job.caption(self._job.still())

    @cached_property
    def _framed(self) -> str:
        """The page in a frame of its own, so that players in one notebook share nothing."""
        width, height = self._job.size
        shape = f"max-width:{width * 3 // 4}px;aspect-ratio:{width}/{height + width // 7}"
        attributes = f'title="plaviz" style="width:100%;{shape};border:0" allowfullscreen'
        return f'<div><iframe {attributes} srcdoc="{html.escape(page(self._job))}"></iframe></div>'

    def _repr_html_(self) -> str:
        return self._framed

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        next(images(self._job, [self._job.still()])).save(png, "png")
        return png.getvalue()
