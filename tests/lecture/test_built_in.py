"""The built-in lecture, and the questions in the built-in scenes."""

import re

import numpy as np
import pytest
from support import result, run, script_of, story, words_on_screen

import plaviz
from plaviz.render.fonts import text_width
from plaviz.scene.catalog import built_in
from plaviz.scene.look import LANGUAGES, NOTATIONS
from plaviz.scene.notes import WORDED
from plaviz.story.prose import paragraphs_of
from plaviz.story.text import FORMULA


def all_prose(tale):
    told = tale.scene.telling
    return filter(None, [told.text, *(getattr(note, key) for note in told.notes for key in WORDED)])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_lecture_is_short_enough_and_all_in_one_language(lang):
    stories = plaviz.animate("lecture", lang=lang).talk.stories
    assert sum(len(tale.timeline) for tale in stories) <= 120
    shown = "".join(words_on_screen(tale, stop) for tale in stories for stop in tale.timeline)
    assert "…" not in shown
    english = set(re.findall("[-A-Za-z]{4,}", shown)) - {"sign", "--max-updates"}
    assert bool(english) == (lang == "en"), english


@pytest.mark.parametrize("name", built_in())
def test_each_scene_asks_and_answers_in_every_language(name):
    tale = story(name)
    assert [cue.kind for cue in tale.script.cues.values()] == ["question", "answer"]
    assert all(stop in tale.timeline for stop in tale.script.cues)
    assert all(len(prose.translations) == len(LANGUAGES) - 1 for prose in all_prose(tale))


@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_built_in_formula_can_be_set(notation):
    stories = [*plaviz.animate("lecture", notation=notation).talk.stories]
    stories += (story(name, notation=notation) for name in built_in())
    formulas = {
        span.text
        for tale in stories
        for prose in all_prose(tale)
        for text in (prose.text, *dict(prose.translations).values())
        for line in paragraphs_of(prose._replace(text=text, translations=()), tale.words)
        for span in line
        if span.face == FORMULA
    }
    assert len(formulas) > 15
    assert all(text_width(each, FORMULA, "en") > 0 for each in formulas)


@pytest.mark.parametrize("options", [{"order": "first"}, {"eta": 2}, {"w0": (1, 1)}])
def test_built_in_words_go_when_the_run_that_they_describe_does(options):
    assert "Did the update fail?" in "".join(script_of(story("intro", theme="dark")))
    assert not story("intro", **options).script.cues


def test_the_lecture_does_not_state_facts_of_another_run():
    assert story("lecture", part=6).script.cues
    assert not story("lecture", part=6, eta=0.1).script.cues


def test_the_answers_are_true():
    assert [result("and", tie=tie)["updates"] for tie in ("negative", "mistake")] == [10, 18]
    assert result("credit-card", bias=False)["separable"] is False
    assert run("textbook", eta=0.1).rows == run("textbook").rows
    narrow = result("narrow-margin")
    assert round(narrow["bound"] / narrow["updates"]) == 10
    xor, ring, intro = run("xor").model, run("ring").model, run("intro")
    assert result(np.c_[xor.data.X, xor.data.X.prod(axis=1)], xor.y)["separable"]
    assert result((ring.data.X**2).sum(axis=1, keepdims=True), ring.y)["separable"]
    assert [intro.model.is_wrong(intro.weights[n], 2) for n in (3, 4)] == [True, False]
