"""One w for each class, stored end to end.

A point's score is its class's lead over its rival, the best of the others. That is v·x for
v = w_own − w_rival, so every point is a positive one to its own v.
"""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.dataset import Dataset, Floats, Indices, numbered
from plaviz.learn.focus import Focus, VectorFocus
from plaviz.learn.models.linear import Linear
from plaviz.learn.models.model import EVERY_POINT, Among, Model, Scorer, Space, ratios
from plaviz.learn.settings import Training
from plaviz.learn.update import ROUNDING, Update


class Multiclass(Model):
    def __init__(self, data: Dataset, settings: Training) -> None:
        super().__init__(data, settings)
        self.y, self.labels, self.count = np.ones(len(data)), data.labels, len(data.classes)
        self.each = Linear(data, replace(settings, multiclass=False, w0=None))  # of any one class
        self.X, self.lengths = self.each.X, self.each.lengths
        width = self.X.shape[1]
        self.w0 = self.start(self.count * width, f"{width} for each class in turn")
        self._reaches = np.abs(self.X)

    def by_class(self, w: Floats) -> Floats:
        return w.reshape(self.count, -1)

    def class_scores(self, w: Floats, among: Among) -> Floats:
        return np.column_stack([self.each.scores(own, among) for own in self.by_class(w)])

    def standings(self, w: Floats, among: Among = EVERY_POINT) -> tuple[Floats, Indices]:
        """Each point's lead, and its rival: the first among equals."""
        W, labels = self.by_class(w), self.labels[among]
        scores, points = W @ self.X[among].T, np.arange(len(labels))
        own, scores[labels, points] = scores[labels, points], -np.inf
        best, slack = scores.max(axis=0), self._reaches[among] @ self.roundings(w)
        leads = own - best
        return np.where(np.abs(leads) <= slack, 0.0, leads), (scores >= best - slack).argmax(axis=0)

    def roundings(self, w: Floats) -> Floats:
        """For each component, the difference between two classes that is 0 on paper."""
        sizes = np.abs(self.by_class(w)).max(axis=0)
        return np.asarray(ROUNDING * np.where(sizes, sizes + self.each.parts, 0))

    def example(self, index: int) -> tuple[Floats, float]:
        return self.X[index], 1.0

    def pushing(self, w: Floats, index: int) -> tuple[Floats, float]:
        """Its own class gains x, and the rival loses it."""
        x = np.zeros_like(self.by_class(w))
        x[self.labels[index]], x[self._rival(w, index)] = self.X[index], -self.X[index]
        return x.ravel(), 1.0

    def _rival(self, w: Floats, index: int) -> int:
        return int(self.standings(w, slice(index, index + 1))[1][0])

    def scores(self, w: Floats, among: Among = EVERY_POINT) -> Floats:
        return self.standings(w, among)[0]

    def scorer(self, places: Floats) -> Scorer:
        """A column for each class."""
        score = self.each.scorer(places)
        return lambda w: score(self.by_class(w).T)

    def focus(self, w: Floats, index: int) -> Focus:
        return Duel(self, index, self._rival(w, index))

    def _over_gaps(self, w: Floats, among: Indices, first: int) -> Floats:
        """Each lead, over the length of its v from that component on."""
        (leads, rivals), W = self.standings(w, among), self.by_class(w)[:, first:]
        return ratios(leads, np.linalg.norm(W[:, None] - W, axis=2)[self.labels[among], rivals])

    def cosines(self, w: Floats, among: Indices) -> Floats:
        return ratios(self._over_gaps(w, among, 0), self.lengths[among])

    def distances(self, w: Floats, among: Indices) -> Floats | None:
        if not self.has_boundary(w):
            return None
        found = self._over_gaps(w, among, self.bias)
        # Where only the biases differ, there is no boundary with the rival at any distance.
        return np.where(np.isnan(found), limits.MAGNITUDE * np.sign(self.scores(w, among)), found)

    def has_boundary(self, w: Floats) -> bool:
        normals = self.by_class(w)[:, self.bias :]
        return bool((normals != normals[0]).any())

    @property
    def radius(self) -> float:
        return 2**0.5 * super().radius  # a push holds x twice

    @cached_property
    def space(self) -> Space | None:
        """Kesler's construction: a point for each push that could be made, all to be positive."""
        if len(self) * (self.count - 1) * len(self.w0) > limits.CELLS:
            return None
        points, rivals = np.nonzero(self.labels[:, None] != np.arange(self.count))
        pushes, nth = np.zeros((len(points), self.count, self.X.shape[1])), np.arange(len(points))
        pushes[nth, self.labels[points]], pushes[nth, rivals] = self.X[points], -self.X[points]
        return Space(numbered(pushes.reshape(-1, len(self.w0)), np.ones(len(points))), False)

    def described(self, w: Floats) -> dict[str, Any]:
        return {"w": self.by_class(w).tolist(), "classes": list(self.data.classes)}

    def event(self, index: int, old: Floats, new: Floats) -> Update:
        label = int(self.labels[index])
        return Update(index, self.X[index], label, self.by_class(old), self.by_class(new))


class Duel(VectorFocus):
    """A point against one rival, which stays the same while w moves."""

    rival: int

    def __init__(self, model: Multiclass, index: int, rival: int) -> None:
        super().__init__(*model.example(index), self._lead)
        self._model, self._index = model, index
        self.own, self.rival = int(model.labels[index]), rival

    def vector(self, w: Floats) -> Floats:
        W = self._model.by_class(w)
        v = W[self.own] - W[self.rival]
        return np.asarray(np.where(np.abs(v) <= self._model.roundings(w), 0.0, v))

    def scores(self, w: Floats) -> tuple[float, float]:
        """Those of its own class, and of the rival."""
        (scores,) = self._model.class_scores(w, np.array([self._index])).tolist()
        return scores[self.own], scores[self.rival]

    def _lead(self, w: Floats) -> float:
        lead = float(self.vector(w) @ self.x)
        return lead if abs(lead) > np.abs(self.x) @ self._model.roundings(w) else 0.0
