"""The manual's examples run, and what it lists is what the product has."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from docs import refresh
from plaviz import limits
from plaviz.export.settings import Output
from plaviz.parser import flag
from plaviz.scene.catalog import built_in
from plaviz.scene.file import OPTIONS, POINT_KEYS
from plaviz.window.window import Window

TEXTS = {page.name: page.read_text("utf-8") for page in refresh.PAGES}
BLOCK = re.compile(r"^```(sh|python|toml)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def show_off_screen(story, size, paused):
    canvas = FigureCanvasAgg(Figure((size[0] / 100, size[1] / 100), dpi=100))
    window = Window(story, canvas.figure)
    canvas.draw()
    window.player.act("last")
    window.refresh()


@pytest.mark.parametrize("page", [name for name, text in TEXTS.items() if BLOCK.search(text)])
def test_the_examples_run(page, cli, monkeypatch):
    monkeypatch.setattr("plaviz.api.show", show_off_screen)
    shutil.copytree(refresh.DOCS, "docs")
    names = {}
    for language, code in BLOCK.findall(TEXTS[page]):
        if language == "python":
            exec(code, names)
        elif language == "toml":
            Path(code.split()[1]).write_text(code, "utf-8")  # named by its first comment
        else:
            for program, *words in (shlex.split(line, True) for line in code.splitlines()):
                status, _, err = cli(*words)
                assert (program, status) == ("plaviz", 0), err


def test_every_picture_can_be_redrawn_and_none_is_left_over(cli):
    wanted = dict(refresh.pictures())
    assert set(wanted) == set((refresh.DOCS / "pictures").iterdir())
    for target, command in wanted.items():
        assert cli(*command, "-o", target.name)[0] == 0


def test_links_lead_to_files_and_their_headings():
    for page in refresh.PAGES:
        for target, anchor in re.findall(r"\]\(([^\s)#]*)#?([^\s)]*)", TEXTS[page.name]):
            assert (page.parent / target).exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", TEXTS[Path(target).name or page.name], re.M)
                slugs = [
                    re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
                ]
                assert anchor in slugs, (page.name, target, anchor)


def test_the_table_of_keys_is_current():
    assert refresh.KEYS.search(TEXTS["teach.md"])[0] == refresh.key_table()


def test_the_lesson_guide_asks_what_the_scenes_ask():
    assert refresh.with_questions(TEXTS["lessons.md"]) == TEXTS["lessons.md"]


def test_every_scene_has_a_lesson():
    lessons = dict(re.findall(r"^### (\S+)\n(.*?)(?=^##|\Z)", TEXTS["lessons.md"], re.S | re.M))
    assert list(lessons) == list(built_in())
    for name, lesson in lessons.items():
        assert all(part in lesson for part in (f"play {name}", "![", "**Point at**", "**Ask:**"))


def test_every_option_key_and_limit_is_in_the_manual():
    manual = TEXTS["commands.md"] + TEXTS["figures.md"] + TEXTS["files.md"]
    wanted = [flag(name) for name in (*OPTIONS, *Output.option_names())] + POINT_KEYS
    wanted += [f"{value:,}" for value in vars(limits).values() if isinstance(value, int)]
    assert [each for each in wanted if each not in manual] == []


@pytest.mark.parametrize(
    ("command", "claim"),
    [
        ("clicks --w0 0,0,0", "after 66 updates"),
        ("clicks --w0 0,0,0 --standardize", "after 3 updates"),
        ("credit-card", "w = (-2, 2.5, -2.5)"),
        ("credit-card --no-bias", "Not separable"),
        ("proof", "at most 38 updates"),
        ("narrow-margin", "at most 1,467 updates"),
        ("random --points 100 --margin 0.1", "at most 232 updates"),
        ("random --points 10000 --margin 0.1", "at most 314 updates"),
        ("random --points 10000 --margin 0.01", "at most 31,214 updates"),
        ("noisy", "update 19’s w: 3 misclassified"),
    ],
)
def test_the_lesson_guides_numbers(command, claim, cli):
    assert claim in cli("train", *command.split())[1]


@pytest.mark.parametrize("flags", re.findall(r"\| `(--notation [^`]+)` \|", TEXTS["notation.md"]))
def test_each_courses_flags_are_accepted_together(flags, cli):
    status, _, message = cli("export", "credit-card", *flags.split(), "-o", "a.png", "--step", 1)
    assert (status, message) == (0, "")
