"""The quantities of the convergence proof, in the units that a course measures them in."""

from typing import NamedTuple

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.run import Run
from plaviz.story.text import Text
from plaviz.story.verdict import unknown
from plaviz.story.wording import Words


class Proof(NamedTuple):
    run: Run
    words: Words
    u: Floats
    unit: float  # every length is divided by it: R for the unit ball, and otherwise 1
    margin: float
    radius: float
    bound: float

    @property
    def eta(self) -> float:
        return self.run.model.eta

    @property
    def eta_text(self) -> Text:
        """A factor η, where that is not 1."""
        return () if self.eta == 1 else self.words.say("math.eta_times")

    @property
    def eta_squared(self) -> Text:
        return () if self.eta == 1 else self.words.say("math.eta_squared")

    @property
    def growth_limit(self) -> Text:
        """η²R² and an equals sign, less any factor that is 1."""
        eta = self.eta_squared
        is_one = not eta and self.words.notation.in_unit_ball
        return () if is_one else self.words.say("math.growth_limit", eta=eta)

    def chain(self, weights: Floats, times: Floats) -> list[Floats]:
        """The floor, w·u, ‖w‖ and the ceiling: none is larger than the next."""
        floor, ceiling = self.run.theory.bounds(times)
        weights = self.run.model.primal(weights)
        values = floor, weights @ self.u, np.linalg.norm(weights, axis=1), ceiling
        return [each / self.unit for each in values]


def proof_of(run: Run, words: Words) -> Proof | None:
    theory = run.theory
    if run.first_stray or (u := theory.u) is None:
        return None
    assert theory.margin is not None and theory.bound is not None
    unit = theory.radius if words.notation.in_unit_ball else 1.0
    return Proof(run, words, u, unit, theory.margin / unit, theory.radius / unit, theory.bound)


def why_no_proof(run: Run, words: Words) -> Text:
    theory = run.theory
    if run.first_stray:
        return words.say("proof.stray", update=run.first_stray)
    if theory.separable is False or not len(run.model):
        return words.say("proof.inseparable")
    return unknown(theory, words, "proof.unreliable" if theory.separable else "verdict.unknown")
