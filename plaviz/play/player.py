"""What the window shows and does, apart from any toolkit."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from plaviz.errand import Errand
from plaviz.errors import OptionError, PlavizError, tell
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import Lettering
from plaviz.picture.marks import Tile
from plaviz.picture.panels.data import DataPanel
from plaviz.picture.typeset import Metrics
from plaviz.play import settings
from plaviz.play.arrangement import Arrangement
from plaviz.play.binder import Binder, Store
from plaviz.play.contents import MOVES, Contents
from plaviz.play.help import help_tile
from plaviz.play.keys import SETTING_ACTIONS
from plaviz.play.navigator import Navigator
from plaviz.play.notice import Notice
from plaviz.play.pointer import Pointer
from plaviz.play.rereader import Rereader
from plaviz.play.transport import Transport
from plaviz.play.workbench import Workbench
from plaviz.scene.effect import idle_settings
from plaviz.scene.look import ROOM
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.story.text import Text, verbatim
from plaviz.story.verdict import verdict


class Player:
    """Each action in the table of keys steps a setting, or is a method here or on the transport."""

    def __init__(
        self,
        told: Talk | Story,
        box: Box,
        metrics: Metrics,
        store: Store,
        patience: float = math.inf,
    ) -> None:
        """Work that takes more than `patience` seconds is taken up later, by `catch_up`."""
        talk = Talk.around(told)
        self.transport = Transport(talk.stories[0])
        self.binder = Binder(talk, self.transport, store, patience)
        self.pointer = Pointer(self.binder, self.transport)
        self._navigator = Navigator(self.binder, self.transport)
        self.transport.turn_page = self._turn_page
        self.binder.turn_to(0)
        self.contents: Contents | None = None  # while the list is open
        self._rereader = Rereader(metrics)
        self.box, self._metrics = box, metrics
        self.showing_help = self.showing_settings = False
        self.notice, self._scrubbing = Notice(), False
        self._arranged: tuple[object, Arrangement] | None = None
        self._rehearsed: tuple[Story, int] | None = None
        # A window replaces these two.
        self.full_screen: Callable[[], None] = lambda: None
        self.quit: Callable[[], None] = lambda: None
        self._edit_if_empty()

    @property
    def bench(self) -> Workbench:
        return self.binder.bench

    @property
    def arrangement(self) -> Arrangement:
        story = self.bench.story
        key = (story, self.box, self.showing_settings, story.solver.late_answers)
        if self._arranged is None or self._arranged[0] != key:
            binder = self.binder
            part = f"{binder.index + 1} / {len(binder.benches)}" if binder.talk.lecture else ""
            made = Arrangement(story, self.box, self._metrics, self.showing_settings, part)
            self._arranged = key, made
        return self._arranged[1]

    def tiles(self) -> list[Tile]:
        arranged = self.arrangement
        letters, picture, menu = arranged.letters, arranged.picture, arranged.menu
        modes = {
            "toggle_edit": self.pointer.editing,
            "toggle_settings": self.showing_settings,
            "toggle_help": self.showing_help,
            "toggle_list": bool(self.contents),
        }
        lit = tuple(name for name, on in modes.items() if on)
        tiles = [arranged.bar.tile(self.transport, lit, self._message(letters))]
        if self.showing_help:
            return [*tiles, help_tile(arranged.above_the_bar, letters)]
        if self.contents:
            return [*tiles, self.contents.tile(arranged.above_the_bar, letters)]
        for each, tile in zip(picture.panels, picture.tiles(self.transport.moment), strict=True):
            notes = (self.pointer.annotations(each),) if isinstance(each, DataPanel) else ()
            tiles.append(Tile(tile.box, (*tile.layers, *notes)))
        return [*tiles, menu.tile] if menu else tiles

    def _message(self, letters: Lettering) -> Text:
        if self.notice.text:
            return self.notice.text
        if self.bench.is_behind or self.transport.waiting:
            return letters.say("window.working" if self.bench.is_behind else "window.waiting")
        is_covered = self.showing_help or self.contents
        panel = None if is_covered else self.arrangement.data_panel_at(self.pointer.at)
        return self.pointer.reading(panel) if panel else ()

    def rehearse(self) -> None:
        """Set the solver to work on the verdict ahead of time, so that it is there when due."""
        story = self.bench.story
        if self._rehearsed is None:
            Errand(partial(import_module, "scipy.optimize"))  # any edit may call for it
        if (story, story.solver.late_answers) != self._rehearsed:
            self._rehearsed = story, story.solver.late_answers
            for run in story.runs:
                verdict(run, story.words)

    def catch_up(self) -> bool:
        """Take up work that has ended in the background, and say whether the picture changes."""
        before = self.bench.is_behind, self.notice.text, self.binder.talk
        with self._guarded():
            self.bench.poll()
        self._take_up_rereading()
        after = self.bench.is_behind, self.notice.text, self.binder.talk
        return self.bench.story.solver.collect() or before != after

    def reread(self) -> None:
        self._rereader.begin(self.binder.talk)

    def _take_up_rereading(self) -> None:
        try:
            if (talk := self._rereader.collect()) is None:
                return
            saved = self.binder.rebind(talk)
        except PlavizError as error:
            self.notice.show(verbatim(str(error)), math.inf)  # until the file is mended
            tell(str(error))
            return
        self.pointer.cancel()
        self.contents = None
        self._edit_if_empty()
        self._notify("window.reloaded_saved" if saved else "window.reloaded", path=str(saved))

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
        self.showing_help &= action in ("toggle_help", "dismiss", "full_screen")
        if action not in (*MOVES, "choose", "toggle_list", "dismiss", "full_screen"):
            self.contents = None
        with self._guarded():
            if self.contents and action in MOVES:
                self.contents.move(action)
            elif action in SETTING_ACTIONS:
                self._step_setting(SETTING_ACTIONS[action])
            else:
                getattr(self if hasattr(self, action) else self.transport, action)()

    def press(self, at: complex, is_right: bool = False) -> None:
        bar, menu = self.arrangement.bar, self.arrangement.menu
        action = bar.action_at(at)
        self._scrubbing = action == "seek"
        with self._guarded():
            if self._scrubbing:
                self.showing_help, self.contents = False, None
                self.transport.seek(bar.share_at(at))
            elif action or self.showing_help:
                self.act(action or "toggle_help")
            elif self.contents:
                self._jump(self.contents.entry_at(self.arrangement.above_the_bar, at))
            elif menu and (choice := menu.choice_at(at)):
                self._step_setting(*choice)
            elif (panel := self.arrangement.data_panel_at(at)) and not self.bench.is_behind:
                self.pointer.press(panel, at, is_right)

    def move(self, at: complex | None) -> None:
        self.pointer.at = at
        with self._guarded():
            if at is not None and self._scrubbing:
                self.transport.seek(self.arrangement.bar.share_at(at))
            elif at is not None:
                self.pointer.drag(at)

    def release(self, at: complex) -> None:
        if self._scrubbing:
            self.move(at)
        self._scrubbing = False
        with self._guarded():
            self.pointer.release(at)

    def _step_setting(self, row: str, way: int = 1) -> None:
        scene = self.bench.scene
        if row == "scene":
            self._arrive(self._navigator.step(way))
        elif scene.is_slide and row not in (*ROOM, "notation"):
            self._notify("window.slide")
        else:
            self.bench.change(settings.stepped(scene, row, way))
            if reason := idle_settings(self.bench.scene).get(row):
                raise OptionError(row, reason)  # it is kept, as the next key may bring it into play

    def next_scene(self) -> None:
        self._step_setting("scene")

    def previous_scene(self) -> None:
        self._step_setting("scene", -1)

    def toggle_list(self) -> None:
        self.contents = None if self.contents else self._navigator.contents()
        self.transport.go(self.transport.moment)

    def choose(self) -> None:
        self._jump(self.contents.cursor if self.contents else None)

    def _jump(self, index: int | None) -> None:
        self.contents = None
        if index is not None:
            self._arrive(self._navigator.jump(index))

    def _turn_page(self, way: int) -> bool:
        if has_turned := self._navigator.turn_page(way):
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
            self._notify("window.editing")
        else:
            self.transport.first()

    def delete_point(self) -> None:
        panel = self.arrangement.data_panel_at(at := self.pointer.at)
        if panel and at is not None and not self.bench.is_behind:
            self.pointer.delete(panel, at)

    def undo(self) -> None:
        if not self.bench.undo():
            self._notify("window.nothing_to_undo")

    def redo(self) -> None:
        if not self.bench.redo():
            self._notify("window.nothing_to_redo")

    def save(self) -> None:
        self._notify("window.saved", path=str(self.binder.save()))

    def toggle_help(self) -> None:
        self.showing_help = not self.showing_help
        self.transport.go(self.transport.moment)

    def toggle_settings(self) -> None:
        self.showing_settings = not self.showing_settings

    def dismiss(self) -> None:
        self.notice.text = ()
        if self.showing_help or self.showing_settings or self.contents:
            self.showing_help, self.showing_settings, self.contents = False, False, None
        elif self.pointer.editing:
            self.toggle_edit()
