"""A w for each class, as arrows from one place. One is pulled along x as its rival is pushed."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models.multiclass import Duel
from plaviz.picture.geometry import Box, Points, unit
from plaviz.picture.growth import Record
from plaviz.picture.lettering import beyond
from plaviz.picture.marks import Label, Layer, Mark, area, in_role
from plaviz.picture.parts.curves import sampled_times
from plaviz.picture.shapes import arrow, circle
from plaviz.picture.theme import BODY
from plaviz.picture.views.plane import PlaneView
from plaviz.story.classes import own_symbol
from plaviz.story.frame import Frame, frame_at
from plaviz.story.moment import Beat, Moment, Tempo
from plaviz.story.step import Step
from plaviz.story.text import class_tones

SHORTEST_NAMED = 8.0


class Fan:
    def __init__(self, view: PlaneView) -> None:
        self._view, self._tones = view, class_tones(len(view.data.classes))
        plot, room = view.plot, 0.3 * min(view.plot.width, view.plot.height)
        self._root = view.origin if plot.padded(-room).contains(view.origin) else plot.centre
        self._room = room
        words = view.letters.words
        self._names = [own_symbol("math.normal", n, words) for n in range(len(self._tones))]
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
        tips = (root + zoom * self._unscaled(frame.w)).tolist()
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
        return *marks, *self._labels(tips, order)

    def _labels(self, tips: list[complex], order: list[int]) -> Layer:
        """A name gives way to those before it."""
        letters, plot = self._view.letters, self._view.plot
        marks: list[Mark] = []
        for label in order:
            name, way = self._names[label], tips[label] - self._root
            extent = letters.extent(name, BODY)
            at = plot.nearest(beyond(tips[label], unit(way), extent, 4), extent)
            box = Box.around(at, extent)
            is_free = not any(box.overlap(each.box) for each in marks if isinstance(each, Label))
            if abs(way) >= SHORTEST_NAMED and is_free:
                marks += in_role("w name", letters.badge([name], at, BODY))
        return tuple(marks)

    def names_during(self, step: Step) -> list[Box]:
        stops = (Moment(step.number, beat) for beat in (Beat.MISTAKE, Beat.ADD, Beat.RESULT))
        moments = [*stops, Moment(step.number, Beat.TURN, 0.5)]
        return [box for each in moments for box in self.names_in(frame_at(step.run, each))]

    def names_in(self, frame: Frame) -> list[Box]:
        return [mark.box for mark in self.marks(frame) if isinstance(mark, Label)]
