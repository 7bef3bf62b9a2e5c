"""Figures for notes and exams."""

import base64
import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.textpath import text_to_path
from PIL import Image
from pypdf import PdfReader
from support import picture, python, require, story, text_of, words_on_screen

import plaviz
from plaviz.picture.hiding import ROLES
from plaviz.render import fonts
from plaviz.render.truetype import truetype_chinese
from plaviz.scene.look import PARTS
from plaviz.scene.write import write_scene
from plaviz.story.moment import Beat, Moment

EVERYTHING = ",".join(PARTS)
SVG = "{http://www.w3.org/2000/svg}"


def roles(tale, moment):
    return {mark.role for tile in picture(tale).tiles(moment) for mark in tile.marks}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(("name", "features"), [("intro", None), ("random", 1), ("random", 3)])
def test_hiding_a_part_takes_that_and_nothing_else(part, name, features):
    options = {"panels": "data", "pocket": True} | ({"dimension": features} if features else {})
    whole, less = (roles(story(name, hide=hide, **options), Moment(2)) for hide in ("none", part))
    assert part in whole
    assert less == whole - ROLES[part]


@pytest.mark.parametrize("name", ["intro", "clicks", "textbook", "credit-card"])
def test_with_everything_hidden_only_the_points_and_axes_are_left(name):
    tale = story(name, bare=True, hide=EVERYTHING)
    for moment in tale.timeline:
        assert roles(tale, moment) - {"guide"} == {"points", "axis", "frame"}


@pytest.mark.parametrize("ending", ["svg", "pdf"])
def test_an_exam_figure_does_not_carry_its_answer(ending):
    demo = plaviz.animate("textbook", bare=True, hide=EVERYTHING)
    demo.save(f"a.{ending}", step=7, beat="add")
    text = (
        "".join(ElementTree.parse("a.svg").getroot().itertext())
        if ending == "svg"
        else PdfReader("a.pdf").pages[0].extract_text()
    )
    assert "x1" in "".join(text.split())
    assert "−3" not in text


def test_a_scenes_own_panels_do_not_give_away_what_is_hidden():
    assert story("neuron", hide="w").panels == ("data",)
    assert story("neuron", hide="w", panels="data,neuron").panels == ("data", "neuron")


def test_a_hidden_part_leaves_the_legend():
    shown = words_on_screen(story("intro", hide="line,shading"), Moment(1))
    assert [text in shown for text in ("| +1 |", "old line", "| w·x > 0")] == [True, False, False]


def test_the_header_and_the_caption_can_each_go():
    for hide, expected in (("header", [False, True]), ("caption", [True, False])):
        shown = words_on_screen(story("intro", hide=hide), Moment(1, Beat.ADD))
        assert ["Update 1" in shown, "tip to tail" in shown] == expected
        plaviz.animate("intro", hide=hide).save("a.html", size=(160, 90), step=1, fps=1)
        packed = re.search('id="data">([^<]*)', Path("a.html").read_text("utf-8"))[1]
        assert (b"tip to tail" in gzip.decompress(base64.b64decode(packed))) == expected[1]


@pytest.mark.parametrize("size", [None, (400, 400), (1200, 300), (300, 900)])
@pytest.mark.parametrize("features", [1, 2, 3, 5])
def test_a_bare_figure_is_cropped_to_its_ink_at_any_shape(size, features):
    demo = plaviz.animate("random", dimension=features, bare=True, hide=EVERYTHING)
    demo.save("a.png", size=size, transparent=True)
    with Image.open("a.png") as image:
        (left, top, right, bottom), (width, height) = image.getchannel("A").getbbox(), image.size
        assert min(left, width - right) > 0
        assert max(left, top, width - right, height - bottom) < 0.08 * min(size or image.size)
    if features == 2 and size:
        assert (width, height) == size


def test_every_format_is_cropped_alike():
    demo = plaviz.animate("plane", bare=True, hide=EVERYTHING)
    for name in ("a.png", "a.svg", "a.pdf"):
        demo.save(name, size=(900, 400), step=0)
    with Image.open("a.png") as image:
        points = [0.75 * side for side in image.size]
    assert points[0] < 0.75 * 600
    assert [*map(float, ElementTree.parse("a.svg").getroot().get("viewBox").split()[2:])] == points
    assert [*map(float, PdfReader("a.pdf").pages[0].mediabox[2:])] == points


