import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from support import HEADLESS, PLAVIZ, ROOT, python

from plaviz.flags import MOST_USED, command_parser
from plaviz.scene.catalog import built_in


def test_train_prints_one_json_object(cli):
    status, out, err = cli("train", "textbook", "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "status": "converged", "updates": 7, "rows": [1, 3, 3, 3, 1, 3, 3], "w": [-3, 1, 1],
        "errors": 0, "points": 3, "features": 2, "separable": True,
        "radius": pytest.approx(26**0.5), "margin": pytest.approx(4.5**-0.5),
        "bound": pytest.approx(117),
    }  # fmt: skip


@pytest.mark.parametrize("name", built_in())
def test_every_scene_is_listed_and_trains(cli, name):
    assert any(line.startswith(f"{name} ") for line in cli("scenes")[1].splitlines())
    updates = json.loads(cli("train", name, "--json")[1])["updates"]
    table = cli("train", name, "--no-scan")[1].split("\n\n")[1].splitlines()
    assert len(table) == updates + 2


def test_values_that_start_with_a_minus_work_as_typed(cli):
    out = cli(
        "train", "--w0", "-1,2,3", "textbook", "--classes", "-1,1", "--max-updates=0", "--json"
    )[1]
    assert json.loads(out)["w"] == [-1, 2, 3]


def test_compared_runs_are_all_reported(cli):
    found = json.loads(cli("train", "and", "--compare", "w0=0,0,0/-3,2,2", "--json")[1])
    assert [(each["w0"], each["updates"]) for each in found["compare"]] == [
        ([0, 0, 0], 10),
        ([-3, 2, 2], 0),
    ]


def test_an_experiment_shuffles_unless_told_otherwise(cli):
    _, out, err = cli("experiment", "proof", "--runs", 30, "--json")
    found = json.loads(out)
    assert (found["runs"], found["mean_error"], found["mean_test_error"]) == (30, 0, None)
    assert found["sd_updates"] > 0
    assert "--order shuffle" in err
    assert (
        json.loads(cli("experiment", "proof", "--runs", 3, "--order", "first", "--json")[1])[
            "sd_updates"
        ]
        == 0
    )


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("dance", ["'dance'", "play, export, train"]),
        ("train intr", ["'intr'", "intro, neuron"]),
        ("train --ordre first", ["--ordre", "--order"]),
        ("train --order fist", ["--order", "'fist'", "cycle, first, shuffle, reshuffle"]),
        ("train --order", ["--order"]),
        ("train --eta 0", ["--eta", "a number from"]),
        ("train --eta nan", ["--eta"]),
        ("train --seed -1", ["--seed", "whole number"]),
        ("train --w0 1,2,3", ["--w0", "use 2"]),
        ("train --picks 1,1", ["--picks", "no mistake"]),
        ("train --rule log --order first", ["--order", "cycle, shuffle"]),
        ("train --max-updates 1000001", ["--max-updates", "1,000,000"]),
        ("train random --dimension 999 --max-updates 999999", ["limit", "--max-updates"]),
        ("train random --dimension 999 --points 999999", ["cells", "limit"]),
        ("train --points 9", ["--points", "generated"]),
        ("train --label y", ["--label", "data files"]),
        ("train --compare colour=1,2", ["--compare", "order, tie"]),
        ("train --compare order=first,last", ["'last'", "cycle, first"]),
        ("train intro extra", ["extra"]),
        ("export", ["-o"]),
        ("export -o a.avi", ["a.avi", ".gif, .mp4"]),
        ("export -o a.mp4 --size 99999x99999", ["--size", "4096"]),
        ("export -o a.mp4 --fps 0", ["--fps"]),
        ("export xor -o a.mp4 --pace 600", ["seconds", "limit", "--pace"]),
        ("export xor --max-updates 999 -o a.pdf --updates 1:", ["pages", "limit"]),
        ("export -o a.png --step 9", ["--step", "0 to 4"]),
        ("export -o a.pdf --updates 3:2", ["--updates"]),
        ("export -o a.png --panels data,pie", ["--panels", "angle, neuron"]),
        ("export and -o a.png --panels weights", ["--panels", "--no-bias"]),
        ("export losses -o a.png --panels proof", ["--panels", "perceptron"]),
        ("export -o a.png --lang fr", ["--lang", "en, zh-Hans, zh-Hant"]),
        ("experiment --runs 0", ["--runs"]),
        ("experiment --fresh", ["--fresh", "generated"]),
    ],
)
def test_a_bad_option_gets_one_line(refusal, words, facts):
    message = refusal(*words.split())
    assert all(fact in message for fact in facts), message
    assert not list(Path().iterdir())


