"""Lecture files, and the notes in them and in scenes."""

from pathlib import Path

import pytest
from support import lecture, noted, script_of, story, words_on_screen

import plaviz
from plaviz import limits
from plaviz.scene.selection import SELECTION
from plaviz.story.moment import Beat, Moment

WHOLE = r"""
title = "Week 3"
notation = "w-b"
eta = 0.5

[[part]]
title = "Hello"
text = '- one $\w$'

[[part]]
source = "intro"
eta = 1
updates = "1,3"
beats = ["angle", "result"]
panels = ["data", "angle"]
pace = 2

[[part.note]]
step = 1
beat = "angle"
say = 'Mine, with $w^T x$.'
zh-Hans.say = "我的话"

[[part]]
source = "points.csv"
order = "first"

[[part]]
rows = [[1, 1, 1], [-1, -2, -1]]
"""


@pytest.fixture
def whole():
    Path("week").mkdir()
    Path("week/points.csv").write_text("a,b,label\n3,3,1\n4,3,1\n1,1,-1\n")
    Path("week/3.toml").write_text(WHOLE, "utf-8")
    return "week/3.toml"


def test_keys_at_the_top_reach_each_part_unless_it_or_a_flag_says_otherwise(whole):
    slide, intro, data, rows = plaviz.animate(whole).talk.stories
    assert [each.scene.training.eta for each in (intro, data, rows)] == [1, 0.5, 0.5]
    assert script_of(slide) == ["Hello\n- one (w, b)"]
    assert data.runs[0].rows == [1, 3, 3, 3, 1, 3, 3]
    assert (intro.panels, intro.scene.look.pace) == (("data", "angle"), 2)
    assert {each.scene.training.eta for each in plaviz.animate(whole, eta=3).talk.stories[1:]} == {
        3
    }


def test_a_part_tells_only_its_updates_and_beats(whole):
    stops = story(whole, part=2).timeline
    assert [(stop.update, stop.beat) for stop in stops if stop.update and not stop.aside] == [
        (update, beat) for update in (1, 3) for beat in (Beat.ANGLE, Beat.RESULT)
    ]


def test_a_saved_lecture_stands_alone_and_tells_the_same(whole):
    def told(path):
        talks = (plaviz.animate(path, lang=lang).talk for lang in ("en", "zh-Hans"))
        return [script_of(tale) for talk in talks for tale in talk.stories]

    before = told(whole)
    plaviz.animate(whole).save("saved.toml")
    Path("week/points.csv").unlink()
    assert told("saved.toml") == before
    assert plaviz.animate("saved.toml").talk.cover.look.title == "Week 3"


def test_the_result_has_each_run(whole):
    parts = plaviz.animate(whole).result()["parts"]
    assert [(each["part"], each["updates"]) for each in parts] == [(2, 4), (3, 7), (4, 1)]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1,3:5", [1, 3, 4, 5]),
        (" 5 , 1-2 ", [1, 2, 5]),
        ("6:", [6, 7]),
        (":2,2", [1, 2]),
        ([3, "opening", "verdict"], [0, 3, 8]),
        ((2, 3), [2, 3]),
    ],
)
def test_a_choice_of_updates(text, numbers):
    assert SELECTION.parse("updates", text).numbers(7) == numbers


@pytest.mark.parametrize("text", ["", "0", "3:1", "1,,2", "1:2:3", "last", "1.5"])
def test_a_choice_that_means_nothing(text):
    with pytest.raises(plaviz.PlavizError, match="1,3:5"):
        SELECTION.parse("updates", text)


