"""Seeded mixes of features. Whatever is accepted must export, save, and replay the same."""

import math
from pathlib import Path
from random import Random

import numpy as np
import pytest
import tomli_w
from support import pixels
from windowless import click, player

import plaviz
from plaviz.errors import OptionError, PlavizError
from plaviz.picture.geometry import Box
from plaviz.play.console import Console
from plaviz.play.keys import BINDINGS
from plaviz.render.fonts import text_width
from plaviz.scene.catalog import catalog
from plaviz.scene.look import PANELS
from plaviz.story.frame import frame_at
from plaviz.story.transcript import transcript
from plaviz.window.draft import Draft

SCENES = [name for name in catalog() if name != "lecture"]
SWITCHES = "multiclass pocket average scan bare svm grid unit_ball standardize show_target bias"
CHOICES = {
    **dict.fromkeys(SWITCHES.split(), (True, True, False)),
    "rule": ["perceptron", "batch", "hinge", "log", "adaline"],
    "order": ["cycle", "first", "shuffle", "reshuffle", "random"],
    "tie": ["mistake", "negative", "positive"],
    "map": ["none", "circle", "product", "quadratic", "cubic"],
    "kernel": ["none", "linear", "poly", "rbf"],
    "eta": [0.1, 3, 1e-30, 1e30],
    "w0": ["0,0,0", "1,0,0", "1,-2,0.5", "1,1"],
    "picks": ["1", "2,1"],
    "seed": [1, 7],
    "degree": [1, 5],
    "gamma": [0.001, 500],
    "patience": [1, 3],
    "max_epochs": [1, 2],
    "notation": ["bias-last", "w-b", "theta", "threshold,zero-one", "zero-one"],
    "panels": [*PANELS, *(f"data,{name}" for name in PANELS), "angle,code,table,bars"],
    "hide": ["line,w", "shading,mistakes", "legend,header", "caption", "notes"],
    "compare": [
        *("order=cycle,random", "rule=perceptron,log,batch", "eta=1,2", "bias=true,false"),
        *("map=none,circle", "kernel=none,rbf", "seed=1,2", "tie=mistake,positive", "none"),
    ],
    "lang": ["zh-Hans", "zh-Hant"],
    "theme": ["dark"],
    "title": ["<a> & $b$"],
    "text_scale": [0.7, 1.5],
    "pace": [0.2],
    "view": ["-1,1,-1,1", "50,51,0,900"],
    "camera": ["0,0", "120,-60"],
}
GENERATED = {
    "generate": ["linear", "ring", "moons", "blobs", "digits"],
    "points": [2, 3, 12, 60],
    "dimension": [1, 2, 3, 5],
    "noise": [0.1, 0.5],
    "test_points": [1, 9],
    "through_origin": [True],
    "data_seed": [1, 2, 3],
}
WORDS = [
    "",
    "Plain",
    r"$\w \leftarrow \w + \push$",
    r"- $\frac{\score}{\bias}$ 对",
    "$5 & <b>\nmore",
]
BEATS = ["mistake", "angle", "add", "turn", "result", "check", "points", "line"]
ENDINGS = ["png", "svg", "pdf", "pptx", "gif", "mp4", "html"]
ACTIONS = [binding.action for binding in BINDINGS]


def some(choices, most, random):
    names = random.sample(sorted(choices), random.randint(0, most))
    return {name: random.choice(choices[name]) for name in names}


def flag_mix(random):
    """A demo, without those of the chosen options that it refuses."""
    source = random.choice(["random", random.choice(SCENES)])
    options = some(CHOICES, 8, random) | (some(GENERATED, 4, random) if source == "random" else {})
    options["max_updates"] = random.choice([1, 3, 8, 30])
    while True:
        try:
            print(source, options)
            return plaviz.animate(source, **options)
        except OptionError as error:
            if not (refused := [name for name in error.names if name in options]):
                raise
            del options[refused[0]]


def note(random, is_slide):
    keys = {} if is_slide else {"step": random.choice([0, 1, 1, 2, "verdict"])}
    if keys.get("step") in (1, 2) and random.random() < 0.5:
        keys["beat"] = random.choice(BEATS[:5])
    if random.random() < 0.5:
        return keys | {random.choice(["say", "also"]): random.choice(WORDS)}
    extras = {"answer": WORDS[1:], "after": [True], "hide": ["none", ["line", "w"], "sum"]}
    return keys | {"ask": random.choice(WORDS[1:])} | some(extras, 1 if is_slide else 3, random)


def part(random):
    if is_slide := random.random() < 0.3:
        keys = {"title": "A slide", "text": "\n".join(random.sample(WORDS, 2))}
    else:
        told = {
            "updates": ["1", "2:", "1,verdict", "opening", "verdict"],
            "beats": [random.sample(BEATS[:5], 2), random.sample(BEATS, 3)],
            "source_notes": [False],
        }
        keys = {"source": random.choice(SCENES), "max_updates": random.choice([2, 5])}
        keys |= some(CHOICES, 2, random) | some(told, 2, random)
    return keys | {"note": [note(random, is_slide) for _ in range(random.randint(0, 2))]}


