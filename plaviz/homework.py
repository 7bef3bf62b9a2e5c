"""Setting homework, and marking it."""

from pathlib import Path
from typing import Any

from plaviz import limits
from plaviz.data.settings import Reading
from plaviz.data.sources import FOR_SOME_FORMATS
from plaviz.data.weight_table import Layout, read_weights
from plaviz.errors import OptionError, PlavizError
from plaviz.learn.exercises import REACH, Wanted, exercises
from plaviz.learn.maps import lifted
from plaviz.learn.marking import Marking, mark, require_markable
from plaviz.learn.models import model_for
from plaviz.learn.settings import Training
from plaviz.options import SEED, refuse, whole
from plaviz.scene.catalog import path_of
from plaviz.scene.effect import require_possible
from plaviz.scene.lecture import Lecture, load_source
from plaviz.scene.look import Look
from plaviz.scene.scene import Scene
from plaviz.story.story import Story
from plaviz.story.text import plain
from plaviz.story.wording import Words, words_for

VIEW = (-REACH - 1, REACH + 1) * 2


def set_exercises(
    students: Any, points: Any, updates: Any, seed: Any, **options: Any
) -> list[Story]:
    count = whole(1, limits.STUDENTS).parse("students", students)
    points = whole(2, limits.EXERCISE_POINTS).parse("points", points)
    updates = whole(2, limits.EXERCISE_UPDATES).parse("updates", updates)
    seed, training = SEED.parse("seed", seed), Training.among(options)
    if not training.chosen_rule.has_guarantee:
        raise OptionError("rule", "must be perceptron, as a sheet has a line for each mistake")
    if not training.has_visits:
        raise OptionError("order", "cannot be random, which nobody can follow by hand")
    training = Training.among(options | ({"seed": seed} if training.is_seeded else {}))
    title = plain(Words(Look.among(options).lang).say("sheet.title"))
    look = Look.among({"title": title} | options | {"grid": True, "view": VIEW})
    found = exercises(Wanted(points, updates, training), count, seed)
    return [Story(Scene(f"{n:02d}", data, training, look)) for n, data in enumerate(found, 1)]


def mark_file(source: str, trace: str, **options: Any) -> tuple[Marking, Words]:
    """The flags for a file's dialect are the data file's or, beside a scene, the trace's."""
    refuse(
        options,
        ["pocket", "average", "test", "test_points"],
        "changes no update, so there is no use for it",
    )
    is_scene = path_of(source).suffix.lower() == ".toml"
    dialect = {name: options.pop(name) for name in FOR_SOME_FORMATS if is_scene and name in options}
    scene = load_source(source, **options | {"compare": "none"})
    if isinstance(scene, Lecture):
        raise OptionError("part", f"is needed, as a trace is of one run and {source} is a lecture")
    if not len(scene.data):
        raise PlavizError(f"{scene.origin or source} has no points to check a trace against")
    require_possible(scene)
    require_markable(scene.training)
    words, model = words_for(scene), model_for(scene.data, scene.training)
    names = lifted(scene.data, scene.training.map).names
    layout = Layout(names, words.notation.place, words.notation.has_threshold)
    weights = read_weights(Path(trace).expanduser(), Reading.among(dialect), layout)
    return mark(model, weights), words
