"""The visits that change nothing, and the clean pass that ends a run."""

import numpy as np

from plaviz.learn.run import Run
from plaviz.learn.visits import Visit
from plaviz.story import formulas
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.numerals import number
from plaviz.story.text import Text, joined
from plaviz.story.wording import Words


def check(frame: Frame, words: Words) -> Caption:
    run, visit = frame.run, frame.visit
    assert visit
    if frame.tempo != Tempo.TOLD:
        return Caption(words.say("check.hurried"), words.say("check.hurried_detail"))
    kind = "correct" if run.rule.hunts_mistakes else "no_push"
    facts = words.say(
        "check.facts",
        y=words.notation.label(run.model.y[visit.index]),
        score=formulas.scored(frame.score, frame.w, words),
        lead=number(frame.score),
    )
    tie = plain.tie_rule(frame, words) if frame.score == 0 else ()
    return Caption(
        words.say(f"check.{kind}", row=int(run.model.data.rows[visit.index])),
        joined([text for text in (facts, tie, _end_of_pass(run, visit, words)) if text], " "),
    )


def _end_of_pass(run: Run, visit: Visit, words: Words) -> Text:
    """What the pass came to, if this check is its last visit."""
    if visit.place < len(run.model) - 1:
        return ()
    if not run.settings.in_passes:
        return words.say("check.clean_search")
    updates = int(np.count_nonzero(run.visits.laps == visit.lap))
    return words.say("check.pass" if updates else "check.clean_pass", lap=visit.lap, n=updates)


def verdict(frame: Frame, words: Words) -> Caption | None:
    run = frame.run
    is_clean = run.ends_plainly and run.visits.checks[-1] >= len(run.model)
    if not (is_clean and run.settings.in_passes):
        return None
    return remark(words.say("check.stops", lap=run.epochs or 0))


NARRATOR = Narrator(lambda scene, _: scene.scans, {"check": check, "verdict": verdict})
