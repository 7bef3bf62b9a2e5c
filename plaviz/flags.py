"""The command line's grammar, built from the settings' own declarations."""

from typing import Any

from plaviz.data.settings import Generation, Reading
from plaviz.export.settings import CHART_FORMATS, EXPORT_FORMATS, LOG_FORMATS, Output
from plaviz.learn.settings import Training
from plaviz.parser import Parser, flag
from plaviz.scene.catalog import OPENING_SCENE
from plaviz.scene.look import Look

COMMANDS = {
    "play": "open the live window",
    "export": f"write a {' '.join(EXPORT_FORMATS)} file",
    "train": "print the updates and the verdict",
    "experiment": "statistics over many seeded runs",
    "exercise": "write a different hand trace for each student, with keys",
    "check": "mark a student's trace",
    "scenes": "list the built-in scenes and the lecture",
    "copy": "write out a built-in scene or the lecture, to edit",
}
# The picture's settings that each command has a use for.
LOOKS = {
    "play": tuple(Look.option_names()),
    "export": tuple(name for name in Look.option_names() if name != "about"),
    "train": ("compare", "lang", "scan", "notation"),
    "experiment": ("title", "theme", "lang", "text_scale", "notation"),
    "exercise": ("title", "lang", "scan", "notation"),
    "check": ("lang", "notation"),
}
BY_HAND = ("rule", "order", "tie", "w0", "eta", "bias")  # the training that an exercise can have
EXERCISE = {
    "students": (30, "how many different sheets"),
    "points": (6, "the points on each"),
    "updates": (5, "the updates that each takes"),
    "seed": (0, "another seed gives other sheets"),
}
FIRST_STEPS = """to begin:
  plaviz play                      the first lesson; H lists the keys
  plaviz play lecture              a whole lecture
  plaviz play points.csv           your own points
  plaviz export intro -o intro.mp4"""
# What most people need of each command. Its help lists these first.
MOST_USED = {
    "play": "--part --paused --scan --notation --standardize --theme --lang",
    "export": "--output --part --updates --step --beat --bare --size --notation",
    "train": "--json --log --order --w0 --eta --pocket --standardize",
    "experiment": "--runs --fresh --json --output --standardize",
    "exercise": "--output --students --points --updates --seed --notation",
    "check": "--json --notation --order",
}
SECTIONS = {  # the rest of the help; a group of settings is a section too
    Output.__doc__: "",
    Training.__doc__: "",
    "When training stops": "--max-updates --max-epochs --patience --tol --descent-epochs",
    "Beyond one line": "--map --kernel --degree --gamma --multiclass --image",
    Look.__doc__: "",
    "Its words and style": "--title --about --notation --unit-ball --lang --theme --text-scale",
    Reading.__doc__: "",
    Generation.__doc__: "",
}


def command_parser(command: str) -> Parser:
    sections = {"Most used": MOST_USED.get(command, "")} | {str(k): v for k, v in SECTIONS.items()}
    about = COMMANDS[command]
    parser = Parser(sections, prog=f"plaviz {command}", description=about, usage="%(prog)s")
    if command == "copy":
        parser.usage = "%(prog)s NAME [-o FILE]"
        parser.add("name", metavar="NAME", help="as plaviz scenes lists it")
        parser.add("-o", "--output", metavar="FILE", help="the file to write (default: NAME.toml)")
    elif command == "exercise":
        _add_exercise(parser)
    elif command != "scenes":
        _add_source(parser, command)
        _add_outputs(parser, command)
        parser.add_options(Training)
        parser.add_options(Look, LOOKS[command])
        parser.add_options(Reading)
        parser.add_options(Generation)
    return parser


def _add_exercise(parser: Parser) -> None:
    parser.usage = "%(prog)s -o DIR [options]"
    parser.add("-o", "--output", required=True, metavar="DIR", help="the folder to write in")
    for name, (default, about) in EXERCISE.items():
        parser.add(flag(name), default=default, metavar="N", help=f"{about} (default: {default})")
    parser.add_options(Training, BY_HAND)
    parser.add_options(Look, LOOKS["exercise"])


def _add_source(parser: Parser, command: str) -> None:
    about = "a built-in scene, a scene or lecture file, or a data file"
    if command == "check":
        parser.usage = "%(prog)s SOURCE TRACE [options]"
        parser.add("source", metavar="SOURCE", help=about)
        parser.add("trace", metavar="TRACE", help="a table of w after each update")
    else:
        parser.usage, about = "%(prog)s [SOURCE] [options]", f"{about} (default: {OPENING_SCENE})"
        parser.add("source", nargs="?", default=OPENING_SCENE, metavar="SOURCE", help=about)
    if command != "experiment":
        parser.add("--part", metavar="N", help="only this part of a lecture, from 1")


def _add_outputs(parser: Parser, command: str) -> None:
    if command == "play":
        parser.add("--paused", action="store_true", help="wait for a key before playing")
    elif command == "export":
        about = "the file to write; a %%02d in a .png or .svg name gives one for each beat"
        parser.add("-o", "--output", required=True, metavar="FILE", help=about)
    else:
        parser.add("--json", dest="as_json", action="store_true", help="print one JSON object")
    if command == "train":
        parser.add(
            "--log", metavar="FILE", help=f"also write every update: {' '.join(LOG_FORMATS)}"
        )
    if command == "experiment":
        parser.add("--runs", metavar="N", help="how many runs (default: 1000)")
        parser.add("--fresh", action="store_true", help="generate new points for each run")
        parser.add("-o", "--output", metavar="FILE", help=f"a histogram: {' '.join(CHART_FORMATS)}")
    if command in ("play", "export", "experiment"):
        parser.add_options(Output, () if command == "export" else ("size",))


def parse(words: list[str]) -> tuple[str, dict[str, Any]]:
    """Return the command and its values. Asking for help prints it, and exits."""
    listing = "\n".join(f"  {name:<12}{about}" for name, about in COMMANDS.items())
    parser = Parser(
        prog="plaviz",
        usage="%(prog)s COMMAND [SOURCE] [options]",
        description=f"Watch a perceptron learn.\n\n{FIRST_STEPS}\n\ncommands:\n{listing}",
        epilog="plaviz COMMAND --help lists a command's options.",
    )
    command, *rest = words or ["--help"]
    if command in ("-h", "--help"):
        parser.parse_args([command])
    if command not in COMMANDS:
        parser.error(f"unknown command {command!r}; use one of {', '.join(COMMANDS)}")
    if command == "exercise" and rest and not rest[0].startswith("-"):
        parser.error("exercise makes up each student's points, so it takes no SOURCE")
    return command, command_parser(command).read(rest)
