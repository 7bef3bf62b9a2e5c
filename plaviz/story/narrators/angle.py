"""Why the update helps: the angle between w and x."""

from plaviz.scene.panels import shows_sum
from plaviz.story import formulas, sums
from plaviz.story.frame import Frame
from plaviz.story.narrators import boundary, plain
from plaviz.story.narrators.narrator import Caption, Narrator, Teller
from plaviz.story.numerals import degrees
from plaviz.story.step import Step
from plaviz.story.text import Text, joined
from plaviz.story.wording import Words

SLIVER = 3.0  # degrees; arrows this near to one line look like one


def angle(frame: Frame, words: Words) -> Caption:
    step, words = frame.update, words.focused
    side, size = step.side, step.angle_old
    if size is None:
        zero = "x_zero" if not step.focus.length else "w_zero"
        return Caption(words.say(f"angle.{zero}"), words.say(f"angle.{zero}_detail"))
    case = "already" if step.y * step.score_old > 0 else "right" if step.score_old == 0 else "wrong"
    headline = words.say(f"angle.{case}_{side}", angle=degrees(size))
    feature = step.run.worst_scaled
    if size in (0, 180):
        return Caption(headline, words.say("angle.parallel"))
    if feature is not None and min(size, 180 - size) < SLIVER:
        name = formulas.feature_names(step.run.model.data, words)[feature]
        remedy = formulas.standardizing(step.run, words)
        return Caption(headline, words.say("angle.badly_scaled", name=name, remedy=remedy))
    return Caption(headline, words.say(f"angle.{'back' if step.pulls_back else 'why'}_{side}"))


def add(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if step.factor is None or not step.moves:
        return None
    headline = f"add.back_{step.side}" if step.pulls_back else f"add.{step.side}"
    return Caption(words.say(headline, push=sums.push(step, words)), sums.update_sum(step, words))


def turning(step: Step, words: Words) -> Text:
    old, new = step.angle_old, step.angle_new
    if not step.moves:
        headline = "stays"
    elif not step.focus.in_plane(step.w_new):
        headline = "vanishes"
    elif not step.focus.in_plane(step.w_old):
        headline = "appears"
    elif old is None or new is None or abs(new - old) < 1e-9:
        headline = "stretches"
    elif old in (0, 180) and new in (0, 180):
        headline = "flips"
    else:
        headline = "toward" if new < old else "away"
    return words.focused.say(f"turn.{headline}")


def turn(frame: Frame, words: Words) -> Caption:
    return Caption(turning(frame.update, words), boundary.motion(frame.update, words))


def result(frame: Frame, words: Words) -> Caption | None:
    step = frame.update
    if step.angle_old is None or step.angle_new is None or plain.news(step, words):
        return None
    headline, score = plain.result(frame, words)
    angles = words.say("result.angle", old=degrees(step.angle_old), new=degrees(step.angle_new))
    return Caption(headline, joined([score, angles], formulas.GAP))


def brisk(frame: Frame, words: Words) -> Caption:
    return plain.brisk(frame, words, turning(frame.update, words))


TELLERS: dict[str, Teller] = {tell.__name__: tell for tell in (angle, add, turn, result, brisk)}
NARRATOR = Narrator(shows_sum, TELLERS, tells_the_angle=True)
