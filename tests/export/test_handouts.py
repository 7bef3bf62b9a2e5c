import csv
import io
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from support import SHORT_LECTURE, lecture, nth_stop, pixels, program, story

import plaviz

SMALL = "--size", "640x360"


def image(path):
    return np.asarray(Image.open(path))


@pytest.mark.parametrize(
    ("flags", "stop"), [("", 21), ("--step 0", 0), ("--step 2", 10), ("--step 2 --beat add", 8)]
)
def test_a_png_still(cli, flags, stop):
    cli("export", "intro", "-o", "a.png", *SMALL, *flags.split())
    assert np.array_equal(image("a.png"), pixels(story("intro"), nth_stop(stop)))


def test_numbered_steps_of_part_of_a_run(cli):
    cli("export", "intro", "-o", "step-%02d.png", "--updates", "2:3", *SMALL)
    # Five beats for each update, and the scene's question and its answer.
    assert sorted(map(str, Path().iterdir())) == [f"step-{n:02}.png" for n in range(1, 13)]
    assert np.array_equal(image("step-01.png"), pixels(story("intro"), nth_stop(6)))


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_a_shorter_series_takes_the_place_of_a_longer_one(cli, ending):
    words = "export", "intro", "--size", "160x90", "-o", f"s%02d.{ending}"
    cli(*words, "--updates", "2:3")
    Path(f"s11.{ending}").write_text("my own drawing")
    message = cli(*words, "--step", "2")[2]
    assert sorted(path.stem for path in Path().iterdir()) == [
        "s01",
        "s02",
        "s03",
        "s04",
        "s05",
        "s11",
    ]
    assert all(
        fact in message for fact in ("removed", f"s06.{ending}", f"left alone: s11.{ending}")
    )


def test_control_characters_break_no_file(cli):
    Path("hw.csv").write_text("a\x01b,c,y\n3,3,p\x02\n4,3,p\x02\n1,1,n\n")
    for name in ("a.svg", "a.pptx", "a.pdf"):
        words = "hw.csv", "--title", "Week\x01 3\x1b\uffff\udcff", "--step", 0, "-o", name
        assert cli("export", *words)[0] == 0
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert Presentation("a.pptx").core_properties.title.split() == ["Week", "3"]
    assert PdfReader("a.pdf").metadata.title.split() == ["Week", "3"]


def test_an_svg_is_vector_whatever_the_users_settings():
    with matplotlib.rc_context(
        {"savefig.bbox": "tight", "text.usetex": True, "svg.fonttype": "path"}
    ):
        plaviz.animate("intro", title="<a & b> --> $").save("s%d.svg", step=1)
    root = ElementTree.parse("s5.svg").getroot()
    assert root.get("viewBox") == "0 0 960 540"
    assert {"path", "use", "text"} <= (
        tags := {node.tag.rpartition("}")[2] for node in root.iter()}
    )
    assert "image" not in tags


def test_a_pdf_has_a_vector_page_for_each_beat():
    plaviz.animate("intro").save("a.pdf")
    pages = PdfReader("a.pdf").pages
    assert len(pages) == 27
    assert not any(page.images for page in pages)
    assert "shrink" in pages[5].extract_text()
    assert "Converged after" in pages[-1].extract_text()


def test_a_long_run_gives_a_bounded_number_of_pages_and_says_so(cli):
    _, _, message = cli("export", "narrow-margin", "-o", "a%d.png", "--size", "160x90")
    assert len(list(Path().iterdir())) == 67
    assert "145 updates" in message
    assert "--updates" in message


def test_slides_have_the_picture_and_the_caption():
    plaviz.animate("intro").save("a.pptx", size=(640, 360))
    slides = Presentation("a.pptx").slides
    assert len(slides) == 27
    assert "so it must shrink" in slides[5].notes_slide.notes_text_frame.text
    assert np.array_equal(
        image(io.BytesIO(slides[5].shapes[0].image.blob)), pixels(story("intro"), nth_stop(2))
    )


