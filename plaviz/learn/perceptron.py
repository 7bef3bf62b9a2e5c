"""The perceptron learning algorithm."""

from plaviz.learn.orders import Passes, mistake_finder
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training
from plaviz.learn.update import Stop, Update, Updates, read_only


def perceptron(problem: Problem, settings: Training, passes: Passes) -> Updates:
    """While some point is misclassified: w ← w + η·y·x."""
    next_mistake = mistake_finder(problem, settings, passes)
    w, eta = problem.w0, settings.eta
    # The sum is kept as w / η, so that rounding cannot let η change which point is picked.
    total = w / eta

    while (index := next_mistake(total)) is not None:
        if passes.begun > passes.most:
            return Stop("limit", "epochs")
        x, y = problem.X[index], problem.signs[index]
        total = total + x if y > 0 else total - x
        w_old, w = w, read_only(total if eta == 1 else eta * total)
        yield Update(index, x, y, w_old, w)

    return Stop("converged", "no_mistakes")
