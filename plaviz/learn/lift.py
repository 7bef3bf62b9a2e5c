"""A run, seen as a run on other points: lifted by the bias's input or a map, or without the map."""

from copy import copy
from dataclasses import replace
from functools import lru_cache

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.models import model_for
from plaviz.learn.models.model import Model
from plaviz.learn.orders import Passes
from plaviz.learn.rules.rule import Rule
from plaviz.learn.run import Run
from plaviz.learn.settings import Training
from plaviz.learn.update import Push, Pushes


def lifted_weights(w: Floats, level: float) -> Floats:
    """The bias goes last, as the weight of a coordinate that is always `level`: 1 or −1."""
    return np.append(w[1:], level * w[0])


@lru_cache(maxsize=4)
def lifted(run: Run, level: float) -> Run:
    data = run.model.data
    X = np.c_[data.X, np.full(len(data), level)]
    data = replace(data, X=X, names=(*data.names, ""), test=None, target=None)
    w0 = tuple(lifted_weights(run.model.w0, level).tolist())
    settings = replace(run.settings, bias=False, w0=w0, max_updates=len(run), patience=None)
    return Run(model_for(data, settings), Replay(run, level))


@lru_cache(maxsize=4)
def flattened(run: Run) -> Run:
    """With a map: the same run, as a plain one on the lifted points."""
    assert run.model.space
    flat = copy(run)
    flat.settings = replace(run.settings, map="none")
    flat.model = model_for(run.model.space.data, flat.settings)
    return flat


@lru_cache(maxsize=4)
def attempt(run: Run) -> Run | None:
    """With a map: the perceptron's run without it, unless that does well enough."""
    settings = run.settings
    w0 = settings.w0 and settings.w0[: settings.bias + run.model.data.features]
    unlifted = Training(bias=settings.bias, tie=settings.tie, eta=settings.eta, w0=w0)
    plain = Run(model_for(run.model.data, unlifted))
    return None if plain.ending.status == "converged" else plain


class Replay(Rule):
    """It makes another run's pushes, so that rounding cannot lead it elsewhere."""

    def __init__(self, run: Run, level: float) -> None:
        self._run, self._level = run, level
        self.name, self.aim, self.decides = run.rule.name, run.rule.aim, run.rule.decides

    def train(self, model: Model, passes: Passes) -> Pushes:
        run, w = self._run, model.w0
        for update, (index, factor) in enumerate(zip(run.picks, run.factors, strict=True), 1):
            old, new = (
                lifted_weights(each, self._level)
                for each in (run.before(update), run.weights[update])
            )
            yield Push(int(index), float(factor), w if np.array_equal(w, old) else old, new)
            w = new
        return run.ending

    def loss(self, margin: float) -> float:
        return self._run.rule.loss(margin)

    def push(self, margin: float) -> float:
        return self._run.rule.push(margin)
