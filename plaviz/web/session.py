"""What page/worker.js talks to: each request is a call on the player, and each reply a frame."""

import contextlib
import gc
import io
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from plaviz.errors import OptionError, PlavizError
from plaviz.parser import flag
from plaviz.scene.lecture import Lecture, load_source, scenes_in
from plaviz.scene.load import load
from plaviz.scene.scene import Scene
from plaviz.scene.write import as_toml, edited_name
from plaviz.story.story import Story
from plaviz.story.talk import Talk
from plaviz.story.verdict import verdict
from plaviz.web import link
from plaviz.web.book import Book
from plaviz.web.glyphs import StoredFont
from plaviz.web.live import LivePlayer
from plaviz.web.stops import roles

ON_DEMAND = ("scipy", "python_calamine")
BOOK_NUMBERS = 2_000_000  # then a new book is begun, so that memory stays flat
DRAFT_POINTS = 5_000  # with more, writing them out after each edit would hold the next one up


class Outbox:
    """The player's store. The page keeps the draft, and hands a saved file to its user."""

    def __init__(self) -> None:
        self.post: dict[str, Any] = {}
        self._kept: Scene | Lecture | None = None

    def keep(self, edited: Scene | Lecture | None, patience: float) -> None:
        if edited is not self._kept:
            parts = scenes_in(edited) if edited else ()
            is_small = sum(len(part.data) for part in parts) <= DRAFT_POINTS
            self._kept = edited
            self.post["draft"] = link.packed(as_toml(edited)) if edited and is_small else ""

    def save(self, edited: Scene | Lecture) -> Path:
        name = edited_name(edited)
        self.post["file"] = [name, as_toml(edited)]
        return Path(name)

    def discard(self) -> None:
        self.keep(None, 0)


class Session:
    def __init__(self, setup: str, measure: Callable[[str, str], float]) -> None:
        """`setup` is the JSON that bundle.py wrote. `measure` is the browser's, for other text."""
        values = json.loads(setup)
        self._font, self._outbox = StoredFont(values["glyphs"], measure), Outbox()
        self._book = Book(self._font.width, self._font.glyph)
        self._is_new_book, self._last_call = True, time.monotonic()
        size = tuple(values["size"])
        self.player = LivePlayer(_exported(values), size, self._font.width, self._outbox)

    def handle(self, request: str) -> str:
        name, *arguments = json.loads(request)
        player, now = self.player, time.monotonic()
        player.notice.age(now - self._last_call)
        self._last_call = now
        reply = self._call(getattr(self if hasattr(self, name) else player, name), arguments)
        reply |= self._frame()
        if player.bench.story.solver.lacks_scipy:
            reply.setdefault("needs", "scipy")
        post, self._outbox.post = self._outbox.post, {}
        return json.dumps(reply | post)

    def _call(self, method: Callable[..., Any], arguments: list[Any]) -> dict[str, Any]:
        """What plaviz would write to a terminal is told to the page."""
        try:
            with contextlib.redirect_stderr(io.StringIO()) as told:
                result = method(*arguments)
        except OptionError as error:
            return {"refusal": f"{flag(error.name)} {error.problem}"}
        except PlavizError as error:
            cause = error.__context__
            lacking = (cause.name or "").partition(".")[0] if isinstance(cause, ImportError) else ""
            return {"refusal": str(error)} | ({"needs": lacking} if lacking in ON_DEMAND else {})
        return {"result": result, "told": told.getvalue().replace("plaviz: ", "").strip()}

    def _frame(self) -> dict[str, Any]:
        if self._book.numbers > BOOK_NUMBERS:
            self._book, self._is_new_book = Book(self._font.width, self._font.glyph), True
        player = self.player
        tiles = self._book.enter(player.picture_tiles(), roles(player.picture))
        frame = {"state": player.state() | {"tiles": tiles}, "isNewBook": self._is_new_book}
        self._is_new_book = False
        return frame | {"news": self._book.news()}

    def admit(self, library: str) -> None:
        """The page has fetched it."""
        del sys.modules[library]
        if library == "scipy":
            import_module("scipy.optimize")  # which would use up the solver's time
            for bench in self.player.binder.benches:
                bench.story.solver.ask_again()


def start(setup: str, measure: Callable[[str, str], float]) -> Session:
    # Editing goes on while one of these is fetched, and must not import half of it.
    sys.modules |= dict.fromkeys(ON_DEMAND)  # type: ignore[arg-type]
    session = Session(setup, measure)
    # A first verdict on mixed classes imports more of NumPy, which no drag should wait for.
    verdict((mixed := Story(load("xor"))).runs[0], mixed.words)
    gc.freeze()  # or looking through all the modules for rubbish would hold a drag up
    return session


def _exported(values: dict[str, Any]) -> Talk:
    """A file forgets which notes are built in. Those hold only until their run is changed."""
    path = Path(f"{values['name']}.toml")
    path.write_text(values["scene"], "utf-8")
    source = load_source(path)
    scenes = []
    for scene, ties in zip(scenes_in(source), values["ties"], strict=True):
        notes = (
            replace(note, premise=scene.premise) if is_tied else note
            for note, is_tied in zip(scene.telling.notes, ties, strict=True)
        )
        scenes.append(replace(scene, telling=replace(scene.telling, notes=tuple(notes))))
    return Talk.of(
        replace(source, parts=tuple(scenes)) if isinstance(source, Lecture) else scenes[0]
    )
