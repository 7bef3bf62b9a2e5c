"""One export of all that a source tells: a job for its scene, or for each part of its lecture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from plaviz import limits
from plaviz.export.job import Job, Shot
from plaviz.export.settings import Output
from plaviz.options import refuse
from plaviz.picture.proofread import proofread
from plaviz.render.fonts import text_width
from plaviz.scene.look import DEFAULT_SIZE
from plaviz.story.moment import Moment
from plaviz.story.talk import Talk
from plaviz.story.wording import words_for


class Chapter(NamedTuple):
    job: Job
    moments: Sequence[Moment]


class Edition:
    def __init__(self, talk: Talk, output: Output) -> None:
        proofread(talk, text_width)
        self.is_lecture, cover = talk.lecture is not None, talk.cover
        if self.is_lecture:
            refuse(vars(output), ["updates", "step"], "chooses within one run; add --part N")
            output = replace(output, size=output.size or DEFAULT_SIZE)
        self.jobs = [Job(story, output, self.is_lecture) for story in talk.stories]
        self.talk, self.output, self.size = talk, output, self.jobs[0].size
        self.title = words_for(cover).title(cover.look.title or "")

    def pages(self) -> list[Chapter]:
        chapters, count = [], 0
        for job in self.jobs:
            if moments := job.pages():
                chapters.append(Chapter(job, moments))
            count += len(moments)
            limits.require(count, limits.PAGES, "pages", "choose fewer updates or beats")
        if not chapters:
            refuse(vars(self.output), ["beat"], "shows nothing, as no update is told")
        return chapters

    def frames(self, fps: float) -> list[Chapter]:
        seconds = sum(job.schedule.duration for job in self.jobs)
        advice = "lower --pace, or show fewer updates"
        limits.require(seconds, limits.CLIP_SECONDS, "seconds of video", advice)
        return [Chapter(job, job.frames(fps)) for job in self.jobs]


def shots(chapters: Sequence[Chapter], size: tuple[int, int]) -> Iterator[Shot]:
    for job, moments in chapters:
        yield from job.shots(moments, size)