def lecture_mix(random):
    """A lecture, of those of the chosen parts that it accepts."""
    top, parts = some(CHOICES, 2, random), []
    for each in [part(random) for _ in range(5)]:
        Path("talk.toml").write_text(tomli_w.dumps(top | {"part": [*parts, each]}), "utf-8")
        try:
            plaviz.animate("talk.toml")
            parts.append(each)
        except PlavizError:
            continue
    Path("talk.toml").write_text(text := tomli_w.dumps(top | {"part": parts}), "utf-8")
    print(text)
    return plaviz.animate("talk.toml")


def assert_same(stories, path, random):
    for story, again in zip(stories, plaviz.animate(path).talk.stories, strict=True):
        for run, rerun in zip(story.runs, again.runs, strict=True):
            assert np.array_equal(run.weights, rerun.weights)
        assert len(story.timeline) == len(again.timeline)
        count = len(story.timeline)
        places = random.sample(range(count), min(count, 30))
        for stop, same in ((story.timeline[n], again.timeline[n]) for n in places):
            assert (stop, transcript(story, stop)) == (same, transcript(again, same))
        stop = story.timeline[places[0]]
        assert np.array_equal(pixels(story, stop), pixels(again, stop))


def export_and_replay(demo, ending, random):
    demo.save("saved.toml")
    assert plaviz.animate("saved.toml").result() == demo.result()
    assert_same(demo.talk.stories, "saved.toml", random)
    options = {"size": random.choice(["320x180", "200x300"])}
    options |= {"fps": 1} if ending in ("gif", "mp4") else {}
    if not demo.talk.lecture:
        options["step"] = random.randint(0, demo.story.updates)
    demo.save(f"out%02d.{ending}" if ending in ("png", "svg") else f"out.{ending}", **options)


def place(console, random):
    """Often on a point, sometimes among them, and otherwise anywhere."""
    box = console.box
    if console.data_panels and random.random() < 0.8:
        panel = random.choice(console.data_panels)
        box, frame = panel.box, frame_at(panel.run, console.transport.moment)
        if len(shown := panel.view.visible(frame)) and random.random() < 0.6:
            return complex(random.choice(panel.view.positions(frame.w, shown)))
    return complex(
        box.left + box.width * random.random(), box.bottom + box.height * random.random()
    )


def use(console, random):
    """One thing that a user does, and then a frame as the window draws it."""
    at, chance = place(console, random), random.random()
    if chance < 0.55:
        action = random.choice([*ACTIONS, *["toggle_edit", "next_beat", "undo", "save"] * 3])
        print(action)
        console.act(action)
    elif chance < 0.75:
        print("click", at)
        click(console, at, random.random() < 0.3)
    else:
        print("drag", at)
        console.press(at)
        for _ in range(3):
            console.move(at := at + complex(random.gauss(0, 60), random.gauss(0, 60)))
            if random.random() < 0.5:
                console.catch_up()
                console.tiles()
        if random.random() < 0.9:
            console.release(at)
    if random.random() < 0.7:
        console.catch_up()
    console.transport.advance(random.choice([0.02, 0.25, 3]))
    console.tiles()


def play_and_replay(demo, patience, random, events=40):
    console = Console(demo.talk, Box(0, 0, 1280, 720), text_width, Draft(), patience)
    try:
        if random.random() < 0.5:
            console.act("toggle_edit")
        for _ in range(events):
            use(console, random)
        while console.is_working:
            console.catch_up()
        for index, bench in enumerate(console.binder.benches):
            if bench.is_behind:  # it was left in mid-training
                console.jump(index)
            while console.is_working:
                console.catch_up()
        path = console.binder.save()
    finally:
        console.binder.close()
    for earlier in Path().glob("*-edited*.toml"):
        plaviz.animate(earlier)
    saved = plaviz.animate(path).talk.stories
    for bench, again in zip(console.binder.benches, saved, strict=True):
        for run, rerun in zip(bench.story.runs, again.runs, strict=True):
            assert np.array_equal(run.weights, rerun.weights)
    return console, path


@pytest.mark.parametrize(("seed", "ending"), list(enumerate(ENDINGS)))
def test_a_mix_of_flags_exports_and_replays(seed, ending):
    random = Random(seed)
    export_and_replay(flag_mix(random), ending, random)


def test_a_mixed_lecture_exports_and_replays():
    random = Random(0)
    export_and_replay(lecture_mix(random), "pdf", random)


@pytest.mark.parametrize("patience", [math.inf, 0.001])
@pytest.mark.parametrize("mix", [flag_mix, lecture_mix])
def test_whatever_is_done_in_the_window_is_saved(mix, patience):
    random = Random(1)
    play_and_replay(mix(random), patience, random)


def test_a_grid_that_is_not_saved_is_not_drawn():
    it = player("bias", panels="space")
    it.act("toggle_grid")
    assert_same([it.bench.story], it.binder.save(), Random(0))
