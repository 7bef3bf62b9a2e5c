"""Every setting either takes effect or is refused."""

from pathlib import Path

import pytest
from support import nth_stop, story, text_of, words_on_screen

import plaviz
from plaviz.flags import COMMANDS, command_parser

# A value for each flag that differs from the default, and from the scenes below.
VALUES = {
    "--rule": "log", "--order": "random", "--tie": "positive", "--picks": "3", "--w0": "1,-2,3",
    "--eta": "0.5", "--no-bias": "", "--seed": "5", "--max-updates": "1", "--max-epochs": "1",
    "--pocket": "", "--patience": "1", "--tol": "9", "--descent-epochs": "1",
    "--title": "Week 3", "--about": "A line", "--panels": "data", "--compare": "eta=1,2",
    "--svm": "", "--show-target": "", "--theme": "dark", "--lang": "zh-Hans",
    "--text-scale": "1.3", "--pace": "2", "--view": "-9,9,-9,9", "--camera": "10,10",
    "--label": "1", "--label-file": "y.txt", "--features": "2", "--classes": "1,-1",
    "--names": "p,q", "--class-names": "no,yes", "--no-header": "", "--encoding": "gbk",
    "--decimal": "comma", "--missing": "NA", "--sheet": "2", "--standardize": "",
    "--test": "held.csv", "--test-label-file": "y.txt",
    "--generate": "ring", "--points": "9", "--dimension": "3", "--margin": "0.5",
    "--through-origin": "", "--noise": "0.3", "--test-points": "7", "--data-seed": "4",
    "--size": "200x100", "--fps": "3", "--updates": "1:1", "--step": "1", "--beat": "add",
    "--bare": "", "--hide": "line", "--transparent": "",
    "--scan": "", "--notation": "theta", "--unit-ball": "", "--grid": "", "--part": "1",
    "--map": "circle", "--kernel": "rbf", "--degree": "3", "--gamma": "2", "--multiclass": "",
    "--average": "", "--image": "2x1", "--live": "", "--runtime": "pyodide",
}  # fmt: skip
OF_THE_COMMAND = {"--output", "--json", "--log", "--runs", "--fresh", "--paused", "--students"}


def test_every_flag_has_a_value_here():
    flags = {flag for each in COMMANDS for flag in command_parser(each).takes_value}
    names = {flag.replace("--no-", "--") for flag in flags if flag.startswith("--")}
    assert names - OF_THE_COMMAND == {flag.replace("--no-", "--") for flag in VALUES}