@pytest.mark.parametrize("words", [[], ["export"], ["experiment"]])
def test_help_needs_no_heavy_library(words):
    code = (
        "import sys\nfrom plaviz.cli import main\n"
        f"try: main({[*words, '--help']})\nfinally: print('numpy' in sys.modules)"
    )
    out = python(code)
    assert out.startswith("usage: plaviz")
    assert out.endswith("False")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_play_advises_and_the_demo_writes_files():
    played = subprocess.run([*PLAVIZ, "play"], env=HEADLESS, capture_output=True, text=True)
    assert (played.returncode, played.stderr.count("\n")) == (2, 1)
    assert "no display" in played.stderr
    assert "plaviz export intro" in played.stderr

    Path("plaviz-intro.gif").write_text("mine")
    demo = subprocess.run(
        [sys.executable, ROOT / "run_demo.py"], env=HEADLESS, capture_output=True, text=True
    )
    assert (demo.returncode, Path("plaviz-intro.gif").read_text()) == (0, "mine")
    assert "no display" in demo.stderr
    assert demo.stdout.splitlines() == [
        f"wrote {Path(name).absolute()}" for name in ("plaviz-intro-2.gif", "plaviz-intro.mp4")
    ]
    assert Image.open("plaviz-intro-2.gif").n_frames > 100


def test_a_closed_pipe_ends_quietly():
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([*PLAVIZ, "train"], env=HEADLESS, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["cp1252", "cp936", "cp950"])
def test_a_pipe_loses_no_sign_or_letter(encoding):
    env = HEADLESS | {"PYTHONIOENCODING": encoding}
    out = subprocess.run([*PLAVIZ, "train", "textbook"], env=env, capture_output=True).stdout
    assert b"(-3, 1, 1)" in out.splitlines()[10]
    assert "η = 1" in out.decode() and "?" not in out.decode()


@pytest.mark.parametrize(
    ("words", "doing"),
    [
        ("--rule log", "training"),
        ("--points 9000 --noise 0.1 --pocket", "filling the pocket"),
        ("--log a.csv", "writing"),
        ("--dimension 101 --max-updates 1", "solving"),
    ],
)
def test_slow_work_shows_its_progress(cli, monkeypatch, words, doing):
    monkeypatch.setattr("plaviz.progress.QUIET_SECONDS", 0)
    assert cli("train", "random", *words.split())[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert f"{doing}:" in cli("train", "random", *words.split())[2]


def test_a_terminal_gets_a_progress_bar(cli, monkeypatch):
    words = ("export", "-o", "a.gif", "--size", "160x90", "--fps", "2")
    assert cli(*words)[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/118" in cli(*words)[2]


@pytest.mark.parametrize("command", MOST_USED)
def test_help_leads_with_a_few_flags_and_groups_the_rest(command):
    parser = command_parser(command)
    _, first, *rest = re.split(r"^(?=[A-Z].*:$)", parser.format_help(), flags=re.M)
    listed = [re.findall(r"^  (?:-o, )?(--[\w-]+)", text, re.M) for text in (first, *rest)]
    assert first.startswith("Most used:")
    assert sorted(listed[0]) == sorted(MOST_USED[command].split())
    assert max(map(len, listed)) <= 14
    assert all(name in parser.format_help() for name in parser.takes_value)


def test_a_misspelt_flag_gets_a_guess(refusal):
    assert "did you mean --standardize?" in refusal("train", "--standardise")


def test_exercise_says_why_it_takes_no_file(refusal):
    assert "makes up each student's points" in refusal("exercise", "mine.csv", "-o", "hw")
