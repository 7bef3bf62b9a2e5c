import csv
import re
from pathlib import Path

import pytest
from support import OR, SQUARE, picture, said, some_stops, story, text_of, words_in, words_on_screen

from plaviz.scene.look import LANGUAGES, NOTATIONS
from plaviz.scene.write import write_scene
from plaviz.story.moment import Beat, Moment
from plaviz.story.notation import Notation
from plaviz.story.text import parsed, plain
from plaviz.story.wording import Words, phrase_book

EVERY_PANEL = ["data,angle,mistakes", "neuron,bars", "code,table,passes", "space,loss", "proof"]


@pytest.mark.parametrize(
    ("notation", "weights", "mistake", "added"),
    [
        (
            "augmented",
            "w = (1, 3, 3)",
            "y = −1, but w·x = 7.",
            "(1, 3, 3) + (−1, −1, −1) = (0, 2, 2)",
        ),
        ("bias-last", "w = (3, 3, 1)", "x = (1, 1, 1)", "(3, 3, 1) + (−1, −1, −1) = (2, 2, 0)"),
        ("w-b", "w = (3, 3),  b = 1", "w·x + b = 7. x = (1, 1).", "(2, 2),     b + y = 1 − 1 = 0"),
        ("theta", "θ = (3, 3),  θ₀ = 1", "θ·x + θ₀ = 7", "θ + yx = (3, 3) + (−1, −1)"),
        ("threshold", "w = (3, 3),  θ = −1", "w·x = 6 > θ = −1", "θ − y = −1 + 1 = 0"),
        ("zero-one,w-b", "w = (3, 3),  b = 1", "y = 0, but", "b + (y − ŷ) = 1 − 1 = 0"),
    ],
)
def test_li_hangs_second_update(notation, weights, mistake, added):
    tale = story("textbook", notation=notation)
    assert text_of(tale, "w value", Moment(1)) == weights
    assert mistake in said(tale, Moment(2, Beat.MISTAKE))
    assert added in said(tale, Moment(2, Beat.ADD))


def test_an_angle_is_said_to_be_between_the_whole_vectors_and_the_arrow_is_only_a_part():
    tale = story("textbook", notation="w-b", panels="angle")
    assert "between (w, b) and (x, 1)" in said(tale, Moment(2, Beat.ANGLE))
    assert text_of(story("textbook", notation="w-b", panels="data"), "w name", Moment(2)) == "w"


def test_without_a_bias_none_is_written_even_beside_a_run_that_has_one():
    assert "θ·x = −9" in said(story("intro", notation="theta"), Moment(1, Beat.MISTAKE))
    shown = words_on_screen(story("and", notation="w-b", compare="bias=true,false"), Moment(1))
    assert ("| w·x > 0 |" in shown, "| w·x + b > 0 |" in shown) == (True, True)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("panels", EVERY_PANEL)
def test_no_w_and_no_minus_one_label_is_left_anywhere(panels, lang):
    tale = story("or", notation="theta,zero-one", panels=panels, lang=lang, scan=True, pocket=True)
    whole = picture(tale)
    shown = " ".join(words_in(whole.tiles(stop)) for stop in some_stops(tale, 5))
    assert "θ" in shown
    assert re.findall(r"(?<![A-Za-z])w(?![A-Za-z])|[yŷ] = [+−]1|\([+−]1\) \|", shown) == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NOTATIONS)
def test_every_phrase_reads_in_every_notation(name, lang):
    words = Words(lang, Notation((name, "zero-one", "unit-ball")))
    for key, phrase in (phrase_book("en") | phrase_book(lang)).items():
        blanks = dict.fromkeys(re.findall(r"\{(\w+)\}", str(phrase)), "2") | {"n": 2}
        if not key.startswith("titles."):
            assert not re.search(r"<\w+>|[{}|*]", plain(words.say(key, **blanks))), key


def test_a_translation_has_the_slots_of_the_english_phrase():
    english = phrase_book("en")
    for lang in LANGUAGES:
        for key, phrase in phrase_book(lang).items():
            slots = (set(re.findall(r"<\w+>", str(each))) for each in (phrase, english.get(key)))
            assert next(slots) == next(slots), key


def test_the_cornell_trace_of_or_with_a_threshold(cli):
    Path("or.csv").write_text(
        "a,b,y\n" + "".join(f"{a},{b},{y}\n" for (a, b), y in zip(SQUARE, OR, strict=True))
    )
    flags = "--eta", 0.5, "--tie", "positive", "--notation", "threshold,zero-one"
    report = cli("train", "or.csv", *flags, "--log", "log.csv")[1]
    with Path("log.csv").open() as file:
        lines = list(csv.DictReader(file))
    trace = [tuple(float(line[name]) for name in ("w_a", "w_b", "threshold")) for line in lines]
    assert trace == [(0, 0, 0.5), (0, 0.5, 0), (0, 0.5, 0.5), (0.5, 0.5, 0), (0.5, 0.5, 0.5)]
    assert [line["y"] for line in lines] == list("01010")
    assert all(text in report for text in ("(0, 0.5, 0)", "w = (0.5, 0.5),  θ = 0.5"))


@pytest.mark.parametrize("notation", [*NOTATIONS, "w-b,zero-one"])
def test_it_changes_neither_the_run_nor_w0_nor_the_json(cli, notation):
    words = "train", "textbook", "--w0", "1,-2,3", "--json"
    assert cli(*words, "--notation", notation)[:2] == cli(*words)[:2]


def test_it_is_saved_with_a_scene():
    write_scene(story("or", notation="zero-one", scan=True).scene, Path("a.toml"))
    look = story("a.toml").scene.look
    assert (look.notation, look.scan) == (("augmented", "zero-one"), True)


@pytest.mark.parametrize(
    ("flags", "fact"),
    [
        ("--notation w-b,theta", "one of augmented"),
        ("--notation zero-one --rule adaline", "needs labels ±1"),
        ("--unit-ball", "proof panel"),
    ],
)
def test_what_cannot_be_written_is_refused(refusal, flags, fact):
    assert fact in refusal("export", "-o", "a.png", *flags.split())


def test_scalars_vectors_and_their_products_are_set_apart():
    faces = [(span.text, span.face) for span in parsed("η*y*x, w·x, x₀, R²") if span.face != "sans"]
    assert [face for face in faces if face[1]] == [
        *[("η", "symbol"), ("y", "symbol"), ("x", "vector")],
        *[("w", "vector"), ("·", "bold"), ("x", "vector")],
        *[("x", "symbol"), ("0", "sub"), ("R", "symbol"), ("2", "sup")],
    ]
