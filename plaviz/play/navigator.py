"""Going from one part of a lecture, or one built-in scene, to another."""

from pathlib import Path

from plaviz.play.binder import Binder
from plaviz.play.contents import Contents
from plaviz.play.transport import Transport
from plaviz.scene.catalog import built_in, title_of
from plaviz.scene.load import load
from plaviz.scene.look import ROOM
from plaviz.story.text import verbatim


class Navigator:
    def __init__(self, binder: Binder, transport: Transport) -> None:
        self._binder, self._transport = binder, transport

    @property
    def _place(self) -> int | None:
        """None in a scene of the user's own."""
        binder, names = self._binder, list(built_in())
        if binder.talk.lecture:
            return binder.index
        return names.index(binder.bench.scene.name) if binder.bench.scene.name in names else None

    def contents(self) -> Contents:
        binder = self._binder
        words = binder.bench.story.words
        if not binder.talk.lecture:
            titles = [words.title(title_of(name)) for name in built_in()]
            return Contents(words.say("window.scenes"), titles, self._place or 0)
        cover = binder.talk.cover
        title = cover.telling.terms(words.lang).get(cover.look.title or "", cover.look.title)
        heading = verbatim(title) if title else words.say("window.parts")
        return Contents(heading, binder.titles(), binder.index)

    def step(self, way: int) -> Path | None:
        """The scenes go round, and a lecture has two ends."""
        place = self._place
        if self._binder.talk.lecture:
            wanted = self._binder.index + way
            return self.jump(max(wanted, 0)) if wanted < len(self._binder.benches) else None
        return self.jump(0 if place is None else (place + way) % len(built_in()))

    def jump(self, index: int) -> Path | None:
        """Go to the start of that one, and say where unsaved edits were put."""
        binder = self._binder
        if binder.talk.lecture:
            binder.turn_to(index)
            return None
        room = {name: getattr(binder.bench.scene.look, name) for name in ROOM}
        scene = load(list(built_in())[index], **room)
        saved = binder.save() if binder.unsaved else None
        binder.bench.open(scene, then=self._transport.first)
        return saved

    def turn_page(self, way: int) -> bool:
        """Step off the end of a part and onto the next, if there is one."""
        binder = self._binder
        if not 0 <= binder.index + way < len(binder.benches):
            return False
        binder.turn_to(binder.index + way)
        if way < 0:
            self._transport.go(binder.bench.story.timeline[-1])
        return True
