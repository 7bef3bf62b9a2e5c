"""The pointer over a data panel: hovering, picking, editing and rotating."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from plaviz.errors import PlavizError
from plaviz.picture.marks import Layer, line
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.shapes import circle
from plaviz.picture.views.plane import PlaneView
from plaviz.play import edits
from plaviz.play.binder import Binder
from plaviz.play.transport import Transport
from plaviz.play.workbench import Workbench
from plaviz.scene.scene import Scene
from plaviz.scene.selection import Selection
from plaviz.story.classes import in_key_order
from plaviz.story.frame import Frame, frame_at
from plaviz.story.moment import Beat, Moment
from plaviz.story.numerals import degrees, number
from plaviz.story.text import Text, plain

REACH = 16.0  # how near a click must be
DRAG = 5.0  # a press that moves less is a click
DEGREES_PER_UNIT = 0.4


@dataclass
class Press:
    """What was under the pointer when its button went down."""

    panel: DataPanel
    at: complex
    is_right: bool
    index: int | None
    handle: edits.StartHandle | None
    is_drag: bool = False
    lags: bool = False  # the pointer has moved on since the last change


class Pointer:
    def __init__(self, binder: Binder, transport: Transport) -> None:
        self._binder, self._transport = binder, transport
        self.editing = False
        self.slack = 1.0  # a finger aims less well, and rests less still, than a mouse
        self.at: complex | None = None
        self._press: Press | None = None
        self._pivot: complex | None = None  # where the starting w was last put down

    @property
    def _bench(self) -> Workbench:
        return self._binder.bench

    @property
    def is_dragging(self) -> bool:
        return bool(self._press and self._press.is_drag)

    @property
    def lags(self) -> bool:
        """Whether a drag is waiting for the run to catch up, and then needs its move again."""
        return bool(self._press and self._press.lags and self.at is not None)

    def _frame(self, panel: DataPanel) -> Frame:
        return frame_at(panel.run, self._transport.moment)

    def _point_under(self, panel: DataPanel, at: complex) -> tuple[int, complex] | None:
        frame = self._frame(panel)
        indices = panel.view.visible(frame)
        if not (len(indices) and panel.view.plot.padded(REACH).contains(at)):
            return None
        places = panel.view.positions(frame.w, indices)
        # Of points on top of each other, a mistake is the likelier aim.
        nearest = int((np.abs(places - at) - 1e-3 * frame.mistakes[indices]).argmin())
        return (
            (int(indices[nearest]), complex(places[nearest]))
            if abs(places[nearest] - at) <= REACH * self.slack
            else None
        )

    def _editable(self, panel: DataPanel) -> PlaneView | None:
        view = panel.view
        return (
            view
            if self.editing
            and isinstance(view, PlaneView)
            and view.run is panel.run
            and view.data.standardized == self._bench.scene.data.standardized
            else None
        )

    def press(self, panel: DataPanel, at: complex, is_right: bool) -> None:
        under, handle = self._point_under(panel, at), None
        if (view := self._editable(panel)) and view.model.settings.is_plain:
            start = edits.StartHandle.of(view, self._pivot)
            grip = min(abs(start.tip - at), abs(start.foot - at) if view.model.bias else math.inf)
            reach = abs(under[1] - at) if under else REACH * self.slack
            handle = start if grip < reach else None
        self._press = Press(panel, at, is_right, under[0] if under else None, handle)

    def hold(self) -> None:
        """The press has lasted without moving, and so counts as the right button's."""
        if self._press and not self._press.is_drag:
            self._press.is_right = True

    def cancel(self) -> None:
        self._press = None

    def drag(self, at: complex) -> None:
        """Slow training is left to finish, or a moving pointer would never see a result."""
        if self._press and self._press.is_drag and self._bench.is_behind:
            self._press.lags = True
        else:
            self._drag(at)

    def _drag(self, at: complex) -> None:
        press = self._press
        if press is None or press.is_right:
            return
        if not press.is_drag and abs(at - press.at) <= DRAG * self.slack:
            return
        scene, view = self._bench.scene, self._editable(press.panel)
        begins, press.is_drag, press.lags = not press.is_drag, True, False
        if press.panel.view.camera:
            (azimuth, elevation), turn = press.panel.view.camera, (press.at - at) * DEGREES_PER_UNIT
            camera = (
                round((azimuth + turn.real + 180) % 360 - 180),
                round(min(max(elevation + turn.imag, -85), 85)),
            )
            self._bench.change(scene.changed(camera=camera), undoable=False)
        elif view and (handle := press.handle):
            at = view.plot.nearest(at)
            if abs(press.at - handle.tip) <= abs(press.at - handle.foot):
                handle = handle._replace(tip=at)
            else:
                handle = handle._replace(foot=at, tip=handle.tip + at - handle.foot)
            self._pivot = handle.foot
            self._edit(handle.applied(scene, view), begins)
        elif view and press.index is not None:
            data = scene.data.with_moved(press.index, edits.point_at(view, at))
            self._edit(edits.with_points(scene, view, data), begins)

    def release(self, at: complex) -> None:
        self._drag(at)
        press, self._press = self._press, None
        if press is None or press.is_drag:
            return
        scene, index = self._bench.scene, press.index
        if not (view := self._editable(press.panel)):
            if index is not None and not press.is_right:
                self._pick(press.panel, index)
        elif index is not None:
            data = (
                scene.data.without_point(index)
                if press.is_right
                else scene.data.with_flipped(index)
            )
            self._edit(edits.with_points(scene, view, data))
        elif view.plot.contains(at):
            label = in_key_order(scene.data, view.letters.words)[press.is_right]
            data = scene.data.with_point(edits.point_at(view, at), label)
            self._edit(edits.with_points(scene, view, data))

    def delete(self, panel: DataPanel, at: complex) -> None:
        if (view := self._editable(panel)) and (under := self._point_under(panel, at)):
            scene = self._bench.scene
            self._edit(edits.with_points(scene, view, scene.data.without_point(under[0])))

    def _edit(self, scene: Scene, undoable: bool = True) -> None:
        scene = scene.also_telling(Selection(ends=("verdict",)))
        self._bench.change(scene, is_edit=True, undoable=undoable, then=self._transport.last)

    def _pick(self, panel: DataPanel, index: int) -> None:
        run, frame = panel.run, self._frame(panel)
        done = math.floor(frame.time + 0.5)  # in mid-turn, branch from the nearer w
        if not run.rule.would_push(run.model, run.weights[done], index):
            row = int(run.model.data.rows[index])
            raise PlavizError(plain(panel.say("window.not_a_mistake", row=row)))
        self._bench.change(
            edits.with_pick(self._bench.scene, run, done, index),
            is_edit=True,
            then=partial(self._begin, done + 1),
        )

    def _begin(self, update: int) -> None:
        beat = min(self._transport.story.timeline.beats(update), default=Beat.MISTAKE)
        self._transport.glide_to(Moment(update, beat))

    def _hovered(self, panel: DataPanel) -> tuple[int, complex] | None:
        return None if self.at is None or self.is_dragging else self._point_under(panel, self.at)

    def annotations(self, panel: DataPanel) -> Layer:
        """The starting w's handles while editing, and a ring on a hovered or lagging point."""
        view, under = self._editable(panel), self._hovered(panel)
        handles = (
            edits.StartHandle.of(view, self._pivot).marks(view)
            if view and view.model.settings.is_plain
            else ()
        )
        ring = under[1] if under else None
        if view and self.is_dragging and self._bench.is_behind and self.at is not None:
            ring = view.plot.nearest(self.at)
        return handles if ring is None else (*handles, line(circle(ring, 17), "ink", 2))

    def reading(self, panel: DataPanel) -> Text:
        """The hovered point's numbers."""
        if (under := self._hovered(panel)) is None:
            return ()
        index, model, w = under[0], panel.run.model, self._frame(panel).w
        angle, words = model.angle(w, index), panel.letters.words
        return (words if panel.run.rule.takes_all else words.focused).say(
            "data.tooltip",
            row=int(model.data.rows[index]),
            score=number(model.score(w, index)),
            angle="–" if angle is None else degrees(angle),
        )
