"""Damaged copies of good input, for each parser that plaviz has: it reads them or refuses them."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from support import ROOT, SHORT_LECTURE, pixels, story

import plaviz
from plaviz.data.read import read_file
from plaviz.data.settings import Reading
from plaviz.data.weight_table import Layout, read_weights
from plaviz.errors import PlavizError
from plaviz.picture.proofread import proofread
from plaviz.render.fonts import text_width
from plaviz.story.moment import OPENING
from plaviz.story.transcript import transcript
from plaviz.web.link import packed, unpacked

TABLES = [
    'id,"a, b",c,label\n1,1.5,2,yes\n2,-3,4e1,no\n3,5,6,yes\n4,0,1,no\n',
    "# a note\nx;z;y\n1,5;2.000,5;1\n3,5;4;0\n5;6;0\n",
    "| a | b | y |\n|---|---|---|\n| 1 | 2 | + |\n| 3 | 4 | - |\n",
    "0.5 0.25\t1\n0.1 0.75\t-1\n0.3 0.5\t1\n",
    "X = np.array([[3, 3], [4, 3], [1, 1]])\ny = [1, 1, -1]\n",
    "[((3, 3), 1), ((4, 3), 1), ((1, 1), -1)]",
    "+1 1:0.5 3:2 # one\n-1 qid:2 2:1\n+1 1:1 2:-1\n",
    "@relation r\n@attribute a real\n@attribute 'b c' real\n@attribute y {p,n}\n@data\n"
    "1,2,'p'\n% two\n3,4,n\n5,?,n\n",
    '{"X": [[1, 2], [3, 4], [5, 0]], "y": [1, -1, 1]}',
    '{"a": 1, "b": {"c": 2}, "y": true}\n{"a": 3, "b": {"c": 4}, "y": false}\n',
    '{"columns": ["a", "b", "y"], "data": [[1, 2, 1], [3, 4, 0]]}',
    '{"a": {"0": 1, "1": 2}, "y": {"0": 1, "1": 0}}',
]
TRACES = [
    "step,row,b,w1,w2\n0,,0,0,0\n1,1,1,3,3\n2,3,0,2,3/2\n",
    "t,x,w\n1,(3, 3),(1, 3, 3)\n2,(1, 1),no change\n3,(1, 1),(0, −2, 2)\n",
    "| w | θ |\n|---|---|\n| w = [3 3]^T | -1 |\n| ⟨2; 1/2⟩ | 0 |\n",
    "[[1, 3, 3], [0, 2, 2]]",
    "1 1 3 3\n2 0 2 2\n",
]
WORDS = [
    r"Right when $\signed > 0$, so $\w \leftarrow \w + \push$ costs \$5.",
    r"$$\frac{R^2}{\rho^{2}} \ge \sum_{i=1}^n \left( \mathbf w_i \cdot \x \right)$$",
    r"- $ \lVert \hat{w} \rVert = \sqrt 2 $ and $\text{if } \sign(\score) \ne y$, 对",
]
PIECES = [
    *"\n\t ,;|\"'#%:=[](){}$\\^_-+./?@0e−，²٣½\r\0\x0c\x85\u2028中😀",
    *("nan", "inf", "-1", "1e308", "1e999", "1e-320", "9" * 400, "1/0", "true", "null", "[]", "{}"),
    *('""', "[[]]", "1,000", "1 000", "...", "label", "w", r"\ud800", r"\frac", r"\left", "$ $"),
]
VALUES = [
    *("0", "-1", "1", "2", "3", "0.5", "1e308", "1e-320", "nan", "inf", "9" * 400, "true", "false"),
    *('""', '" "', '"x"', '"1:"', '"verdict"', '"none"', '"\\u0000"', '"²"', "1979-05-27", "{}"),
    *("[]", "[[]]", "[1]", '[""]', '["a", "a"]', "[[1, 1]]", "[1, [2]]", "[nan, 1, 1]", "{a = 1}"),
]


def damaged(text, random):
    for _ in range(random.choice([1, 1, 2, 3, 6])):
        pieces = re.findall(r"\w+|\W", text) or [""]
        start = random.randrange(len(pieces))
        end = start + random.choice([0, 1, 1, 2, 9])
        again = "".join(pieces[start:end]) * random.choice([2, 3, 40])
        pieces[start:end] = [
            random.choice(["", again, random.choice(pieces), *random.sample(PIECES, 3)])
        ]
        text = "".join(pieces)
    return text


def written(name, text):
    Path(name).write_text(text, "utf-8")
    return Path(name)


def tell_all(source):
    talk = plaviz.animate(source).talk
    proofread(talk, text_width)
    for told in talk.stories:
        for stop in (told.timeline[0], told.timeline[-1]):
            transcript(told, stop)


def table(random):
    read_file(written("points.txt", damaged(random.choice(TABLES), random)), Reading())


def trace(random):
    layout = Layout(("a", "b"), random.choice(["first", "last", "apart", "none"]), False)
    read_weights(written("trace.txt", damaged(random.choice(TRACES), random)), Reading(), layout)


def scene(random):
    """A value is replaced or a key added, as most other damage never gets past tomllib."""
    files = sorted(path for path in (ROOT / "scenes").glob("*.toml") if path.stem != "lecture")
    texts = [*(path.read_text("utf-8") for path in files), *[SHORT_LECTURE] * 9]
    settings = re.findall(r"(?m)^([-.\w]+) = (.*[^\['\n])$", "\n".join(texts))
    lines = random.choice(texts).split("\n")
    key, value = random.choice(settings)
    key = random.choice([key, random.choice(sorted(dict(settings)))])
    value = random.choice([value, damaged(value, random), *random.sample(VALUES, 3)])
    own = [n for n, line in enumerate(lines) if line.startswith(f"{key} =")]
    if own:
        lines[random.choice(own)] = f"{key} = {value}"
    else:
        ends = [n for n, line in enumerate(lines) if line.startswith("[[")]
        lines.insert(random.choice([0, 0, *ends]), f"{key} = {value}")
    tell_all(written("scene.toml", "\n".join(lines)))


def words(random):
    tell_all(
        written("slide.toml", f"[[part]]\ntext = '''{damaged(random.choice(WORDS), random)}'''")
    )


def link(random):
    unpacked(damaged(packed(SHORT_LECTURE), random))


@pytest.mark.parametrize("read", [table, trace, scene, words, link])
def test_damaged_input_is_read_or_refused(read):
    for seed in range(150):
        with suppress(PlavizError):
            read(Random(seed))


@pytest.mark.parametrize("value", ["9" * 5000, "[" * 5000], ids=["digits", "brackets"])
def test_a_scene_past_pythons_own_limits_is_refused(refusal, value):
    assert "mend it" in refusal("train", written("scene.toml", f"rows = {value}"))


# Each would take minutes if a pattern began again at every character of the run.
LONG = 300_000


@pytest.mark.parametrize(
    ("before", "unit", "after"),
    [("@relation r\n", "\n", "x"), ("1,2\n3,4", " #", ",")],
)
def test_a_long_run_in_a_table_is_passed_over_once(before, unit, after):
    with suppress(PlavizError):
        read_file(written("points.txt", before + unit * LONG + after), Reading())


@pytest.mark.parametrize("text", ["w,b\n1,{}x", "w|b\n1{}x|2", "a{}x|b|c\n1|2|3"])
@pytest.mark.parametrize("unit", " ](")
def test_so_is_one_in_a_trace(text, unit):
    path = written("trace.txt", text.format(unit * LONG))
    with suppress(PlavizError):
        read_weights(path, Reading(), Layout(("a", "b"), "first", False))


def test_so_is_one_in_a_flag(refusal):
    assert "--updates" in refusal("export", "-o", "a.png", "--updates", f"1{' ' * LONG}2")


def test_a_title_is_set_only_as_far_as_any_box_could_show():
    long, longer = (story("and", title="word " * count) for count in (100, LONG))
    assert (pixels(long, OPENING) == pixels(longer, OPENING)).all()
