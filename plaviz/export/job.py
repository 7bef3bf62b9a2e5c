"""The export of one story: which moments, at what size, and their pixels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from matplotlib.backends.backend_agg import RendererAgg

from plaviz import limits
from plaviz.errors import OptionError
from plaviz.export.handout import default_pages
from plaviz.export.settings import Output
from plaviz.options import refuse
from plaviz.picture.canvas import inked, natural_size
from plaviz.picture.geometry import Box
from plaviz.picture.marks import Tile
from plaviz.picture.picture import Picture, panel_kinds
from plaviz.progress import progress
from plaviz.render.fonts import text_width
from plaviz.render.painter import DPI
from plaviz.render.screen import Pixels, Screen
from plaviz.scene.look import PARTS
from plaviz.story.moment import BEATS_BY_NAME, Moment
from plaviz.story.schedule import Schedule
from plaviz.story.story import Story
from plaviz.story.timeline import Timeline
from plaviz.story.transcript import transcript


class Shot(NamedTuple):
    """A picture that stays for some frames."""

    pixels: Pixels  # reused by the next shot
    changed: list[tuple[slice, slice]]  # the rows and columns that may differ from the last shot
    frames: int


class Job:
    def __init__(self, story: Story, output: Output, is_part: bool = False) -> None:
        """`is_part` says that it is one of a lecture's."""
        self.story, self.output, self.theme = story, output, story.scene.look.theme
        self.size = output.size or natural_size(story, panel_kinds(story))
        self.is_part, self.heading = is_part, story.words.heading(story.scene)
        self.timeline = self._chosen()

    def _chosen(self) -> Timeline:
        story, step, updates = self.story, self.output.step, self.output.updates
        if step is not None and updates:
            raise OptionError("step", "and --updates both choose updates; give one of them")
        if story.scene.is_slide and not self.is_part:
            refuse(vars(self.output), ["step", "updates", "beat"], "does not apply to a slide")
        if step is not None and step > story.updates:
            advice = f"use 0 to {story.updates}, the run's last update"
            raise OptionError("step", f"cannot be {step}; {advice}")
        if step == 0 and self.output.beat:
            raise OptionError("beat", "needs a --step from 1, as the opening is no update")
        if updates:
            updates.require_within(story.updates)
            return story.excerpt(updates.numbers(story.updates))
        return story.timeline if step is None else story.excerpt([step])

    @cached_property
    def schedule(self) -> Schedule:
        """An excerpt opens on the picture that its first update starts from."""
        story, first = self.story, self.timeline[0]
        is_late = self.timeline is not story.timeline and first.update and not first.aside
        return story.scheduled(
            self.timeline, story.whole.end_of(first.update - 1) if is_late else None
        )

    def still(self) -> Moment:
        if self.output.beat:
            if len(pages := self.pages()) != 1:
                advice = "add --step N, or put %02d in the name for a file of each"
                raise OptionError("beat", f"gives {len(pages):,} pictures here; {advice}")
            return pages[0]
        if self.story.scene.is_slide:
            return self.timeline[-1]
        step = self.output.step
        return self.timeline.end_of(self.story.verdict.update if step is None else step)

    def pages(self) -> list[Moment]:
        """A moment for each stop or, given a beat, for each update."""
        story, timeline, beat = self.story, self.timeline, self.output.beat
        if beat and not story.scene.is_slide:
            updates = timeline.is_told[1:-1].nonzero()[0] + 1
            limits.require(len(updates), limits.PAGES, "pages", "export fewer --updates")
            return [Moment(update, BEATS_BY_NAME[beat]) for update in updates.tolist()]
        if self.output.updates or (story.scene.telling.updates and timeline is story.timeline):
            limits.require(len(timeline), limits.PAGES, "pages", "export fewer --updates")
            return timeline.stops()
        place = f"{story.scene.origin}: " if self.is_part else ""
        return default_pages(story, timeline, place)

    def frames(self, fps: float) -> list[Moment]:
        advice = "lower --pace, or show fewer updates"
        limits.require(self.schedule.duration, limits.CLIP_SECONDS, "seconds of video", advice)
        return self.schedule.frames(fps)

    def caption(self, moment: Moment) -> str:
        return transcript(self.story, moment)

    def description(self, moment: Moment) -> str:
        """The caption, for a file's metadata, unless that would give away what is hidden."""
        return "" if self.story.scene.look.hidden & set(PARTS) else self.caption(moment)

    @cached_property
    def picture(self) -> Picture:
        return Picture.of_size(self.story, self.size, text_width)

    def region(self, frames: Iterable[list[Tile]]) -> Box:
        """What stills of these frames show. Bare ones are cropped, all alike."""
        if self.is_part or not self.story.scene.look.is_bare:
            return self.picture.box
        return inked(chain.from_iterable(frames), self.picture.box)

    def in_pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, bottom, right, top = (
            round(edge * self.size[0] / self.picture.box.width) for edge in box
        )
        return left, bottom, right, top

    def shots(self, moments: Sequence[Moment], size: tuple[int, int]) -> Iterator[Shot]:
        is_as_asked = size == self.size  # a video rounds an odd side up
        picture = self.picture if is_as_asked else Picture.of_size(self.story, size, text_width)
        screen = Screen(
            RendererAgg(*size, DPI),
            self.theme,
            size[0] / picture.box.width,
            self.output.transparent,
        )
        height = size[1]
        for moment, repeats in groupby(progress(moments, "frame")):
            regions = [
                (
                    slice(max(height - int(top), 0), height - int(bottom)),
                    slice(int(left), int(right)),
                )
                for left, bottom, right, top in screen.show(picture.tiles(moment))
            ]
            yield Shot(screen.pixels, regions, sum(1 for _ in repeats))