@pytest.mark.parametrize(
    ("command", "excused"),
    [
        # The released manual gives a still a pace, so that stays allowed, with a note.
        ("export random --size 320x180 -o out.png", {"--pace"}),
        ("export or --size 160x90 --fps 1 --pace 1 -o out.gif", set()),
        ("train random --log out.csv", set()),
        # Names serve --features and messages, and swapping the classes only mirrors each run.
        (
            "experiment random --fresh --runs 3 --size 320x180 -o out.png",
            {"--names", "--class-names", "--classes"},
        ),
    ],
)
def test_each_flag_changes_the_outcome_or_is_refused(cli, command, excused):
    Path("held.csv").write_text("x1,x2,y\n0.9,0.8,1\n-0.7,0.1,-1\n0.2,-0.6,1\n")
    output = Path(command.split()[-1])

    def outcome(*more):
        output.unlink(missing_ok=True)
        status, out, _ = cli(*command.split(), *filter(None, more))
        assert status in (0, 2)
        return (out, output.read_bytes()) if status == 0 else "refused"

    plain = outcome()
    assert plain != "refused"
    unheeded = {flag for flag, value in VALUES.items() if outcome(flag, value) == plain}
    assert unheeded == excused


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("train random --seed 3", ["--seed", "shuffle", "--data-seed"]),
        ("train textbook --max-epochs 3", ["--max-epochs", "--order cycle"]),
        ("train --rule log --max-epochs 3 --descent-epochs 2", ["--descent-epochs"]),
        ("train --compare seed=1,2", ["--compare", "shuffle"]),
        ("train --compare order=cycle,first --order random", ["--order", "--compare"]),
        ("train --compare order=cycle,first --rule hinge", ["--rule", "order=first"]),
        ("train --compare rule=log,perceptron --order first", ["--order", "rule=log"]),
        ("train order-matters --rule hinge", ["--rule", "none"]),
        ("train --json --lang zh-Hans", ["--lang", "--json"]),
        ("train intro --points 40", ["--points", "generated"]),
        ("train ring --through-origin", ["--through-origin", "linear"]),
        ("train ring --margin 0.6", ["--margin", "0.45"]),
        ("train random --noise 0.001", ["--noise", "none of 60"]),
        ("train random --test-points 5 --test a.csv", ["--test-points", "--test"]),
        ("experiment --theme dark", ["--theme", "-o"]),
        ("experiment --size 640x360", ["--size", "-o"]),
        ("export plane --view 0,1,0,1 -o a.png", ["--view", "not 3"]),
        ("export --panels angle --svm -o a.png", ["--svm", "data panel"]),
        ("export --panels angle --hide line -o a.png", ["--hide", "data panel"]),
        ("export --hide arrow -o a.png", ["--hide", "shading", "header"]),
        ("export --transparent -o a.gif", ["--transparent", "stills"]),
        ("export --fps 60 -o a.gif", ["--fps", "50"]),
        ("export --step 1 --beat add -o a.mp4", ["--beat", "stills"]),
    ],
)
def test_a_refusal_says_why(refusal, words, facts):
    message = refusal(*words.split())
    assert all(fact in message for fact in facts), message


@pytest.mark.parametrize(
    "call",
    [
        lambda: plaviz.animate("random", rule="hinge", compare="order=cycle,first"),
        lambda: plaviz.animate(Path(__file__).with_name("version-1.toml"), standardize=False),
        lambda: plaviz.animate().save("a.pdf", fps=10),
        lambda: plaviz.train("xor", pocket=True),
        lambda: plaviz.train("xor", compare="eta=1,2"),
        lambda: plaviz.experiment("xor", theme="dark"),
    ],
)
def test_python_refuses_the_same(call):
    with pytest.raises(plaviz.PlavizError):
        call()


def test_what_the_released_manual_allowed_gets_a_note(cli):
    for words in ("train --order first --seed 3", "export --pace 2 -o a.png"):
        status, _, err = cli(*words.split())
        assert (status, err.count("\n")) == (0, 1)


def test_an_experiments_own_shuffling_uses_the_seed_and_the_passes(cli):
    words = "experiment", "textbook", "--runs", 5, "--max-epochs", 2, "--seed", 3, "--json"
    assert '"converged": 0' in cli(*words)[1]


def test_an_idle_key_is_refused_unless_the_file_is_older_or_a_flag_is_the_cause(cli, refusal):
    points = "seed = 3\nrows = [[1, 1], [2, -1]]"
    Path("new.toml").write_text(f"version = 2\n{points}")
    assert "new.toml: seed applies only" in refusal("train", "new.toml", "--eta", 2)
    assert cli("train", "new.toml", "--order", "random")[::2] == (0, "")
    Path("random.toml").write_text(f"version = 2\norder = 'random'\n{points}")
    assert cli("train", "random.toml", "--order", "first")[::2] == (0, "")
    Path("old.toml").write_text(f"version = 1\n{points}")
    status, _, err = cli("train", "old.toml")
    assert (status, "not used" in err) == (0, True)


def test_compared_runs_state_every_setting_in_which_they_differ():
    keys = "version = 1\ngenerate = 'linear'\nrule = 'hinge'\ncompare = 'order=cycle,first'"
    Path("old.toml").write_text(keys)
    tale = story("old.toml")
    rest = words_on_screen(tale, nth_stop(0)).split(" | ")
    assert text_of(tale, "settings").startswith("a tie is a mistake")
    assert "order: cycle  ·  hinge loss" in rest
    assert "order: first  ·  perceptron rule" in rest
