"""A student's trainer in any of its forms, as a rule and the scene that it turns out to play."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

import numpy as np

from plaviz.errors import OptionError
from plaviz.learn import histories, scikit
from plaviz.learn.marking import require_markable
from plaviz.learn.models import model_for
from plaviz.learn.rules.own import Own, revealed_settings
from plaviz.options import refuse
from plaviz.scene.scene import Scene

UP_TO_THE_TRAINER = ["picks", "max_epochs", "descent_epochs", "tol"]
REPEATS = 100_000  # of one w at the start of a list, before no other is expected


def adopt(trainer: Any, scene: Scene, options: dict[str, Any]) -> tuple[Scene, Own]:
    """It is held to an order only if that was asked for, by an option or by a scene's file."""
    require_markable(scene.training)
    if scene.training.is_mapped:
        raise OptionError("map", "is up to your own trainer; give the lifted points as X")
    if scene.training.average:
        raise OptionError("average", "needs every visit, which your own trainer does not tell")
    if scikit.is_estimator(trainer):
        trainer = scikit.events_of(trainer, scene.data)
    elif hasattr(trainer, "to_numpy"):  # a data frame with a row for each w
        trainer = trainer.to_numpy()
    if not isinstance(trainer, Iterable):
        kinds = "an iterable such as my_trainer(X, y), a list of w's, or a scikit-learn Perceptron"
        raise OptionError("updates", f"must be {kinds}")
    if scene.look.compare:
        raise OptionError("compare", "cannot vary the settings of your own trainer")
    refuse(options, UP_TO_THE_TRAINER, "is up to your own trainer; leave it out")
    events = iter(trainer)
    opening = list(islice(events, 1))
    events = chain(opening, events)
    if opening and histories.is_a_w(opening[0]):
        shown, events = _from_weights(events, scene, options)
    else:
        shown = revealed_settings(opening[0], scene.data) if opening else {}
    for name, value in shown.items():
        given = np.ravel(getattr(scene.training, name) if options.get(name) is not None else value)
        if len(given) != np.size(value) or not np.allclose(given, value, atol=0):
            raise OptionError(name, f"is {value} in your own trainer; leave it out")
    has_order = options.get("order") or (scene.origin and not scene.training.picks)
    own = Own(events, scene.training.chosen_rule, any_order=not has_order)
    return scene.changed(picks=(), **shown), own


def _from_weights(
    history: Iterator[Any], scene: Scene, options: dict[str, Any]
) -> tuple[dict[str, Any], Iterator[Any]]:
    """The settings that the list shows, and its events."""
    data, opening = scene.data, []
    sizes = (data.features, data.features + 1)
    for number, event in enumerate(islice(history, REPEATS), 1):
        opening.append(histories.as_weights(event, number, sizes))
        sizes = (len(opening[0]),) * 2
        if (opening[-1] != opening[0]).any():
            break
    stated = [name for name in ("w0", "eta") if scene.origin or options.get(name) is not None]
    known = {name: getattr(scene.training, name) for name in stated}
    shown = histories.shown_settings(opening, data, known)
    model = model_for(data, scene.changed(**shown).training)
    return shown, histories.events_of(chain(opening, history), model)