def test_a_transparent_still_is_the_plain_one_without_its_paper():
    demo = plaviz.animate("intro")
    demo.save("plain%d.png", size=(640, 360), step=2)
    demo.save("clear%d.png", size=(640, 360), step=2, transparent=True)
    with Image.open("clear5.png") as clear, Image.open("plain5.png") as plain:
        assert clear.getpixel((1, 1))[3] == 0
        on_white = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear)
        assert np.abs(np.asarray(on_white, int)[..., :3] - np.asarray(plain)).max() <= 4
    for transparent in (False, True):
        demo.save("a.svg", transparent=transparent)
        paper = ElementTree.parse("a.svg").find(f".//{SVG}g[@id='patch_1']/{SVG}path")
        assert ("#ffffff" in paper.get("style")) != transparent


def test_an_empty_title_is_no_title_also_once_saved(cli):
    write_scene(story("intro", title="").scene, Path("new.toml"))
    assert text_of(story("new.toml"), "title") == ""
    Path("old.toml").write_text('version = 1\ntitle = ""\ngenerate = "linear"')
    assert text_of(story("old.toml"), "title") == "The perceptron learning algorithm"
    assert cli("export", "--title", "", "-o", "a.svg")[0] == 0
    assert "Why the" not in Path("a.svg").read_text("utf-8")
    assert "title is not drawn" in cli("export", "--title", "A", "--bare", "-o", "a.png")[2]


def embedded_fonts(path):
    """The first bytes of each font in a PDF, which tell its real format."""
    fonts = PdfReader(path).pages[0]["/Resources"]["/Font"].values()
    inner = (font.get_object()["/DescendantFonts"][0].get_object() for font in fonts)
    return {font["/FontDescriptor"]["/FontFile2"].get_data()[:4] for font in inner}


@pytest.mark.parametrize(("lang", "words"), [("en", "Why the"), ("zh-Hans", "感知机")])
def test_a_pdfs_fonts_are_truetype_and_its_text_can_be_found(cli, caplog, lang, words):
    require(fonts.cjk_family(lang), "a CJK font")
    cli("export", "--lang", lang, "--step", 0, "-o", "a.pdf")
    cli("experiment", "--lang", lang, "--runs", 3, "-o", "b.pdf")
    for name in ("a.pdf", "b.pdf"):
        assert embedded_fonts(name) == {b"\0\1\0\0"}
        assert words in PdfReader(name).pages[0].extract_text()
    assert "not found" not in caplog.text


def test_a_pdf_does_not_need_a_place_for_its_small_fonts():
    code = """
import matplotlib, plaviz
from plaviz.export import pdf
matplotlib.get_cachedir = lambda: "no-such-folder"
plaviz.animate().save("a.pdf", step=0)
"""
    python(code)
    assert "Why the perceptron" in PdfReader("a.pdf").pages[0].extract_text()


def test_each_label_in_an_svg_is_one_text_that_flows_in_any_font():
    title = '<a & b> </text> <g id="label-0"/> \\1'
    plaviz.animate("credit-card", title=title, panels="data,angle").save(
        "a.svg", step=2, beat="add"
    )
    texts = {
        "".join(each.itertext()): each for each in ElementTree.parse("a.svg").iter(f"{SVG}text")
    }
    assert title in texts
    assert texts["Update 2"].get("text-anchor") == "end"
    (caption,) = (text for words, text in texts.items() if "tip to tail" in words)
    assert len(caption) > 4
    assert not any({"x", "y", "dx"} & set(span.attrib) for span in caption)
    assert all(each.get("font-family", "serif").endswith("serif") for each in caption.iter())


def test_chinese_in_a_pdf_is_as_large_as_on_screen():
    require(fonts.cjk_family("zh-Hans"), "a Chinese font")
    with truetype_chinese(["感知机"], "zh-Hans") as family:
        font = fonts.font_for("感知机", "sans", "zh-Hans", chinese=family)
        vertices, _ = text_to_path.get_text_path(font, "感知机")
    on_screen = fonts.path_of_text("感知机", "sans", "zh-Hans").vertices
    assert np.max(vertices, axis=0) / fonts.EM == pytest.approx(on_screen.max(axis=0), abs=0.03)
