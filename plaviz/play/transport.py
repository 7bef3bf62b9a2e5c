"""Where the player is in the story, and how it moves."""

from collections.abc import Callable

from plaviz.story.moment import Beat, Moment
from plaviz.story.story import Story

SPEEDS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0)
FRAME = 1 / 30  # seconds


class Transport:
    """Playing follows the clip's schedule. Stepping gives any update all its beats."""

    def __init__(self, story: Story) -> None:
        self.speed = 1.0
        # In a lecture, this goes on to the next part (+1) or back (-1), and says whether it could.
        self.turn_page: Callable[[int], bool] = lambda _: False
        self.open(story)

    def open(self, story: Story, has_sequel: bool = False) -> None:
        self.story, self.moment, self.has_sequel = story, story.timeline[0], has_sequel
        self.playing = self.waiting = False  # a question has halted it
        self._gliding = False  # through one beat's motion, after a step
        self._time = 0.0

    @property
    def moving(self) -> bool:
        return self.playing or self._gliding

    @property
    def position(self) -> float:
        """The share of the clip that lies behind."""
        schedule = self.story.schedule
        time = self._time if self.playing else schedule.time(self.moment)
        return min(time / self._length, 1.0)

    @property
    def _length(self) -> float:
        return max(self.story.schedule.time(self.story.timeline[-1]), FRAME)

    def advance(self, seconds: float) -> None:
        seconds *= self.speed
        if self.playing:
            self._play_until(self._time + seconds)
        elif self._gliding:
            self.moment = self._moved(self.moment, seconds)
            self._gliding = self.moment.progress < 1

    def _play_until(self, time: float) -> None:
        schedule = self.story.schedule
        for stop, cue in self.story.script.cues.items():
            if cue.ask and stop in schedule.timeline and self._time < schedule.time(stop) <= time:
                self.go(stop)
                self.waiting = True
                return
        self._time, self.moment = time, schedule.moment(time)
        if not self.has_sequel:
            self.playing = self.moment != self.story.timeline[-1]
        elif time >= schedule.duration:
            self.playing = self.turn_page(1)

    def _moved(self, moment: Moment, seconds: float) -> Moment:
        length = self.story.timeline.timings[moment.beat].motion
        progress = moment.progress + seconds / length if length else float(seconds > 0)
        return moment.at(min(max(round(progress, 9), 0.0), 1.0))

    def _neighbour(self, way: int) -> Moment:
        return self.story.timeline.step(self.moment, way)

    def go(self, moment: Moment) -> None:
        self.playing = self.waiting = self._gliding = False
        self.moment = self.story.timeline.nearest(moment)

    def _rest(self, moment: Moment) -> None:
        """Stay at a moment of the clip. There it gets its caption, however hurried it was."""
        self.go(moment.at(moment.progress))

    def glide_to(self, stop: Moment) -> None:
        self.go(self._moved(stop.at(0.0), 1e-6))
        self._gliding = self.moment.progress < 1

    def retell(self, story: Story) -> None:
        """Keep the place in a changed story. From a verdict, that is the new verdict."""
        at_verdict, playing = self.moment.beat == Beat.VERDICT, self.playing
        self.story = story
        self.go(story.verdict._replace(aside=self.moment.aside) if at_verdict else self.moment)
        if playing:
            self.toggle_play()

    def seek(self, share: float) -> None:
        self._rest(self.story.schedule.moment(min(max(share, 0), 1) * self._length))

    def toggle_play(self) -> None:
        if self.playing:
            self._rest(self.moment)
            return
        timeline = self.story.timeline
        is_over = self.moment == timeline[-1] and not self.has_sequel
        if self.story.script.cue(self.moment).ask and not is_over:  # it has been held long enough
            self.next_beat()
        self.go(timeline[0] if is_over else self.moment)
        self._time, self.playing = self.story.schedule.time(self.moment), True

    def _turns(self, way: int) -> bool:
        """At that end of a part, go on to its neighbour."""
        return self._neighbour(way).rank == self.moment.rank and self.turn_page(way)

    def next_beat(self) -> None:
        if self.moment.progress < 1 and not self._gliding:
            self._rest(self.moment)
            self._gliding = True
        elif not self._turns(1):
            self.glide_to(self._neighbour(1))

    def previous_beat(self) -> None:
        if not self._turns(-1):
            self.go(self._neighbour(-1))

    def next_update(self) -> None:
        stop = self.story.timeline.update_after(self.moment)
        if stop or not self.turn_page(1):
            self.go(stop or self.story.timeline[-1])

    def previous_update(self) -> None:
        if not self._turns(-1):
            self.go(self.story.timeline.update_before(self.moment))

    def next_frame(self) -> None:
        moment = self.moment
        self.go(self._moved(moment if moment.progress < 1 else self._neighbour(1).at(0.0), FRAME))

    def previous_frame(self) -> None:
        earlier = self._moved(self.moment, -FRAME)
        self.go(earlier if earlier.progress > 0 else self._neighbour(-1))

    def first(self) -> None:
        self.go(self.story.timeline[0])

    def last(self) -> None:
        self.go(self.story.timeline.end_of(self.story.verdict.update))

    def faster(self) -> None:
        self.speed = SPEEDS[min(SPEEDS.index(self.speed) + 1, len(SPEEDS) - 1)]

    def slower(self) -> None:
        self.speed = SPEEDS[max(SPEEDS.index(self.speed) - 1, 0)]
