"""The convergence proof, update by update."""

from collections.abc import Callable

import numpy as np

from plaviz.story import sums
from plaviz.story.frame import Frame
from plaviz.story.narrators import plain
from plaviz.story.narrators.narrator import Caption, Narrator, Teller, remark
from plaviz.story.numerals import number, percent, significant
from plaviz.story.proof import Proof, proof_of, why_no_proof
from plaviz.story.wording import Words

NARROW = 0.05  # a margin, as a share of the radius


def radius(frame: Frame, words: Words) -> Caption:
    detail = (
        "unit_ball" if words.notation.in_unit_ball else "bias" if frame.run.model.bias else "free"
    )
    return Caption(
        words.say("proof.radius", value=number(frame.run.theory.radius)),
        words.say(f"proof.radius_{detail}"),
    )


def margin(frame: Frame, words: Words) -> Caption:
    if (proof := proof_of(frame.run, words)) is None:
        return Caption(why_no_proof(frame.run, words), ())
    return Caption(
        words.say("proof.margin", value=number(proof.margin)), words.say("proof.margin_detail")
    )


def opening(_: Frame, words: Words, proof: Proof) -> Caption:
    share = proof.margin / proof.radius
    key = "proof.narrow" if share < NARROW else "proof.wide"
    return remark(words.say(key, share=percent(share)))


def angle(frame: Frame, words: Words, proof: Proof) -> Caption:
    step = frame.update
    gain = significant(float(frame.run.model.primal(step.change) @ proof.u) / proof.unit)
    least = significant(proof.eta * proof.margin)
    return Caption(
        words.say("proof.progress", gain=gain, least=least, eta=proof.eta_text),
        words.say("proof.progress_detail"),
    )


def add(frame: Frame, words: Words, proof: Proof) -> Caption:
    step = frame.update
    change, both = map(frame.run.model.primal, (step.change, step.w_old + step.w_new))
    gain = significant(float(change @ both) / proof.unit**2)
    most = significant((proof.eta * proof.radius) ** 2)
    return Caption(
        words.say("proof.growth", gain=gain, most=most, limit=proof.growth_limit),
        sums.update_sum(step, words),
    )


def turn(frame: Frame, words: Words, _: Proof) -> Caption:
    return Caption(words.say("proof.race"), words.say("proof.race_detail"))


def result(frame: Frame, words: Words, proof: Proof) -> Caption:
    step = frame.update
    values = (
        float(each[0]) for each in proof.chain(step.w_new[None], np.array([step.number], float))
    )
    floor, along, length, ceiling = map(significant, values)
    detail = words.say("proof.chain", floor=floor, along=along, length=length, ceiling=ceiling)
    return Caption(words.say("proof.squeezed", n=step.number), detail)


def brisk(frame: Frame, words: Words, proof: Proof) -> Caption:
    return Caption(plain.brisk(frame, words).headline, angle(frame, words, proof).headline)


def hurried(frame: Frame, words: Words, _: Proof) -> Caption:
    return Caption(words.say("hurried.headline"), words.say("proof.race"))


def verdict(frame: Frame, words: Words, proof: Proof) -> Caption | None:
    if not frame.run.ends_plainly:
        return None
    key = "proof.verdict_from_w0" if frame.run.model.w0.any() else "proof.verdict"
    return remark(words.say(key, bound=number(proof.bound)))


def _if_it_holds(tell: Callable[[Frame, Words, Proof], Caption | None]) -> Teller:
    def teller(frame: Frame, words: Words) -> Caption | None:
        proof = proof_of(frame.run, words)
        return proof and tell(frame, words, proof)

    return teller


NARRATOR = Narrator(
    lambda _, panels: "proof" in panels,
    {"radius": radius, "margin": margin}
    | {
        tell.__name__: _if_it_holds(tell)
        for tell in (opening, angle, add, turn, result, brisk, hurried, verdict)
    },
)