INTRO = "[[part]]\nsource = 'intro'\n"
NOTE = f"{INTRO}[[part.note]]\n"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (f"{NOTE}step = 9\nsay = 'x'", ["part 1", "note 1", "no step 9", "4 updates"]),
        (f"{NOTE}step = 1\nbeat = 'lift'\nsay = 'x'", ["note 1", "'lift'", "angle, add"]),
        (f"{NOTE}step = 1\ncheck = 1\nsay = 'x'", ["note 1", "scan = true"]),
        (f"{NOTE}say = 'x'", ["note 1", "give step"]),
        (f"{NOTE}step = 1", ["no words"]),
        (f"{NOTE}step = 1\nsays = 'x'", ["'says'", "say"]),
        (f"{NOTE}step = 1\nanswer = 'x'", ["answer", "give ask"]),
        (f"{NOTE}step = 1\nask = 'x'\nhide = 'arrow'", ["hide", "rings"]),
        (f"{NOTE}step = 1\nzh-Hans.say = 'x'", ["translates nothing"]),
        (f"{NOTE}step = 1\nsay = 'x'\n[[part.note]]\nstep = 1\nsay = 'y'", ["note 2", "use also"]),
        (f"{NOTE}step = 1\nsay = '$\\nope$'", ["part 1", "note 1", "\\nope"]),
        (f"{NOTE}step = 1\nsay = 'x'\nzh-Hant.say = '$\\frac$'", ["note 1", "\\frac"]),
        (f'{NOTE}step = 1\nsay = "$\\theta$"', ["single quotes"]),
        (f"{NOTE}step = 1\nsay = '{'x' * (limits.NOTE_CHARACTERS + 1)}'", ["401", "400"]),
        (f"{INTRO}updates = '7'", ["part 1", "7", "has 4"]),
        (f"{INTRO}beats = ['twist']", ["'twist'", "turn"]),
        (f"{INTRO}beats = ['verdict']", ['updates = "verdict"']),
        (f"{INTRO}text = 'x'", ["text is for a slide"]),
        (f"{INTRO}[[part]]\nsource = 'gone.csv'", ["part 2", "gone.csv"]),
        (f"{INTRO}[[part]]", ["part 2", "empty"]),
        (f"tol = 0.1\n{INTRO}", ["tol"]),
        ("[[part]]\ntitle = 'x'\norder = 'first'", ["a slide has no key 'order'"]),
        ("[[part]]\nsource = 'talk.toml'", ["a part cannot be one"]),
        ("part = []", ["at least one"]),
        ("[[part]]\ntitle = 'x'\n" * (limits.PARTS + 1), ["201", "200"]),
    ],
    ids=lambda value: str(value)[-30:] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_place(refusal, text, facts):
    message = refusal("export", lecture(text), "-o", "a.pdf")
    assert all(fact in message for fact in ["talk.toml", *facts]), message
    assert not Path("a.pdf").exists()


@pytest.mark.parametrize(
    ("words", "fact"),
    [
        ("export lecture -o a.png", "%02d"),
        ("export lecture --updates 1 -o a.pdf", "--part"),
        ("export lecture -o a.csv", "--part"),
        ("train lecture --log a.md", "--part"),
        ("train lecture --part 99", "18"),
        ("train intro --part 1", "only to a lecture"),
        ("experiment lecture", "one scene"),
    ],
)
def test_what_needs_one_run_says_how_to_choose_it(refusal, words, fact):
    assert fact in refusal(*words.split())


def test_a_plain_scenes_note_on_a_missing_step_is_an_error_too(refusal):
    noted("step = 4\nsay = 'x'")
    assert "note 1: there is no step 4; the run has 2" in refusal(
        "train", "noted.toml", "--max-updates", 2
    )


def test_dollars_are_mathematics_only_in_the_new_keys():
    tale = noted("step = 1\nsay = '$x^2$'", title="$x^2$", names=["$a$", "$b$"])
    assert all(text in words_on_screen(tale, Moment(1)) for text in ("$x^2$", "$a$", "x²"))


def test_a_copy_is_the_built_in_file_and_never_replaces_ones_own(cli, refusal):
    assert cli("copy", "lecture")[0] == cli("copy", "xor", "-o", "mine.toml")[0] == 0
    assert plaviz.animate("lecture.toml").result() == plaviz.animate("lecture").result()
    assert script_of(story("mine.toml")) == script_of(story("xor"))
    Path("mine.toml").write_text("my edits")
    assert "exists" in refusal("copy", "xor", "-o", "mine.toml")
    assert Path("mine.toml").read_text() == "my edits"
    assert "intro, " in refusal("copy", "nothing")
