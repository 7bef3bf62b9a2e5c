"""The perceptron learning algorithm."""

from plaviz.learn.orders import mistake_finder
from plaviz.learn.problem import Problem
from plaviz.learn.settings import Training
from plaviz.learn.update import Stop, Update, Updates, read_only


def perceptron(problem: Problem, settings: Training) -> Updates:
    """While some point is misclassified: w ← w + η·y·x."""
    next_mistake = mistake_finder(problem, settings)
    w = problem.w0
    # The sum is kept as w / η, so that rounding cannot let η change which point is picked.
    total = w / settings.eta

    while (index := next_mistake(total)) is not None:
        x, y = problem.X[index], int(problem.y[index])
        total = total + x if y > 0 else total - x
        w_old, w = w, read_only(settings.eta * total)
        yield Update(index, x, y, w_old, w)

    return Stop("converged", "no_mistakes")
