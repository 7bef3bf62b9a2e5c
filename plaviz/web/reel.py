"""Which frames of a story a page holds, and how they lead to one another."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.story import Story
from plaviz.story.text import plain
from plaviz.story.timeline import Timeline
from plaviz.web.book import Table
from plaviz.web.stops import described

LAST_UPDATES = 10  # of those that a longer run keeps whole
FLASH = 3  # frames; in so few, no turn can be seen
MOVING_UPDATES = 12  # stepping through these first ones has motion, however the clip hurries


class Reel:
    def __init__(
        self, story: Story, timeline: Timeline, clip: Sequence[Moment], fps: float
    ) -> None:
        """`clip` has a moment for each frame of playing."""
        self.story, self._timeline, self._fps = story, timeline, fps
        self._frames_of = Counter(each.update for each in clip)
        self._clip = clip if story.scene.look.pace else [self._snapped(each) for each in clip]
        # A pause must land on the stop that was being played, so those are always held.
        self._landings = {each: timeline.nearest(each.at(1)) for each in set(self._clip)}
        held, self._omissions = _held(story, timeline)
        self.stops = sorted({*held, *self._landings.values()}, key=lambda stop: stop.rank)
        self._index = {stop: index for index, stop in enumerate(self.stops)}

        told = {each.at(1) for each in self._clip if each.tempo == Tempo.TOLD}
        early = np.flatnonzero(timeline.is_told)[: MOVING_UPDATES + 1].tolist()
        self._moving = told | {s for s in self.stops if s.update in early and s.beat != Beat.CHECK}

    def _steps(self, stop: Moment) -> int:
        return math.ceil(self._timeline.timings[stop.beat].motion * self._fps * (not stop.aside))

    def _snapped(self, moment: Moment) -> Moment:
        """To a w that stepping shows too, so that it is stored once."""
        if moment.tempo == Tempo.RACING and self._frames_of[moment.update] <= FLASH:
            return moment._replace(progress=1.0)
        if moment.tempo >= Tempo.HURRIED or not (steps := self._steps(moment)):
            return moment
        return moment._replace(progress=max(math.ceil(moment.progress * steps), 1) / steps)

    def _motion(self, stop: Moment) -> list[Moment]:
        steps = self._steps(stop) if stop in self._moving else 0
        return [stop.at(step / steps) for step in range(1, steps)]

    def script(self, frames: Table[Moment]) -> dict[str, Any]:
        """All but the pictures. `frames` numbers the moments that need one."""
        story, ends = self.story, {stop.update: stop for stop in self.stops if not stop.aside}
        landings = [self._index[self._landings[each]] for each in self._clip]
        stops = [
            described(story, stop)
            | {
                "motion": [frames[each] for each in self._motion(stop)],
                "frame": frames[stop],
                "ahead": self._ahead(stop),
                "back": self._back(stop),
                "ends": stop == ends.get(stop.update),
                "waits": bool(story.script.cue(stop).ask),
            }
            for stop in self.stops
        ]
        return {
            "title": story.words.heading(story.scene),
            "theme": story.scene.look.theme,
            "lang": story.words.lang,
            "holds": " ".join(self._omissions),
            "stops": stops,
            "clip": [frames[each] for each in self._clip],
            "landings": landings,
        }

    def _ahead(self, stop: Moment) -> int | None:
        """Where the key for the next update leads. If that is not held, the next stop stands in."""
        goal = self._timeline.update_after(stop)
        return goal and self._index.get(goal, self._index[stop] + 1)

    def _back(self, stop: Moment) -> int:
        first = bisect_left(self.stops, stop.update, key=lambda each: each.update)
        return self._index.get(self._timeline.update_before(stop), max(first - 1, 0))


def _held(story: Story, timeline: Timeline) -> tuple[list[Moment], list[str]]:
    """The stops that fit, and a sentence on each kind that is left out."""
    words, omissions, whole = story.words, [], timeline
    numbers = (np.flatnonzero(timeline.is_told[1:-1]) + 1).tolist()
    if len(numbers) > limits.PAGE_UPDATES:
        first, last = numbers[: limits.PAGE_UPDATES - LAST_UPDATES], numbers[-LAST_UPDATES:]
        timeline = timeline.with_updates([*first, *last])
        omissions.append(words.say("page.holds", n=len(numbers), first=len(first), last=len(last)))
    most = None
    if timeline.checks.sum() > limits.PAGE_CHECKS:
        most = max(limits.PAGE_CHECKS // int(np.count_nonzero(timeline.checks)), 2)
        omissions.append(words.say("page.holds_checks", n=most))
    ends = (whole[0], whole[-1], *(stop for stop in story.script.cues if stop in whole))
    return [*timeline.stops(most), *ends], [plain(each) for each in omissions]
