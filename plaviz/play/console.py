"""The player with its controls drawn around the picture, as a window shows it."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from plaviz.errand import Errand
from plaviz.errors import PlavizError, tell
from plaviz.learn.hulls import nearest_mix
from plaviz.picture.faces import FACES
from plaviz.picture.geometry import Box
from plaviz.picture.marks import Tile
from plaviz.picture.picture import Picture
from plaviz.picture.typeset import Metrics
from plaviz.play.arrangement import Arrangement
from plaviz.play.binder import Store
from plaviz.play.contents import MOVES, Contents
from plaviz.play.help import help_tile
from plaviz.play.player import Player
from plaviz.play.rereader import Rereader
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.story.text import FORMULA, Text, verbatim


class Console(Player):
    def __init__(
        self,
        told: Talk | Story,
        box: Box,
        metrics: Metrics,
        store: Store,
        patience: float = math.inf,
    ) -> None:
        """Work that takes more than `patience` seconds is taken up later, by `catch_up`."""
        super().__init__(Talk.around(told), store, patience)
        self.contents: Contents | None = None  # while the list is open
        self._rereader = Rereader(metrics)
        self.box, self._metrics = box, metrics
        self.showing_help = self._scrubbing = False
        self._arranged: tuple[object, Arrangement] | None = None
        self._rehearsed: tuple[Story, int] | None = None
        # A window replaces these two.
        self.full_screen: Callable[[], None] = lambda: None
        self.quit: Callable[[], None] = lambda: None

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

    @property
    def picture(self) -> Picture:
        return self.arrangement.picture

    def tiles(self) -> list[Tile]:
        arranged = self.arrangement
        letters, menu = arranged.letters, arranged.menu
        modes = {
            "toggle_edit": self.pointer.editing,
            "toggle_settings": self.showing_settings,
            "toggle_help": self.showing_help,
            "toggle_list": bool(self.contents),
        }
        lit = tuple(name for name, on in modes.items() if on)
        tiles = [arranged.bar.tile(self.transport, lit, self.message())]
        if self.showing_help:
            return [*tiles, help_tile(arranged.above_the_bar, letters)]
        if self.contents:
            return [*tiles, self.contents.tile(arranged.above_the_bar, letters)]
        return [*tiles, *self.picture_tiles(), *([menu.tile] if menu else [])]

    def _reading(self) -> Text:
        return () if self.showing_help or self.contents else super()._reading()

    def rehearse(self) -> None:
        """Do in an idle moment what would otherwise hold up a frame."""
        story = self.bench.story
        if self._rehearsed is None:
            Errand(partial(nearest_mix, np.eye(2)))  # it loads SciPy, which any edit may call for
            for face in FACES.keys() - {FORMULA}:  # a font's first use would cost a frame
                self._metrics("x", face, story.words.lang)
        if (story, story.solver.late_answers) != self._rehearsed:
            self._rehearsed = story, story.solver.late_answers
            story.rehearse()

    def catch_up(self) -> bool:
        """Take up work that has ended in the background, and say whether the picture changes."""
        before = self.is_working, self.bench.story, self.notice.text, self.binder.talk
        with self._guarded():
            self.bench.poll()
            if self.binder.is_saving:
                self.save()
        self._take_up_rereading()
        after = self.is_working, self.bench.story, self.notice.text, self.binder.talk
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

    def act(self, action: str) -> None:
        self.showing_help &= action in ("toggle_help", "dismiss", "full_screen")
        if action not in (*MOVES, "choose", "toggle_list", "dismiss", "full_screen"):
            self.contents = None
        if self.contents and action in MOVES:
            self.contents.move(action)
        else:
            super().act(action)

    def press(self, at: complex, is_right: bool = False) -> None:
        bar, menu = self.arrangement.bar, self.arrangement.menu
        action = bar.action_at(at)
        self._scrubbing = action == "seek"
        if self._scrubbing:
            self.showing_help, self.contents = False, None
            self.transport.seek(bar.share_at(at))
        elif action or self.showing_help:
            self.act(action or "toggle_help")
        elif self.contents:
            self._choose(self.contents.entry_at(self.arrangement.above_the_bar, at))
        elif menu and (choice := menu.choice_at(at)):
            self.step_setting(*choice)
        else:
            super().press(at, is_right)

    def move(self, at: complex | None) -> None:
        super().move(at)
        if at is not None and self._scrubbing:
            self.transport.seek(self.arrangement.bar.share_at(at))

    def release(self, at: complex) -> None:
        if self._scrubbing:
            self.move(at)
        self._scrubbing = False
        super().release(at)

    def toggle_list(self) -> None:
        self.contents = None if self.contents else self.navigator.contents()
        self.transport.go(self.transport.moment)

    def choose(self) -> None:
        self._choose(self.contents.cursor if self.contents else None)

    def _choose(self, index: int | None) -> None:
        self.contents = None
        if index is not None:
            self.jump(index)

    def toggle_help(self) -> None:
        self.showing_help = not self.showing_help
        self.transport.go(self.transport.moment)

    def dismiss(self) -> None:
        if self.showing_help or self.showing_settings or self.contents:
            self.notice.text = ()
            self.showing_help, self.showing_settings, self.contents = False, False, None
        else:
            super().dismiss()
