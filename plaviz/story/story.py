"""A scene with its runs, ready to be asked for any moment."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from plaviz.errors import OptionError, PlavizError
from plaviz.learn.models import model_for
from plaviz.learn.rules.rule import Rule
from plaviz.learn.run import Run
from plaviz.learn.solver import Solver
from plaviz.learn.update import CONVERGED
from plaviz.scene.effect import require_possible
from plaviz.scene.look import NOTES
from plaviz.scene.notes import Note
from plaviz.scene.panels import shown_panels
from plaviz.scene.scene import Scene
from plaviz.story.frame import Frame, frame_at
from plaviz.story.moment import BEATS_BY_NAME, UPDATE_BEATS, Beat, Moment
from plaviz.story.narration import Narration
from plaviz.story.prose import reading_seconds
from plaviz.story.schedule import Schedule
from plaviz.story.script import Script
from plaviz.story.text import plain
from plaviz.story.timeline import Timeline
from plaviz.story.verdict import verdict
from plaviz.story.wording import Words, words_for


class Story:
    def __init__(self, scene: Scene, rule: Rule | None = None) -> None:
        """`rule` replaces the one that the scene names."""
        require_possible(scene)
        self.scene, self.solver = scene, Solver()
        self.variants = {
            Run(model_for(each.data, each.training), rule, self.solver): each
            for each in scene.variants()
        }
        self.runs = list(self.variants)
        self.updates = max(map(len, self.runs))
        self.verdict = Moment(self.updates + 1, Beat.VERDICT)
        self._require_visits()

    def retold(self, scene: Scene) -> Story:
        """The story of a changed scene, without training again if only its look differs."""
        old = self.scene
        if (scene.data, scene.training, scene.look.compare) != (
            old.data,
            old.training,
            old.look.compare,
        ):
            self.require_built_in_trainer()
            return Story(scene)
        require_possible(scene)
        story = copy(self)
        story.scene = scene
        story.variants = {
            run: replace(scene, data=old.data, training=old.training)
            for run, old in self.variants.items()
        }
        for name in ("panels", "narrations", "whole", "script", "timeline", "schedule"):
            vars(story).pop(name, None)
        story._require_visits()
        return story

    @property
    def is_repeatable(self) -> bool:
        return self.runs[0].rule.is_repeatable

    def require_built_in_trainer(self) -> None:
        if not self.is_repeatable:
            raise PlavizError(plain(self.words.say("window.own_trainer")))

    def _require_visits(self) -> None:
        reason = "needs the order of the visits, which your own trainer does not tell"
        if not self.is_repeatable and self.scene.look.scan:
            raise OptionError("scan", f"{reason}; turn it off")
        if not self.is_repeatable and (names := {"code", "passes"} & set(self.panels)):
            raise OptionError("panels", f"cannot include {min(names)}: it {reason}")

    @cached_property
    def panels(self) -> tuple[str, ...]:
        return shown_panels(self.scene)

    @cached_property
    def narrations(self) -> dict[Run, Narration]:
        # Each run has its own points and training, but all share the one look.
        return {
            run: Narration(run, replace(each, look=self.scene.look), self.panels)
            for run, each in self.variants.items()
        }

    @cached_property
    def whole(self) -> Timeline:
        """Every stop of the run, whatever the author chooses to tell."""
        if self.scene.is_slide:
            return Timeline(0).with_updates([0], adjoin=False)
        build_up = {beat for each in self.narrations.values() for beat in each.build_up}
        checks = self.runs[0].visits.checks if self.scene.scans else None
        moves = "proof" in self.panels or any(run.ending != CONVERGED for run in self.runs)
        moves |= "space" in self.panels and self.scene.training.is_mapped
        return Timeline(self.updates, sorted(build_up), checks, moves)

    @property
    def _chosen_beats(self) -> Timeline:
        beats = [BEATS_BY_NAME.get(name) for name in self.scene.telling.beats or ()]
        chosen = self.whole.with_beats(list(filter(None, beats))) if beats else self.whole
        return chosen if len(chosen.update_beats) or chosen.checks.any() else self.whole

    @cached_property
    def script(self) -> Script:
        notes = [note for note in self._true_notes() if not (note.skip or self._is_hushed)]
        return Script(self.scene, notes, self.whole, self._chosen_beats)

    @property
    def _is_hushed(self) -> bool:
        return bool(self.scene.look.hidden & {NOTES, "caption"})

    def _true_notes(self) -> list[Note]:
        premises = (None, self.scene.premise) if self.is_repeatable else (None,)
        return [note for note in self.scene.telling.notes if note.premise in premises]

    @cached_property
    def timeline(self) -> Timeline:
        """The stops that are told."""
        timeline, chosen = self._chosen_beats, self.scene.telling.updates
        if chosen:
            timeline = timeline.with_updates(chosen.within(self.updates).numbers(self.updates))
        return timeline.with_stops(self.script.stops(timeline, is_authors=True))

    def excerpt(self, numbers: Sequence[int]) -> Timeline:
        """The stops of these updates, in place of the author's choice."""
        timeline = self._chosen_beats.with_updates(numbers)
        return timeline.with_stops(self.script.stops(timeline, is_authors=False))

    @cached_property
    def schedule(self) -> Schedule:
        return self.scheduled(self.timeline)

    def scheduled(self, timeline: Timeline, lead_in: Moment | None = None) -> Schedule:
        words, text = self.words, self.scene.telling.text
        reading = {stop: cue.seconds(words) for stop, cue in self.script.cues.items()}
        reading |= {timeline[0]: reading_seconds(text, words)} if text else {}
        return Schedule(timeline, self.scene.look.pace, reading, lead_in)

    def rehearse(self) -> None:
        """Set the solver to work on the verdict ahead of time, so that it is there when due."""
        for run in self.runs:
            verdict(run, self.words)

    def frame(self, run: Run, moment: Moment) -> Frame:
        frame, cue = frame_at(run, moment), self.script.cue(moment)
        return replace(frame, cue=cue) if cue.wording else frame

    def require_whole_script(self) -> None:
        """All that the author has written must have a place in the run."""
        told, known = self.scene.telling, self._beat_names
        if told.updates:
            told.updates.require_within(self.updates)
        for name in told.beats or ():
            if name not in known:
                raise OptionError("beats", f"cannot include {name!r}; use {', '.join(known)}")
        if told.beats == ("verdict",):
            raise OptionError("beats", 'leaves nothing out; write updates = "verdict"')
        if told.notes and self.script.faults:
            raise PlavizError(self.script.faults[0])

    @property
    def _beat_names(self) -> list[str]:
        checks = [Beat.CHECK] if self.whole.checks.any() else []
        beats = (*self.whole.opening_beats, *checks, *UPDATE_BEATS, Beat.VERDICT)
        return [beat.name.lower() for beat in beats]

    def as_saved(self) -> Scene:
        """The scene, such that its file opens and tells the same, however it has been changed."""
        told, script = self.scene.telling, self.script
        said = [each.note for each in script.placed if script.is_told(each, self.timeline, True)]
        notes = (
            note
            if self._is_hushed or any(note is each for each in said)
            else replace(note, skip=True)
            for note in self._true_notes()
        )
        told = replace(
            told,
            notes=tuple(note for note in notes if not (note.skip and note.is_inherited)),
            updates=told.updates and told.updates.within(self.updates),
            beats=tuple(name for name in told.beats or () if name in self._beat_names) or None,
        )
        return replace(self.scene, telling=told)

    @property
    def words(self) -> Words:
        return words_for(self.scene)