def test_each_slide_has_parts_of_its_own():
    plaviz.animate(lecture(SHORT_LECTURE)).save("a.pptx", size=(320, 180))
    names = zipfile.ZipFile("a.pptx").namelist()
    assert len(names) == len(set(names))
    slides = Presentation("a.pptx").slides
    assert len({slide.shapes[0].image.sha1 for slide in slides}) == len(slides) > 4
    assert len({slide.notes_slide.part.partname for slide in slides}) == len(slides)


def test_a_page_that_reuses_layers_is_the_page_drawn_alone():
    def page(path, number):
        command = [program("pdftoppm"), "-r", "50", "-f", str(number), "-l", str(number), path]
        return subprocess.run(command, capture_output=True, check=True).stdout

    demo = plaviz.animate("textbook", theme="dark")
    demo.save("all.pdf", updates="1:2")
    demo.save("one.pdf", step=2, beat="add")
    add = len(PdfReader("all.pdf").pages) - 2
    assert page("all.pdf", add) == page("one.pdf", 1) != page("all.pdf", add - 1)


def test_slides_are_complete_for_keynote_and_screen_readers():
    plaviz.animate("intro").save("a.pptx", size=(320, 180), step=1)
    deck = Presentation("a.pptx")
    order = [child.tag.rpartition("}")[2] for child in deck.element]
    assert order[:4] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz"]
    (link,) = deck.element.xpath("//p:notesMasterId/@r:id")
    assert "notesMaster" in deck.part.related_part(link).partname
    assert not deck.element.xpath("//p:sldSz/@type")
    assert deck.core_properties.created.year > 2013
    for slide in deck.slides:
        (alt,) = slide.element.xpath("//p:pic//p:cNvPr/@descr")
        assert alt.split() == slide.notes_slide.notes_text_frame.text.split()


def test_slides_without_their_library_say_how_to_install_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "pptx", None)
    assert "pip install python-pptx" in refusal("export", "-o", "a.pptx")


def test_the_log_has_every_update_and_no_formula(cli):
    Path("hw.csv").write_text("=cmd(),年龄,y\n3,3,@a\n4,3,@a\n1,1,+b\n", "utf-8")
    cli("train", "hw.csv", "--classes", "+b,@a", "--order", "first", "--log", "log.csv")
    header, *rows = csv.reader(io.StringIO(Path("log.csv").read_text("utf-8-sig")))
    assert header == [
        "update",
        "row",
        "class",
        "y",
        "'=cmd()",
        "年龄",
        "score",
        "bias",
        "w_=cmd()",
        "w_年龄",
        "errors",
    ]
    assert rows[-1] == ["7", "3", "'+b", "-1", "1", "1", "2", "-3", "1", "1", "0"]


def test_a_tsv_log_has_tabs(cli):
    cli("train", "textbook", "--log", "log.tsv")
    assert Path("log.tsv").read_text("utf-8-sig").splitlines()[1].split("\t")[:2] == ["1", "1"]


def test_an_experiments_histogram(cli):
    status, table, _ = cli(
        "experiment", "random", "--runs", 40, "--fresh", "--test-points", 50, "-o", "h.png"
    )
    assert (status, image("h.png").shape[:2]) == (0, (720, 1280))
    assert all(word in table for word in ("mean", "median", "sd", "test error", "40 of 40"))
    assert (image("h.png")[..., :3] == (0x9A, 0xA1, 0xAD)).all(axis=2).mean() > 0.05


def test_a_histograms_title_is_text_whatever_the_users_settings(cli):
    with matplotlib.rc_context({"text.usetex": True, "savefig.bbox": "tight"}):
        assert cli("experiment", "--runs", 3, "--title", r"$\x$ and $y$", "-o", "h.pdf")[0] == 0
    (page,) = PdfReader("h.pdf").pages
    assert r"$\x$ and $y$" in page.extract_text()
    assert page.mediabox[2:] == [960, 540]
