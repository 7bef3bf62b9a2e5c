"""A lecture in the player."""

from pathlib import Path

import pytest
from support import eventually, lecture, script_of, story
from windowless import at, click, do, player_of, shown

import plaviz
from plaviz.story.moment import Beat, Moment
from plaviz.story.transcript import transcript
from plaviz.window.watch import Watch

TALK = """
title = "Week 3"
[[part]]
title = "Hello"
[[part]]
source = "intro"
updates = "1:2"
beats = ["turn", "result"]
[[part.note]]
step = 2
beat = "result"
ask = "How many?"
answer = "Three."
[[part]]
source = "xor"
updates = "1"
"""


def opened(source=None):
    return player_of(plaviz.animate(source or lecture(TALK)).talk)


def place(it, *actions):
    do(it, *actions)
    return it.binder.index, it.transport.moment


def every_stop(it):
    return [(n, stop) for n, tale in enumerate(it.binder.talk.stories) for stop in tale.timeline]


def rewrite(it, text):
    before = it.binder.talk, it.notice.text
    lecture(text)
    it.reread()
    eventually(lambda: it.catch_up() and (it.binder.talk, it.notice.text) != before)


def test_two_keys_run_the_built_in_lecture_to_its_end_and_back():
    it = opened("lecture")
    stops = every_stop(it)
    assert [place(it, "next_beat") for _ in stops] == [*stops[1:], stops[-1]]
    assert [place(it, "previous_beat") for _ in stops] == [*stops[-2::-1], stops[0]]


def test_playing_crosses_parts_and_waits_at_each_question():
    it, seen, waits = opened(), [], []
    while len(waits) < 2:
        it.act("toggle_play")
        while it.transport.moving:
            it.transport.advance(0.1)
            seen.append((it.binder.index, it.transport.moment.at(1)))
        waits.append(it.transport.waiting and transcript(it.bench.story, it.transport.moment))
    assert waits == ["How many?", False]
    assert list(dict.fromkeys(seen)) == every_stop(it)


def test_the_keys_for_parts_and_the_list():
    it = opened()
    actions = ["previous_scene", "next_scene", "next_scene", "next_scene", "previous_scene"]
    assert [place(it, action)[0] for action in actions] == [0, 1, 2, 2, 1]
    do(it, "toggle_list")
    assert all(title in shown(it) for title in ("Week 3", "Hello", "XOR"))
    assert place(it, "next_beat", "choose") == (2, it.bench.story.timeline[0])
    do(it, "toggle_list")
    click(it, 300 + 590j)
    assert (it.binder.index, it.contents) == (0, None)


def test_edits_and_picks_stay_in_their_parts_and_are_saved_with_the_rest():
    it = opened()
    do(it, "next_scene", "next_update", "next_update")
    click(it, at(it, 0, 4))
    assert it.transport.moment.at(1) == Moment(2, Beat.TURN)
    picked = it.bench.story.runs[0].rows
    assert picked[:2] == [1, 10]
    do(it, "next_scene", "toggle_edit")
    click(it, at(it, 0.5, 1.3))
    do(it, "previous_scene", "previous_scene", "save")
    hello, intro, xor = plaviz.animate("talk-edited.toml").talk.stories
    assert (script_of(hello), intro.runs[0].rows, len(xor.scene.data)) == (["Hello"], picked, 5)
    assert "How many?" in script_of(intro)
    assert Path("talk.toml").read_text() == TALK


def test_a_note_whose_step_an_edit_removes_is_kept_in_the_file():
    text = "[[part]]\nsource = 'textbook'\n[[part.note]]\nstep = 7\nsay = 'The last one.'"
    it = opened(lecture(text))
    do(it, "toggle_edit")
    click(it, at(it, 1, 1), right=True)
    do(it, "save")
    assert story("talk-edited.toml", part=1).updates < 7
    assert "The last one." in Path("talk-edited.toml").read_text("utf-8")


def test_the_theme_goes_along_from_part_to_part():
    it = opened()
    do(it, "next_theme", "next_scene")
    assert it.bench.story.scene.look.theme == "dark"


def test_a_rewritten_file_is_shown_at_the_same_place():
    it = opened()
    assert place(it, "next_scene", *["next_update"] * 3) == (1, Moment(2))
    rewrite(
        it,
        TALK.replace("Three.", "Just three.").replace(
            "[[part]]", "[[part]]\ntitle = 'New'\n[[part]]", 1
        ),
    )
    assert place(it) == (2, Moment(2))
    assert "Just three." in shown(it)


@pytest.mark.parametrize(
    ("old", "new", "fact"),
    [
        ("step = 2", "step = 9", "no step 9"),
        ('"xor"', '"xor', "at line"),
        ("Three.", "$x^$", "formula"),
    ],
)
def test_a_mistake_in_the_file_is_a_notice_until_it_is_mended(old, new, fact):
    it = opened()
    do(it, "next_scene", "next_update")
    rewrite(it, TALK.replace(old, new))
    it.notice.age(600)
    assert place(it, "next_beat") == (1, Moment(1, Beat.TURN))
    assert fact in shown(it)
    rewrite(it, TALK)
    assert fact not in shown(it)


def test_rereading_loses_no_edit():
    it = opened()
    do(it, "next_scene", "toggle_edit")
    click(it, at(it, 2, 1))
    rewrite(it, TALK.replace("Hello", "Welcome"))
    assert len(story("talk-edited.toml", part=2).scene.data) == 13
    assert "talk-edited.toml" in shown(it)


def test_a_file_counts_as_changed_once_the_editor_has_finished():
    path = Path(lecture(TALK))
    watch, news = Watch([path]), []
    for step in (lambda: None, path.unlink, lambda: lecture("new"), lambda: None, lambda: None):
        step()
        news.append(watch.has_news())
    assert news == [False, False, False, True, False]


@pytest.mark.parametrize("fps", [25, 30, 60])
def test_no_frame_of_a_clip_shows_what_comes_later(fps):
    quiz = lecture('[[part]]\ntext = "- one"\n[[part.note]]\nask = "Q?"\nanswer = "A."')
    for tale in (*plaviz.animate(quiz).talk.stories, *plaviz.animate("lecture").talk.stories):
        ranks = [moment.rank for moment in tale.schedule.frames(fps)]
        assert ranks == sorted(ranks)


def test_a_new_reading_says_where_saved_edits_are():
    it = player_of(plaviz.animate(lecture('[[part]]\nsource = "and"')).talk)
    do(it, "toggle_edit")
    click(it, at(it, 0.5, 0.5))
    do(it, "save")
    it.reread()
    eventually(lambda: it.catch_up() is not None and "read again" in shown(it))
    assert "Your edits are in talk-edited.toml" in shown(it)
