"""Playing and editing a talk, apart from any controls. A window and a page each add their own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plaviz.errors import OptionError, PlavizError
from plaviz.picture.marks import Tile
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.picture import Picture
from plaviz.play import settings
from plaviz.play.binder import Binder, Store
from plaviz.play.keys import SETTING_ACTIONS
from plaviz.play.navigator import Navigator
from plaviz.play.notice import Notice
from plaviz.play.pointer import Pointer
from plaviz.play.transport import Transport
from plaviz.play.workbench import Workbench
from plaviz.scene.effect import idle_settings
from plaviz.scene.look import ROOM
from plaviz.story.talk import Talk
from plaviz.story.text import Text, verbatim

CLICK_PATIENCE = 0.05  # seconds for the last change to end, as a click needs the true picture


class Player(ABC):
    """Each action in the table of keys steps a setting, or is a method here or on the transport."""

    editing_hint = "window.editing"

    def __init__(self, talk: Talk, store: Store, patience: float) -> None:
        self.transport = Transport(talk.stories[0])
        self.binder = Binder(talk, self.transport, store, patience)
        self.pointer = Pointer(self.binder, self.transport)
        self.navigator = Navigator(self.binder, self.transport)
        self.transport.turn_page = self._turn_page
        self.binder.turn_to(0)
        self.notice, self.showing_settings = Notice(), False
        self._edit_if_empty()

    @property
    def bench(self) -> Workbench:
        return self.binder.bench

    @property
    @abstractmethod
    def picture(self) -> Picture:
        """That of the story in hand, as it is laid out now."""

    def picture_tiles(self) -> list[Tile]:
        picture, tiles = self.picture, []
        for each, tile in zip(picture.panels, picture.tiles(self.transport.moment), strict=True):
            notes = (self.pointer.annotations(each),) if isinstance(each, DataPanel) else ()
            tiles.append(Tile(tile.box, (*tile.layers, *notes)))
        return tiles

    @property
    def data_panels(self) -> list[DataPanel]:
        return [panel for panel in self.picture.panels if isinstance(panel, DataPanel)]

    def _data_panel_at(self, at: complex | None) -> DataPanel | None:
        panels = self.data_panels
        return next((panel for panel in panels if at is not None and panel.box.contains(at)), None)

    @property
    def is_working(self) -> bool:
        return self.bench.is_behind or self.binder.is_saving

    def message(self) -> Text:
        if self.notice.text:
            return self.notice.text
        if self.is_working and not self.pointer.is_dragging:
            return self.bench.story.words.say("window.working")
        if self.transport.waiting:
            return self.bench.story.words.say("window.waiting")
        return self._reading()

    def _reading(self) -> Text:
        panel = self._data_panel_at(self.pointer.at)
        return self.pointer.reading(panel) if panel else ()

    def _notify(self, key: str, **values: str) -> None:
        self.notice.show(self.bench.story.words.say(key, **values))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A refusal becomes a notice, and the class goes on."""
        try:
            yield
            if not self.pointer.is_dragging:
                self.binder.keep_edits()
        except PlavizError as error:
            self.notice.show(verbatim(str(error)))
        if self.bench.dropped_picks:
            self.bench.dropped_picks = False
            self._notify("window.picks_dropped")

    def act(self, action: str) -> None:
        self.pointer.cancel()
        if action in SETTING_ACTIONS:
            self.step_setting(SETTING_ACTIONS[action])
        else:
            with self._guarded():
                getattr(self if hasattr(self, action) else self.transport, action)()

    def press(self, at: complex, is_right: bool = False) -> None:
        with self._guarded():
            self.bench.poll(CLICK_PATIENCE)
            if (panel := self._data_panel_at(at)) and not self.bench.is_behind:
                self.pointer.press(panel, at, is_right)

    def move(self, at: complex | None) -> None:
        self.pointer.at = at
        with self._guarded():
            if at is not None:
                self.pointer.drag(at)

    def release(self, at: complex) -> None:
        with self._guarded():
            self.pointer.release(at)

    def step_setting(self, row: str, way: int = 1) -> None:
        scene = self.bench.scene
        with self._guarded():
            if row == "scene":
                self._arrive(self.navigator.step(way))
            elif scene.is_slide and row not in (*ROOM, "notation"):
                self._notify("window.slide")
            else:
                self.bench.change(settings.stepped(scene, row, way))
                # An idle setting is kept, as the next key may bring it into play.
                if reason := idle_settings(self.bench.scene).get(row):
                    raise OptionError(row, reason)

    def next_scene(self) -> None:
        self.step_setting("scene")

    def previous_scene(self) -> None:
        self.step_setting("scene", -1)

    def jump(self, index: int) -> None:
        with self._guarded():
            self._arrive(self.navigator.jump(index))

    def _turn_page(self, way: int) -> bool:
        if has_turned := self.navigator.turn_page(way):
            self._arrive(None)
        return has_turned

    def _arrive(self, saved: Path | None) -> None:
        if saved:
            self._notify("window.saved", path=str(saved))
        self._edit_if_empty()

    def _edit_if_empty(self) -> None:
        scene = self.bench.scene
        self.pointer.editing = not (len(scene.data) or scene.is_slide)

    def toggle_edit(self) -> None:
        story, pointer = self.bench.story, self.pointer
        if not pointer.editing and (story.scene.data.features != 2 or "data" not in story.panels):
            self._notify("window.two_features")
            return
        pointer.editing, self.notice.text = not pointer.editing, ()
        if pointer.editing:
            self.transport.last()
            self._notify(self.editing_hint)
        else:
            self.transport.first()

    def delete_point(self) -> None:
        panel = self._data_panel_at(at := self.pointer.at)
        if panel and at is not None and not self.bench.is_behind:
            self.pointer.delete(panel, at)

    def undo(self) -> None:
        if not self.bench.undo():
            self._notify("window.nothing_to_undo")

    def redo(self) -> None:
        if not self.bench.redo():
            self._notify("window.nothing_to_redo")

    def save(self) -> None:
        if path := self.binder.save_soon():
            self._notify("window.saved", path=str(path))

    def toggle_settings(self) -> None:
        self.showing_settings = not self.showing_settings

    def dismiss(self) -> None:
        self.notice.text = ()
        if self.pointer.editing:
            self.toggle_edit()
