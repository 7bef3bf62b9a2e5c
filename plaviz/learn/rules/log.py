"""Logistic regression: every point pushes, the harder the more wrong it is."""

import math

from plaviz.learn.rules.descent import Descent


class Log(Descent):
    name = "log"

    def loss(self, margin: float) -> float:
        """log(1 + exp(−margin)), in a form that cannot overflow."""
        return max(-margin, 0.0) + math.log1p(math.exp(-abs(margin)))

    def push(self, margin: float) -> float:
        """1 / (1 + exp(margin))."""
        return math.exp(-self.loss(-margin))


RULE = Log()
