"""A model and a keeper that plaviz does not ship fit in with no other change."""

import numpy as np
import pytest
from pytest import approx
from support import pixels, story, words_on_screen

from plaviz.learn.keepers.keeper import Keeper
from plaviz.learn.models.model import EVERY_POINT, Model
from plaviz.story.frame import frame_at
from plaviz.story.numerals import vector


class Dual(Model):
    """Its weights are each point's α·y, and it knows the points by their inner products."""

    def __init__(self, data, settings):
        super().__init__(data, settings)
        self.space, self.gram = data, data.X @ data.X.T + 1
        self.w0, self.lengths = np.zeros(len(data)), np.sqrt(self.gram.diagonal())

    def example(self, index):
        return np.eye(len(self))[index], self.y[index]

    def score(self, w, index):
        return float(self.gram[index] @ w)

    def scores(self, w, among=EVERY_POINT):
        return self.gram[among] @ w

    def length(self, w):
        return np.sqrt(w @ self.gram @ w)

    def in_plane(self, w, index):
        along = self.score(w, index) / self.lengths[index]
        return complex(along, np.sqrt(max(self.length(w) ** 2 - along**2, 0)))

    def scanner(self, order):
        def first_mistake(w, start, stop):
            return next((n for n in range(start, stop) if self.is_wrong(w, order[n])), None)

        return first_mistake

    def error_counts(self, weights):
        return np.array([self.errors(w) for w in weights])

    # For the data panel, a test set, large data and marking.
    scores_at = judging = sieve = pushes = None


@pytest.mark.parametrize("order", ["cycle", "first", "shuffle", "random"])
def test_the_dual_form_makes_the_same_picks_and_angles(monkeypatch, order):
    options = {"order": order, "panels": "angle,loss,mistakes", "pocket": True}
    primal = story("textbook", **options)
    monkeypatch.setattr("plaviz.story.story.model_for", Dual)
    dual = story("textbook", **options)
    assert dual.runs[0].rows == primal.runs[0].rows
    for stop in dual.timeline:
        ours, theirs = (frame_at(each.runs[0], stop) for each in (dual, primal))
        assert (ours.errors, ours.angle) == (theirs.errors, approx(theirs.angle, abs=1e-5))
    assert pixels(dual, dual.timeline[13]).std() > 0


def test_a_keeper_may_hold_a_blend_of_the_weights(monkeypatch):
    class Mean(Keeper):
        name, jumps = "pocket", False  # for its switch, colour and phrases

        def kept(self, done):
            counts = np.arange(1, len(self.weights) + 1)[:, None]
            return (self.weights.cumsum(axis=0) / counts)[done]

        def errors(self, done):
            return self.model.error_counts(self.kept(done))

        def source(self, done):
            return None

    monkeypatch.setattr("plaviz.learn.keepers.KEEPERS", (Mean,))
    tale = story("noisy")
    mean = tale.runs[0].weights.mean(axis=0)
    assert tale.runs[0].answer == approx(mean)
    assert f"pocket w = {vector(mean)}" in words_on_screen(tale, tale.verdict)
    assert all("New best" not in words_on_screen(tale, stop) for stop in tale.excerpt([19]))
