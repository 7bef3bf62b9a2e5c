"""A scene: everything needed to replay a demo."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from plaviz.data.dataset import Dataset
from plaviz.errors import OptionError, PlavizError
from plaviz.learn.settings import Training
from plaviz.scene.giving_way import giving_way
from plaviz.scene.look import Look
from plaviz.scene.selection import Selection
from plaviz.scene.telling import Telling


@dataclass(frozen=True, eq=False)
class Scene:
    name: str  # a stem for the files that are made from it
    data: Dataset
    training: Training
    look: Look
    redraw: Callable[[int], Dataset] | None = None  # for generated points: another draw, by number
    sources: tuple[Path, ...] = ()  # the files that it was read from
    raw: Dataset | None = None  # the points before they were standardized, if those are known
    telling: Telling = field(default_factory=Telling)
    origin: str = ""  # the file, or the part of a lecture, that it is written in

    @property
    def is_slide(self) -> bool:
        """A slide of text is a scene with no points, which shows its words instead."""
        return self.telling.text is not None

    @property
    def premise(self) -> object:
        """All that a note's facts may depend on: the run, and what is drawn of it."""
        look = self.look
        return self.data, self.training, look.compare, look.panels, look.scan, look.hide

    def with_notes_on(self, original: Scene | None) -> Self:
        """Tie its own notes to that scene. With None, they hold for no scene at hand."""
        premise = original.premise if original else ()
        notes = tuple(
            note if note.is_inherited else replace(note, premise=premise)
            for note in self.telling.notes
        )
        return replace(self, telling=replace(self.telling, notes=notes))

    def also_telling(self, more: Selection) -> Self:
        """What is done live must be seen, though the author chose other updates."""
        chosen = self.telling.updates
        return replace(self, telling=replace(self.telling, updates=chosen and chosen.joined(more)))

    @property
    def scans(self) -> bool:
        """Whether the story stops at every visit."""
        in_turn = self.training.has_visits and not self.training.chosen_rule.takes_all
        return self.look.scan and in_turn and not self.look.compare

    def standardized(self, on: bool) -> Self:
        """In other units, the starting w, the picks and the view mean nothing."""
        if not on and self.raw is None:
            raise OptionError("standardize", "cannot be turned off, as only scaled points are left")
        data, raw = (self.data.standardize(), self.data) if on else (self.raw, None)
        assert data is not None
        data.require_safe_scale(self.name)
        return replace(self.changed(w0=None, picks=(), view=None), data=data, raw=raw, redraw=None)

    def changed(self, **values: Any) -> Self:
        """Apply new settings. Old ones that can no longer hold give way to them."""
        yielding = giving_way(self.training, self.look, values, self.data.features)
        training = Training.among(self.training.chosen() | yielding | values)
        look = Look.among(self.look.chosen() | yielding | values)
        return replace(self, training=training, look=look)

    def variants(self) -> list[Self]:
        """One scene for each compared run, or just this one."""
        compare = self.look.compare
        if compare is None:
            return [self]
        single = replace(self, look=replace(self.look, compare=None, panels=None))
        if compare.name != "standardize":
            kept = {"max_updates": self.training.max_updates}
            return [single.changed(**kept | {compare.name: value}) for value in compare.values()]
        if self.data.standardized:
            raise OptionError(
                "compare", "needs the raw data to compare standardize; drop --standardize"
            )
        return [
            replace(single, data=self.data.standardize()) if on else single
            for on in compare.values()
        ]

    def require_not_source(self, path: Path) -> None:
        if path.exists() and any(each.exists() and path.samefile(each) for each in self.sources):
            raise PlavizError(f"cannot write {path}: the run is read from it; choose another name")
