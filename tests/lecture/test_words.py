"""The author's words and questions, in the picture."""

import numpy as np
import pytest
from support import lecture, marks_at, noted, pixels, said, script_of, story, words_on_screen

import plaviz
from plaviz.picture.marks import Label
from plaviz.render.fonts import text_width
from plaviz.scene.notes import Prose
from plaviz.story.moment import Beat, Moment
from plaviz.story.prose import paragraphs_of
from plaviz.story.text import FORMULA, plain
from plaviz.story.transcript import transcript
from plaviz.story.wording import Words


def question(tale):
    return next(stop for stop in tale.timeline if tale.script.cue(stop).ask)


def roles(tale, moment):
    return {mark.role for mark in marks_at(tale, moment)}


def test_words_replace_or_join_one_caption_and_leave_the_rest():
    tale = noted("step = 2\nbeat = 'add'\nsay = 'Instead.'", "step = 3\nalso = 'As well.'")
    usual = story("noted.toml", hide="notes")
    assert list(tale.timeline) == list(usual.timeline)
    pairs = zip(script_of(tale), script_of(usual), strict=True)
    assert [ours for ours, theirs in pairs if ours != theirs] == [
        "Instead.",
        transcript(usual, Moment(3)) + "\nAs well.",
    ]
    assert "Instead." in words_on_screen(tale, Moment(2, Beat.ADD))
    assert said(usual, Moment(2, Beat.ADD))[:12] not in words_on_screen(tale, Moment(2, Beat.ADD))


@pytest.mark.parametrize(
    ("lang", "text"), [("zh-Hans", "你好"), ("zh-Hant", "Hallo"), ("en", "Hallo")]
)
def test_a_translation_is_used_where_there_is_one(lang, text):
    tale = noted("step = 1\nsay = 'Hallo'\nzh-Hans.say = '你好'", lang=lang)
    assert transcript(tale, Moment(1)) == text


@pytest.mark.parametrize(
    ("text", "formulas", "reading"),
    [
        ("from $5 to $10", [], "from $5 to $10"),
        (r"\$x\$ and a lone $", [], "$x$ and a lone $"),
        ("<b>[a|b]</b> {n} *w* 50%", [], "<b>[a|b]</b> {n} *w* 50%"),
        (r"so $a^2 \le b$.", [r"a^2 \leq b"], "so a² ≤ b."),
        (r"$$\rho_1$$", [r"\rho_1"], "ρ₁"),
    ],
)
def test_only_what_is_between_dollars_is_mathematics(text, formulas, reading):
    (line,) = paragraphs_of(Prose(text), Words("en"))
    assert [span.text for span in line if span.face == FORMULA] == formulas
    assert plain(line) == reading


def test_a_sign_is_not_spaced_like_a_subtraction():
    def width(tex):
        ((span,),) = paragraphs_of(Prose(f"${tex}$"), Words("en"))
        return text_width(span.text, FORMULA, "en")

    assert width("(2,-5)") - width("(2,5)") == pytest.approx(width("-5") - width("5"), abs=0.02)
    assert width("2-5") > width("2{-}5") + 0.2


@pytest.mark.parametrize(
    ("notation", "reading"), [("augmented", "w·x"), ("w-b", "w·x + b"), ("theta", "θ·x + θ0")]
)
def test_macros_follow_the_notation(notation, reading):
    tale = noted("step = 1\nsay = '$\\score$'", notation=notation)
    assert transcript(tale, Moment(1)).replace("₀", "0") == reading


def test_both_of_two_stacked_accents_are_drawn():
    def ink_rows(word):
        (slide,) = plaviz.animate(lecture(f"[[part]]\ntitle = ''\ntext = '{word}'")).talk.stories
        return (pixels(slide, slide.timeline[0], (1280, 720)).max(axis=2) < 170).any(axis=1).sum()

    assert ink_rows("ấạ") > ink_rows("âạ")


def test_a_question_is_a_stop_before_its_beat_which_then_has_the_answer():
    tale = noted("step = 2\nbeat = 'add'\nask = 'What now?'\nanswer = 'This.'")
    asked = question(tale)
    assert tale.timeline.step(asked, 1) == Moment(2, Beat.ADD)
    assert transcript(tale, asked) == "What now?"
    assert "push" in roles(tale, Moment(2, Beat.ADD)) - roles(tale, asked)
    assert "This." not in words_on_screen(tale, asked)
    assert "This." in words_on_screen(tale, Moment(2, Beat.ADD))


@pytest.mark.parametrize("beat", ["mistake", "result"])
def test_rings_and_counts_do_not_answer_first(beat):
    tale = noted(f"step = 2\nbeat = '{beat}'\nask = 'Which?'")
    marks = marks_at(tale, question(tale))
    assert not {"mistakes", "count"} & {mark.role for mark in marks}
    assert "misclassified" not in words_on_screen(tale, question(tale)).lower()
    assert "mistakes" in roles(tale, tale.timeline.step(question(tale), 1))


@pytest.mark.parametrize(
    ("part", "gone"),
    [("sum", {"push", "new w"}), ("line", {"line", "shading"}), ("w", {"w", "w value"})],
)
def test_a_question_hides_what_its_author_says(part, gone):
    note = f"step = 3\nbeat = 'add'\nafter = true\nask = '?'\nanswer = '!'\nhide = '{part}'"
    tale = noted(note)
    asked = question(tale)
    assert gone <= roles(tale, tale.timeline.step(asked, 1)) - roles(tale, asked)
    assert "points" in roles(tale, asked)


def test_a_clip_holds_on_a_question_even_among_hurried_updates():
    text = "[[part]]\nsource = 'narrow-margin'\n[[part.note]]\nstep = 90\nask = 'Nearly there?'"
    tale = story(lecture(text), part=1)
    assert tale.schedule.frames(10).count(question(tale)) >= 30


def test_under_compared_runs_each_keeps_its_own_caption_beside_joined_words():
    tale = noted("step = 3\nalso = 'They part here.'", compare="order=cycle,first")
    usual = story("noted.toml", hide="notes")
    assert transcript(tale, Moment(3)) == transcript(usual, Moment(3)) + "\nThey part here."
    shown = words_on_screen(tale, Moment(3))
    assert (shown.count("They part here."), shown.count("This update fixed")) == (1, 2)


@pytest.mark.parametrize(
    "options", [{}, {"scan": True}, {"compare": "eta=1,2"}, {"panels": "data"}]
)
def test_the_longest_words_are_all_shown_and_legible(options):
    words = ("A rather long remark, " * 17 + r"and $\sum_i \frac{a}{b}$ fin")[-400:]
    tale = noted(f"step = 1\nsay = '{words}'", **options)
    lines = [
        mark
        for mark in marks_at(tale, Moment(1))
        if isinstance(mark, Label) and any(each in plain(mark.text) for each in ("remark", "fin"))
    ]
    assert "".join(plain(line.text) for line in lines).count("remark") == words.count("remark")
    assert plain(lines[-1].text).endswith("fin")
    assert min(line.size for line in lines) >= 16


def test_a_slide_builds_up_without_moving_what_is_there():
    text = "[[part]]\ntitle = 'T'\ntext = '- one'\n[[part.note]]\nsay = '- two'"
    slide = story(lecture(text), part=1)
    assert script_of(slide) == ["T\n- one", "T\n- one\n- two"]
    first, second = (pixels(slide, stop).min(axis=2) < 128 for stop in slide.timeline)
    assert np.array_equal(first & second, first)
    assert second.sum() > first.sum()
