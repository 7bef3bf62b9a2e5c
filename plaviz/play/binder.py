"""All that the window holds: a workbench for each part, saved and read again as one."""

from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from plaviz.errand import Errand, end_errands
from plaviz.play.transport import Transport
from plaviz.play.workbench import Workbench
from plaviz.scene.lecture import Lecture
from plaviz.scene.look import ROOM
from plaviz.scene.scene import Scene
from plaviz.scene.write import as_toml
from plaviz.story.talk import Talk

CLOSING_PATIENCE = 2.0  # seconds for a last change to be refused, as its file would not open


class Store(Protocol):
    """Where edits are kept."""

    def keep(self, edited: Scene | Lecture | None, patience: float) -> None:
        """Hold this in case of a crash, or nothing for None. It may lag behind."""

    def save(self, edited: Scene | Lecture) -> Path:
        """Keep it for good, and say where."""

    def discard(self) -> None:
        """Drop whatever is held but was not saved."""


class Binder:
    def __init__(self, talk: Talk, transport: Transport, store: Store, patience: float) -> None:
        self._transport, self._store, self._patience = transport, store, patience
        self.index = 0
        self._room: dict[str, Any] = {}  # changed live, and so for every part
        self._kept: tuple[list[Scene], Scene | Lecture | None] = [], None
        self.is_saving = False
        self._wording: Errand[str] | None = None  # of a file that is to be saved
        self._bind(talk)

    def _bind(self, talk: Talk) -> None:
        self.talk, retell = talk, self._transport.retell
        self._saved_as: Path | None = None
        self.benches = [Workbench(story, retell, self._patience) for story in talk.stories]

    @property
    def bench(self) -> Workbench:
        return self.benches[self.index]

    @property
    def unsaved(self) -> bool:
        return self.is_saving or any(bench.unsaved for bench in self.benches)

    def titles(self) -> list[str]:
        return [bench.story.words.heading(bench.scene) for bench in self.benches]

    def turn_to(self, index: int) -> None:
        self._note_the_room()
        self.index = index
        self._transport.open(self.bench.story, has_sequel=index + 1 < len(self.benches))
        self._furnish()

    def _note_the_room(self) -> None:
        now, written = self.bench.scene.look, self.talk.stories[self.index].scene.look
        for name in ROOM:
            if name in self._room or getattr(now, name) != getattr(written, name):
                self._room[name] = getattr(now, name)

    def _furnish(self) -> None:
        scene = self.bench.scene
        if any(getattr(scene.look, name) != value for name, value in self._room.items()):
            self.bench.change(scene.changed(**self._room), undoable=False)

    def rebind(self, talk: Talk) -> Path | None:
        """Take up a new reading of the file at the same place. Say where any edits were put."""
        saved = self.save() if self.unsaved else self._saved_as
        self._note_the_room()
        old = self.talk.stories[self.index].scene.look
        self.index = _same_part(self.talk, talk, self.index)
        new = talk.stories[self.index].scene.look
        self._room = {k: v for k, v in self._room.items() if getattr(old, k) == getattr(new, k)}
        for bench in self.benches:
            bench.release()
        self._bind(talk)
        self._transport.has_sequel = self.index + 1 < len(self.benches)
        self._transport.retell(self.bench.story)
        self._furnish()
        return saved

    def _whole(self) -> Scene | Lecture:
        self._note_the_room()
        return self.talk.joined([bench.as_saved().changed(**self._room) for bench in self.benches])

    def keep_edits(self) -> None:
        scenes = [bench.scene for bench in self.benches]
        if not (any(bench.unsaved for bench in self.benches) and self.bench.can_be_saved):
            self._kept = [], None
        elif scenes != self._kept[0] and not any(each.is_slow_to_save for each in self.benches):
            self._kept = scenes, self._whole()
        self._store.keep(self._kept[1], self._patience)

    def save_soon(self) -> Path | None:
        """Many points take time to write out. Until they are ready, call this again."""
        self.is_saving = any(bench.is_training for bench in self.benches)
        if self.is_saving:  # the change may yet be refused, and its file would then not open
            return None
        patience = 0 if self._wording else self._patience
        self._wording = self._wording or Errand(partial(as_toml, self._whole()))
        self.is_saving = True
        return self.save() if self._wording.ends_within(patience) else None

    def save(self) -> Path:
        self.is_saving, self._wording = False, None
        path = self._saved_as = self._store.save(self._whole())
        for bench in self.benches:
            bench.mark_saved()
        return path

    def close(self) -> None:
        try:
            if self.unsaved:
                self.bench.wait(CLOSING_PATIENCE)
                self.save()
        finally:
            end_errands()
            for bench in self.benches:
                bench.release()
        self._store.discard()


def _same_part(old: Talk, new: Talk, index: int) -> int:
    """Parts may have been added or removed before it, or its own title rewritten."""
    before, after = ([story.scene.look.title for story in each.stories] for each in (old, new))
    if before[index] in after and before.count(before[index]) == after.count(before[index]) == 1:
        return after.index(before[index])
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    _, start, _, first, _ = next(block for block in blocks if block[1] <= index < block[2])
    return min(first + index - start, len(after) - 1)
