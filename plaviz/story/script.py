"""Where in a run each of the author's notes belongs."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from plaviz.errors import OptionError, PlavizError, counted
from plaviz.scene.notes import VERDICT, Note
from plaviz.scene.scene import Scene
from plaviz.story.cue import NO_CUE, SILENCE, Cue
from plaviz.story.moment import BEATS_BY_NAME, UPDATE_BEATS, Beat, Moment
from plaviz.story.timeline import Timeline

# Before these beats, the rings would tell what is about to be said.
TOLD_BY_RINGS = (Beat.CHECK, Beat.MISTAKE, Beat.RESULT, Beat.VERDICT)


class Placed(NamedTuple):
    note: Note
    target: Moment  # the stop that it is about


class Script:
    """A note that has no place in this run is left out, and `faults` says why."""

    def __init__(self, scene: Scene, notes: list[Note], whole: Timeline, told: Timeline) -> None:
        """`told` has only the beats that the scene chooses."""
        self._is_slide, self._whole, self._told = scene.is_slide, whole, told
        self.faults: list[str] = []
        placed = []
        for note in notes:
            try:
                placed.append(Placed(note, self._target(note)))
            except PlavizError as error:
                if not note.is_inherited:
                    self.faults.append(f"note {note.number}: {error}")
        taken = {each.target for each in placed if not each.note.is_inherited}
        self.placed = [
            each for each in placed if not (each.note.is_inherited and each.target in taken)
        ]
        self.cues: dict[Moment, Cue] = {}
        self._needs: list[tuple[Placed, Moment]] = []  # each note, with each stop that it needs
        self._asides = Counter[Moment]()
        # What follows one stop must come before what leads up to the next.
        for each in sorted(self.placed, key=lambda each: (each.target.rank, each.note.after)):
            self._needs += ((each, stop) for stop in self._write(*each))

    def cue(self, moment: Moment) -> Cue:
        if not self.cues or moment.tempo:
            return NO_CUE
        return self.cues.get(moment.at(1), NO_CUE)

    def stops(self, timeline: Timeline, is_authors: bool) -> list[Moment]:
        """Those that the notes add to it. In the author's own choice, theirs are all told."""
        return [stop for each, stop in self._needs if self.is_told(each, timeline, is_authors)]

    @staticmethod
    def is_told(each: Placed, timeline: Timeline, is_authors: bool) -> bool:
        if each.note.is_inherited:
            return each.target in timeline
        return is_authors or bool(timeline.is_told[each.target.update])

    def _target(self, note: Note) -> Moment:
        whole = self._whole
        if self._is_slide:
            if (note.step, note.beat, note.check, note.hide) != (None,) * 4:
                raise PlavizError("a slide has no run, so leave out step, beat, check and hide")
            return whole[0]
        update = self._update(note)
        beats = whole.beats(update)
        if note.check or note.beat == "check":
            if (note.check or 1) > whole.checks[update] or note.beat not in (None, "check"):
                found = counted(int(whole.checks[update]), "check")
                advice = "give no other beat" if whole.checks.any() else "checks need scan = true"
                raise PlavizError(f"step {note.step} has {found} before it; {advice}")
            return Moment(update, Beat.CHECK, check=(note.check or 1) - 1)
        if note.beat is None:
            told = self._told.beats(update) or beats
            target = Moment(update, told[0 if update and note.ask and not note.after else -1])
        elif BEATS_BY_NAME.get(note.beat) in beats:
            target = Moment(update, BEATS_BY_NAME[note.beat])
        else:
            names = ", ".join(beat.name.lower() for beat in beats)
            raise OptionError("beat", f"cannot be {note.beat!r}; step {note.step} has {names}")
        if note.ask and not note.after and not whole.index(target):
            raise PlavizError("nothing comes before that stop to ask on; set after = true")
        return target

    def _update(self, note: Note) -> int:
        last, beat = self._whole.updates, BEATS_BY_NAME.get(note.beat or "")
        if note.step == VERDICT or (note.step is None and beat == Beat.VERDICT):
            return last + 1
        if note.step is None:
            if beat is None or beat in (Beat.CHECK, *UPDATE_BEATS):
                raise PlavizError('give step: an update from 1, 0 for the opening, or "verdict"')
            return 0
        if int(note.step) > last:
            raise PlavizError(
                f"there is no step {note.step}; the run has {counted(last, 'update')}"
            )
        return int(note.step)

    def _write(self, note: Note, target: Moment) -> Iterator[Moment]:
        """Add the note's cues, and yield their stops."""
        yield target
        said = Cue(note.say, (note.also,) if note.also else ())
        if self._is_slide and said.wording:
            yield self._aside(target, said)
        elif said.wording:
            old = self.cue(target)
            if old.say and said.say:
                self.faults.append(f"note {note.number}: that stop has a say already; use also")
            self.cues[target] = old._replace(say=said.say or old.say, also=old.also + said.also)
        if not note.ask:
            return
        is_after = note.after or self._is_slide
        anchor = target if is_after else self._before(target)
        usual = ("rings",) if target.beat in TOLD_BY_RINGS and not is_after else ()
        hide = usual if note.hide is None else tuple(each for each in note.hide if each != "none")
        yield self._aside(anchor, Cue(SILENCE, ask=note.ask, hide=hide))
        if not note.answer:
            return
        if is_after or self._is_asked_again(note, target):
            yield self._aside(
                anchor, Cue(SILENCE, answer=note.answer, hide=() if is_after else hide)
            )
        else:
            self.cues[target] = self.cue(target)._replace(answer=note.answer)

    def _is_asked_again(self, note: Note, target: Moment) -> bool:
        """Whether a later question comes before the same stop, which can answer only the last."""
        asked = [each for each, at in self.placed if at == target and each.ask and not each.after]
        return asked[-1] is not note

    def _before(self, target: Moment) -> Moment:
        """The picture on which a question about that stop is asked."""
        told = self._told.step(target, -1)
        is_earlier = told.update == target.update and told.rank < target.rank
        return told if is_earlier else self._whole.step(target, -1)

    def _aside(self, anchor: Moment, cue: Cue) -> Moment:
        self._asides[anchor] += 1
        stop = anchor._replace(aside=self._asides[anchor])
        self.cues[stop] = cue
        return stop
