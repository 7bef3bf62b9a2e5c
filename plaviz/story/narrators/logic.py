"""Four points that are a truth table."""

import numpy as np

from plaviz.data.dataset import Dataset
from plaviz.story.frame import Frame
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, remark
from plaviz.story.text import joined
from plaviz.story.wording import Words

# The outputs for the inputs 00, 01, 10 and 11.
GATES = {"0001": "AND", "0111": "OR", "0110": "XOR", "1110": "NAND", "1000": "NOR", "1001": "XNOR"}


def gate(data: Dataset) -> str | None:
    """Its name, where false is 0 or −1 and true is 1."""
    if data.X.shape != (4, 2) or len(data.classes) > 2 or set(data.X.flat) not in ({0, 1}, {-1, 1}):
        return None
    inputs = (data.X > 0) @ np.array([2, 1])
    if len(set(inputs)) < 4:
        return None
    return GATES.get("".join("1" if y > 0 else "0" for y in data.y[inputs.argsort()]))


def _name(frame: Frame) -> str:
    return gate(frame.run.model.data) or ""


def opening(frame: Frame, words: Words) -> Caption:
    table = words.say("logic.table", gate=_name(frame))
    has_tie = frame.run.rule.has_guarantee and not frame.run.model.scores(frame.w).all()
    return remark(joined([table, plain.tie_rule(frame, words)], " ") if has_tie else table)


def verdict(frame: Frame, words: Words) -> Caption | None:
    if not frame.run.ends_plainly:
        return None
    is_by_bias = frame.run.settings.is_one_vector and not frame.run.model.data.X.min()
    key = "logic.origin" if is_by_bias else "logic.learnt"
    return remark(words.say(key, gate=_name(frame)))


NARRATOR = Narrator(
    lambda scene, _: gate(scene.data) is not None, {"opening": opening, "verdict": verdict}
)
