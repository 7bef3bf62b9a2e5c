"""A w for each class, as arrows from one place. One is pulled along x as its rival is pushed."""

import cmath
from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models.multiclass import Duel
from plaviz.picture.geometry import Box, Points, unit
from plaviz.picture.growth import Record
from plaviz.picture.lettering import beyond
from plaviz.picture.marks import Label, Layer, Mark, area, in_role
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.parts.picked import RING
from plaviz.picture.shapes import along, arrow, circle
from plaviz.picture.theme import BODY
from plaviz.picture.views.plane import PlaneView
from plaviz.story.classes import own_symbol
from plaviz.story.frame import Frame, frame_at
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step
from plaviz.story.text import class_tones

SHORTEST_NAMED = 8.0
# Where a name may be, the best first: radians from straight ahead of its tip, and the gap.
SPOTS = [(turn, gap) for gap in (4.0, 22.0) for turn in (0.0, 0.8, -0.8, 1.6, -1.6, 2.1, -2.1)]


class Fan:
    def __init__(self, view: PlaneView) -> None:
        self._view, self._tones = view, class_tones(len(view.data.classes))
        plot, room = view.plot, 0.3 * min(view.plot.width, view.plot.height)
        self._root = view.origin if plot.padded(-room).contains(view.origin) else plot.centre
        self._room = room
        words = view.letters.words
        self._names = [own_symbol("math.normal", n, words) for n in range(len(self._tones))]
        self._extents = [view.letters.extent(name, BODY) for name in self._names]
        self._spots_of = lru_cache(maxsize=2)(self._before_and_after)
        times = sampled_times(len(view.run))
        longest = [np.abs(self._unscaled(w)).max() for w in view.run.weights[times]]
        self._record = Record(times, np.array(longest))

    def _unscaled(self, w: Floats) -> Points:
        across, up = w.reshape(len(self._tones), -1)[:, -2:].T
        return np.asarray(
            across * self._view.graph.scale.real + 1j * up * self._view.graph.scale.imag
        )

    def _zoom(self, frame: Frame) -> float:
        """It draws back as a push appears that needs more room, and never comes nearer again."""
        time, shown = frame.time, [frame.w]
        if step := frame.step:
            opened = frame.turned if frame.tempo >= Tempo.HURRIED else frame.shown(Beat.ADD)
            time, shown = step.number - 1 + opened, [frame.w, step.w_old + opened * step.change]
            time = step.number if not self._record.at(step.number - 1) else time
        longest = max(self._record.at(time), *(np.abs(self._unscaled(w)).max() for w in shown))
        return float(self._room / longest) if longest else 0.0

    def marks(self, frame: Frame) -> Layer:
        zoom, root, step = self._zoom(frame), self._root, frame.step
        tips = self._tips(frame)
        duel = step.focus if step and isinstance(step.focus, Duel) else None
        moving = [duel.own, duel.rival] if duel and frame.tempo != Tempo.RACING else []
        marks: list[Mark] = []
        if step and frame.tempo < Tempo.HURRIED and (slid := frame.shown(Beat.ADD)):
            old, change = (zoom * self._unscaled(w) for w in (step.w_old, step.change))
            for tail, push in zip(
                (root + old[moving]).tolist(), change[moving].tolist(), strict=True
            ):
                marks.append(arrow(tail, tail + slid * push, "push", 4, "push"))
        order = [*moving, *(label for label in range(len(tips)) if label not in moving)]
        for label in reversed(order):
            width = 5.5 if label in moving or not moving else 3.2
            shaft = arrow(root, tips[label], self._tones[label], width, "w")
            marks += [shaft._replace(stroke="paper", width=2.4), shaft]
        marks.append(area(circle(root, 4), "ink", role="w"))
        return *marks, *self._labels(tips, order, self._spots(frame))

    def _spots(self, frame: Frame) -> Floats:
        """For each name, its bearing and its gap. They glide from one w's to the next one's."""
        if not frame.step:
            return self._clearest(frame, np.empty(0, complex))
        if frame.tempo == Tempo.RACING:  # dodging at this speed would be a flicker
            return np.tile(SPOTS[0], (len(self._names), 1))
        old, new = self._spots_of(frame.step)
        return old + frame.turned * (new - old)

    def _before_and_after(self, step: Step) -> tuple[Floats, Floats]:
        old, new = (frame_at(step.run, Moment(step.number, b)) for b in (Beat.ADD, Beat.TURN))
        pushes = (
            along(a, b, spacing=3)
            for a, b in zip(*map(self._tips, (old, new)), strict=True)
            if a != b
        )
        ring = circle(self._view.place(self._view.data.X[step.index]), RING)
        taken = np.concatenate([ring, *pushes])
        return self._clearest(old, taken), self._clearest(new, taken)

    def _clearest(self, frame: Frame, taken: Points) -> Floats:
        points = np.r_[self._view.outlines(frame.w), taken]

        def best(label: int, tip: complex) -> tuple[float, float]:
            return min(SPOTS, key=lambda spot: self._box(label, tip, *spot).holds(points).sum())

        return np.array([best(*each) for each in enumerate(self._tips(frame))])

    def _tips(self, frame: Frame) -> list[complex]:
        return list((self._root + self._zoom(frame) * self._unscaled(frame.w)).tolist())

    def _box(self, label: int, tip: complex, bearing: float, gap: float) -> Box:
        extent, way = self._extents[label], unit(tip - self._root) * cmath.rect(1, bearing)
        return Box.around(self._view.plot.nearest(beyond(tip, way, extent, gap), extent), extent)

    def _labels(self, tips: list[complex], order: list[int], spots: Floats) -> Layer:
        """A name gives way to those before it."""
        marks: list[Mark] = []
        for label in order:
            box = self._box(label, tips[label], *spots[label].tolist())
            is_free = not any(box.overlap(each.box) for each in marks if isinstance(each, Label))
            if abs(tips[label] - self._root) >= SHORTEST_NAMED and is_free:
                badge = self._view.letters.badge([self._names[label]], box.centre, BODY)
                marks += in_role("w name", badge)
        return tuple(marks)

    def taken_during(self, step: Step) -> list[Box]:
        """What its names and arrows cover, in the course of that update."""
        stops = (Moment(step.number, beat) for beat in (Beat.MISTAKE, Beat.ADD, Beat.RESULT))
        frames = [
            frame_at(step.run, each) for each in (*stops, Moment(step.number, Beat.TURN, 0.5))
        ]
        names = [
            mark.box for each in frames for mark in self.marks(each) if isinstance(mark, Label)
        ]
        shafts = (
            along(self._root, tip, spacing=30) for each in frames[1:3] for tip in self._tips(each)
        )
        return names + [Box.around(point, 8 + 8j) for shaft in shafts for point in shaft.tolist()]
