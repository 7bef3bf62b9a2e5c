"""A lecture in each format, and the choice of pages."""

import io
import re
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from support import SHORT_LECTURE, decoded, difference, lecture, pixels, script_of, story

import plaviz
from plaviz.story.moment import Beat, Moment

TITLES = ["<b>One</b> & $two$", "Why the perceptron update works", "End"]


@pytest.fixture
def demo():
    return plaviz.animate(lecture(SHORT_LECTURE))


def updates_in(path):
    texts = (page.extract_text() for page in PdfReader(path).pages)
    return [int(found[1]) for text in texts if (found := re.search(r"Update (\d+)", text))]


def test_a_pdf_has_a_page_for_each_stop_and_a_bookmark_for_each_part(demo):
    demo.save("a.pdf")
    pdf = PdfReader("a.pdf", strict=True)
    bookmarks = [(each.title, pdf.get_destination_page_number(each)) for each in pdf.outline]
    assert (bookmarks, len(pdf.pages)) == (list(zip(TITLES, [0, 1, 4], strict=True)), 5)
    asked, answered = (page.extract_text() for page in pdf.pages[2:4])
    assert ["Enough?" in asked, "Just." in asked, "Just." in answered] == [True, False, True]
    assert pdf.metadata.title == "Week 3"


def test_slides_have_the_words_sections_and_a_clip_where_it_moves(demo):
    demo.save("a.pptx", size=(640, 360))
    deck, intro = Presentation("a.pptx"), demo.talk.stories[1]
    notes = [slide.notes_slide.notes_text_frame.text for slide in deck.slides]
    assert notes == [text for tale in demo.talk.stories for text in script_of(tale)]
    assert deck.element.xpath("//*[local-name()='section']/@name") == TITLES
    assert [len(slide.shapes) for slide in deck.slides] == [1, 2, 1, 1, 1]
    (link,) = deck.slides[1].element.xpath("//a:videoFile/@r:link")
    Path("clip.mp4").write_bytes(deck.slides[1].part.related_part(link).blob)
    first, *_, last = decoded("clip.mp4")
    still = np.asarray(Image.open(io.BytesIO(deck.slides[1].shapes[0].image.blob)))
    assert np.array_equal(still, pixels(intro, Moment(2, Beat.TURN)))
    assert difference(last, still).mean() < 2 < difference(first, still).mean()


def test_a_video_has_a_chapter_for_each_part(demo):
    demo.save("a.mp4", size=(640, 360), fps=5)
    with av.open("a.mp4") as video:
        chapters = video.chapters()
    assert [each["metadata"]["title"] for each in chapters] == TITLES
    frames, last = decoded("a.mp4"), demo.talk.stories[2]
    start = round(5 * chapters[2]["start"] * chapters[2]["time_base"])
    wanted = pixels(last, last.timeline[0])
    assert (
        difference(frames[start], wanted).mean() < 1 < difference(frames[start - 1], wanted).mean()
    )


def test_a_gif_changes_its_colours_with_the_theme():
    text = "[[part]]\ntitle = 'Day'\n[[part]]\ntitle = 'Night'\ntheme = 'dark'"
    demo = plaviz.animate(lecture(text))
    demo.save("a.gif", size=(320, 180), fps=2)
    with Image.open("a.gif") as gif:
        for number, tale in zip((0, gif.n_frames - 1), demo.talk.stories, strict=True):
            gif.seek(number)
            wanted = pixels(tale, tale.timeline[0], (320, 180))
            assert difference(gif.convert("RGB"), wanted).mean() < 1


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_stills_are_numbered_right_through(demo, ending):
    demo.save(f"p%d.{ending}", size=(320, 180))
    assert sorted(each.stem for each in Path().glob("p*")) == [f"p{n}" for n in range(1, 6)]


def test_an_export_never_replaces_a_parts_own_file(refusal):
    Path("p.csv").write_text("3,3,1\n1,1,-1\n")
    path = lecture("[[part]]\nsource = 'p.csv'")
    assert "talk.toml" in refusal("export", path, "-o", path).splitlines()[-1]
    assert "p.csv" in refusal("export", path, "--part", 1, "-o", "p.csv")
    assert Path("p.csv").read_text() == "3,3,1\n1,1,-1\n"


def test_updates_can_be_listed_and_a_beat_stands_alone(cli):
    cli("export", "textbook", "--updates", "1,3:5", "-o", "a.pdf")
    assert updates_in("a.pdf") == [n for n in (1, 3, 4, 5) for _ in range(5)]
    cli("export", "textbook", "--beat", "add", "-o", "a.pdf")
    assert updates_in("a.pdf") == list(range(1, 8))
    cli(
        "export",
        "textbook",
        "--beat",
        "add",
        "--updates",
        "2,6",
        "-o",
        "%d.png",
        "--size",
        "640x360",
    )
    assert np.array_equal(Image.open("2.png"), pixels(story("textbook"), Moment(6, Beat.ADD)))


def test_a_default_handout_keeps_the_pockets_best_and_what_has_a_note(cli):
    assert "also 19" in cli("export", "noisy", "--hide", "notes", "-o", "a.pdf")[2]
    assert set(updates_in("a.pdf")) == {*range(1, 11), 19, 29, 30}
    path = lecture(
        "[[part]]\nsource = 'noisy'\nbeats = 'result'\n[[part.note]]\nstep = 23\nalso = 'x'"
    )
    cli("export", path, "-o", "a.pdf")
    assert set(updates_in("a.pdf")) == {*range(1, 11), 19, 23, 29, 30}
