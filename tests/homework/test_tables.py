"""Tables for lecture notes, and points for a spreadsheet."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from support import program, run
from windowless import at, click, do, drag, player

HOSTILE = r"\input{x} 5% $a_b$ #1 & ~^ <b>|*[c](d)"


@pytest.fixture
def awkward():
    Path("hw.csv").write_text("=a_1,b&\\c,y\n3,3,p%\n4,3,p%\n1,1,{n\n")
    Path("hw.toml").write_text(f"data = 'hw.csv'\ntitle = '{HOSTILE}'")
    return "hw.toml"


def compiled(name):
    command = [program("pdflatex"), "-interaction=nonstopmode", "-no-shell-escape", name]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    pages = PdfReader(Path(name).with_suffix(".pdf")).pages
    return ["".join(page.extract_text().split()) for page in pages]


def test_markdown_has_the_pass_and_x(cli):
    cli("train", "textbook", "--order", "cycle", "--log", "a.md")
    rows = [line for line in Path("a.md").read_text("utf-8").splitlines() if line.startswith("|")]
    assert rows[0] == "| pass | update | row | x | y | w·x | new w |"
    assert rows[-1] == "| 5 | 7 | 3 | (1, 1, 1) | -1 | 2 | (-3, 1, 1) |"


def test_text_is_not_markdown(cli, awkward):
    cli("train", awkward, "--log", "a.md")
    title = Path("a.md").read_text("utf-8").splitlines()[0]
    assert title == r"**\\input{x} 5% \$a\_b\$ \#1 \& \~^ \<b\>\|\*\[c\](d)**"


@pytest.mark.parametrize("notation", ["augmented", "theta,zero-one", "threshold"])
def test_latex_compiles_alone_with_its_text_as_text(cli, awkward, notation):
    cli("train", awkward, "--notation", notation, "--log", "a.tex")
    (page,) = compiled("a.tex")
    assert all(
        text in page for text in ("input", "5%", "#1&", "<b>", "[c](d)", "p%", "after7updates")
    )


def test_latex_compiles_within_notes_and_over_pages(cli):
    cli("train", "narrow-margin", "--log", "table.tex")
    notes = r"\documentclass{article}\begin{document}Before\par\input{table}After\end{document}"
    Path("notes.tex").write_text(notes)
    first, *others, last = compiled("notes.tex")
    assert (first.startswith("Before"), bool(others), "After" in last) == (True, True, True)
    assert "after145updates" in last


@pytest.mark.parametrize("name", ["random", "clicks", "bias"])
@pytest.mark.parametrize("ending", ["csv", "tsv"])
def test_points_read_back_exactly(cli, name, ending):
    assert cli("export", name, "-o", f"points.{ending}")[0] == 0
    ours, theirs = run(f"points.{ending}").model.data, run(name).model.data
    assert np.array_equal(ours.X, theirs.X)
    assert np.array_equal(ours.y, theirs.y)


def test_a_name_is_no_formula_in_the_points(cli, awkward, refusal):
    cli("export", awkward, "-o", "points.csv")
    assert Path("points.csv").read_text("utf-8-sig").splitlines()[0] == "'=a_1,b&\\c,label"
    assert "changes no point" in refusal("export", "--eta", 2, "-o", "points.csv")


def test_on_the_grid_points_snap_to_whole_numbers():
    it = player("blank")
    click(it, at(it, 1.3, 2.3))
    do(it, "toggle_grid")
    click(it, at(it, -2.3, 0.8), right=True)
    assert it.bench.scene.data.X.tolist() == [[1.3, 2.3], [-2, 1]]
    drag(it, at(it, 1.3, 2.3), at(it, 3.4, -0.3))
    assert it.bench.scene.data.X.tolist() == [[3, 0], [-2, 1]]
