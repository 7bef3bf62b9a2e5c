"""The player in a page. Pyodide runs it, and the page's own controls stand in for drawn ones."""

import math
import shlex
from pathlib import Path
from typing import Any

from plaviz import limits
from plaviz.data.settings import PATHS
from plaviz.errors import PlavizError
from plaviz.parser import Parser
from plaviz.picture.picture import Picture, all_prepared
from plaviz.picture.typeset import Metrics
from plaviz.play import settings
from plaviz.play.binder import Store
from plaviz.play.player import Player
from plaviz.scene.catalog import is_built_in
from plaviz.scene.file import GROUPS
from plaviz.scene.lecture import load_source
from plaviz.scene.look import ROOM
from plaviz.scene.write import as_toml
from plaviz.story.talk import Talk
from plaviz.story.text import plain
from plaviz.web import link, stops

FINGER = 1.8  # times a mouse's reach


class LivePlayer(Player):
    def __init__(self, talk: Talk, size: tuple[int, int], metrics: Metrics, store: Store) -> None:
        super().__init__(talk, store, patience=math.inf)
        self.layout, self._size, self._metrics = "wide", size, metrics
        self._drawn: tuple[object, Picture] | None = None

    @property
    def picture(self) -> Picture:
        story = self.bench.story
        key = (story, self.layout, story.solver.late_answers)
        if self._drawn is None or self._drawn[0] != key:
            if self.layout == "phone":
                self._drawn = key, Picture.for_phone(story, self._metrics)
            else:
                self._drawn = key, Picture.of_size(story, self._size, self._metrics)
        return self._drawn[1]

    def state(self) -> dict[str, Any]:
        """What the page's controls show."""
        story, transport, words = self.bench.story, self.transport, self.bench.story.words
        stop, contents = story.timeline.nearest(transport.moment.at(1)), self.navigator.contents()
        return stops.described(story, stop) | {
            "layout": self.layout,
            "theme": story.scene.look.theme,
            "lang": words.lang,
            "index": story.timeline.index(stop),
            "count": len(story.timeline),
            "part": contents.cursor,
            "parts": contents.titles,
            "isLecture": bool(self.binder.talk.lecture),
            "playing": transport.playing,
            "moving": transport.moving,
            "speed": transport.speed,
            "message": plain(self.message()),
            "hasNotice": bool(self.notice.text),
            "editing": self.pointer.editing,
            "drags": self.pointer.editing or any(panel.view.camera for panel in self.data_panels),
            "unsaved": self.binder.unsaved,
            "settings": [
                [row, *map(plain, settings.worded(story.scene, row, words))] for row in self._rows()
            ],
        }

    def _rows(self) -> list[str]:
        """A phone's width sets its size of type."""
        rows = settings.rows_for(self.bench.scene) if self.showing_settings else []
        return [row for row in rows if (row, self.layout) != ("text_scale", "phone")]

    def dismiss(self) -> None:
        if self.showing_settings:
            self.toggle_settings()
        else:
            super().dismiss()

    def advance(self, seconds: float) -> None:
        self.transport.advance(seconds)

    def toggle_play(self) -> None:
        """A page pauses on a stop, where a window would hold still in mid-turn."""
        self.transport.toggle_play()
        if not self.transport.playing:
            self.transport.go(self.transport.moment.at(1))

    def seek(self, index: int) -> None:
        timeline = self.bench.story.timeline
        self.transport.go(timeline[min(index, len(timeline) - 1)])

    def visit(self, place: str) -> None:
        self.transport.go(stops.linked(self.bench.story, place))

    def turn_to(self, part: int | None) -> None:
        """The number may come from an address."""
        if part is not None and part in range(len(self.navigator.contents().titles)):
            self.jump(part)

    def begin(self, is_editing: bool, has_touch: bool) -> None:
        self.editing_hint = "page.editing_by_touch" if has_touch else self.editing_hint
        if is_editing and not self.pointer.editing:
            self.act("toggle_edit")

    def arrange(self, layout: str) -> None:
        self.pointer.cancel()
        self.layout = layout

    def touch(self, x: float, y: float, is_right: bool, is_finger: bool) -> None:
        self.pointer.slack = FINGER if is_finger else 1.0
        self.press(complex(x, y), is_right)

    def lift(self, x: float, y: float, was_held: bool) -> None:
        """A finger has no right button, so a long press stands for it."""
        if was_held:
            self.pointer.hold()
        self.release(complex(x, y))

    def let_go(self) -> None:
        """The browser has taken the touch, to scroll."""
        self.pointer.cancel()
        self.move(None)

    def hover(self, x: float | None = None, y: float = 0.0) -> None:
        self.move(None if x is None else complex(x, y))

    def expect(self, files: list[tuple[str, int]]) -> None:
        """Refuse by their sizes, before they are read."""
        for name, size in files:
            limits.require(size, limits.FILE_BYTES, f"bytes in {name}", "use a sample")

    def open_files(self, files: list[tuple[str, int]], flags: str) -> None:
        """The scene or else the largest, with the others beside it. `flags` are the command's."""
        parser = Parser(prog="this page", add_help=False)
        for group in GROUPS:
            parser.add_options(group)
        try:
            options = parser.read(shlex.split(flags))
        except ValueError as error:
            raise PlavizError(str(error)) from None
        named = {options.get(key) for key in PATHS}
        name, _ = max(files, key=lambda file: (_is_scene(file[0]), file[0] not in named, file[1]))
        if not _is_scene(name):
            options = {key: getattr(self.bench.scene.look, key) for key in ROOM} | options
        self._open(f"./{name}" if is_built_in(name) else name, options)

    def _open(self, name: str, options: dict[str, Any]) -> None:
        talk = all_prepared(Talk.of(load_source(name, **options)))
        self.pointer.cancel()
        saved = self.binder.rebind(talk)
        self.binder.turn_to(0)
        self._arrive(saved)

    def open_link(self, scene: str, is_draft: bool) -> None:
        Path("shared.toml").write_bytes(link.unpacked(scene))
        self._open("shared.toml", {})
        if is_draft:
            self.bench.change(self.bench.scene, is_edit=True, undoable=False)

    def shared(self) -> str:
        """The scene in hand, for a link."""
        scene = link.packed(as_toml(self.bench.as_saved()))
        limits.require(len(scene), limits.LINK_CHARACTERS, "characters", "save it as a file")
        return scene


def _is_scene(name: str) -> bool:
    return name.lower().endswith(".toml")
