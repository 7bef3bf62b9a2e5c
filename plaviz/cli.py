"""The plaviz command. Its slow imports are lazy, so that help and refusals are quick."""

import errno
import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from plaviz.errors import NoWindow, OptionError, PlavizError, counted, tell
from plaviz.export.settings import (
    CHART_FORMATS,
    CLIP_FORMATS,
    EXPORT_FORMATS,
    FORMATS,
    LOG_FORMATS,
    POINT_FORMATS,
    SCENE_FORMAT,
    Output,
    require_format,
)
from plaviz.files import staged, unused_path
from plaviz.flags import LOOKS, parse
from plaviz.learn.settings import Training
from plaviz.options import refuse
from plaviz.parser import flag
from plaviz.scene.catalog import OPENING_SCENE, about, catalog
from plaviz.scene.look import DEFAULT_SIZE
from plaviz.signals import interruptible
lazy from plaviz.api import animate, run_experiment
lazy from plaviz.export.histogram import write_histogram
lazy from plaviz.export.homework import write_homework
lazy from plaviz.export.log import write_log
lazy from plaviz.homework import mark_file, set_exercises
lazy from plaviz.report import experiment_report, marking_report, marks, talk_report

WRONG_TRACE, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141


def play(source: str, paused: bool = False, size: Any = DEFAULT_SIZE, **options: Any) -> None:
    try:
        animate(source, **options).show(size, paused)
    except NoWindow as error:
        raise NoWindow(
            f"{error}; without a window, run: plaviz export {source} -o pla.html (or .mp4, .gif)"
        ) from None


def export(source: str, output: str, **options: Any) -> None:
    ending = require_format(Path(output), EXPORT_FORMATS)
    wanted = {name: options.pop(name) for name in Output.option_names() if name in options}
    Output(**wanted).require_effect(ending)
    if ending in POINT_FORMATS:
        reading = ("bias", "multiclass")
        unused = [n for n in (*LOOKS["export"], *Training.option_names()) if n not in reading]
        refuse(options, unused, f"changes no point, and a {ending} file holds only those")
    if "pace" in options and ending in FORMATS and ending not in CLIP_FORMATS:
        tell(f"--pace times clips, so it changes nothing in a {ending} file")
    animate(source, **options).save(output, **wanted)


def train(source: str, as_json: bool = False, log: str | None = None, **options: Any) -> None:
    if log is not None:
        require_format(Path(log), LOG_FORMATS)
    if as_json:
        refuse(options, ["lang"], "does not apply to --json")
        if log is None and (unused := {"scan", "notation"} & set(options)):
            tell(f"{flag(min(unused))} changes tables and pictures, so the JSON is the same")
    demo = animate(source, **options)
    if log:
        write_log(demo.talk.only_story("a log"), Path(log).expanduser())
    print(json.dumps(demo.result()) if as_json else talk_report(demo.talk))


def experiment(
    source: str,
    runs: int = 1000,
    fresh: bool = False,
    as_json: bool = False,
    output: str | None = None,
    **options: Any,
) -> None:
    if output is None:
        refuse(options, ["size", *LOOKS["experiment"]], "applies only to a histogram; add -o FILE")
    else:
        require_format(Path(output), CHART_FORMATS)
    size = Output(options.pop("size", None)).size or DEFAULT_SIZE
    scene, result = run_experiment(source, None, runs, fresh, options)
    print(json.dumps(result.summary()) if as_json else experiment_report(result))
    if output:
        write_histogram(result, scene, Path(output).expanduser(), size)


def exercise(output: str, **options: Any) -> None:
    stories, folder = set_exercises(**options), Path(output).expanduser()
    write_homework(stories, folder)
    print(f"wrote sheets.pdf, keys.pdf and {counted(len(stories), 'scene')} in {folder}")


def check(source: str, trace: str, as_json: bool = False, **options: Any) -> int:
    if as_json:
        refuse(options, ["lang"], "does not apply to --json")
    marking, words = mark_file(source, trace, **options)
    print(json.dumps(marks(marking)) if as_json else marking_report(marking, words))
    return 0 if marking.is_correct else WRONG_TRACE


def scenes() -> None:
    width = max(map(len, catalog())) + 2
    for name in catalog():
        print(f"{name:<{width}}{about(name)}")


def copy(name: str, output: str | None = None) -> None:
    if name not in catalog():
        raise PlavizError(f"{name!r} is not built in; use one of {', '.join(catalog())}")
    path = Path(output or f"{name}{SCENE_FORMAT}").expanduser()
    require_format(path, (SCENE_FORMAT,))
    if os.path.lexists(path):
        raise PlavizError(f"{path} exists, and may hold your edits; choose another name with -o")
    with staged(path) as draft:
        draft.write_bytes(catalog()[name].read_bytes())
    print(f"wrote {path}; edit it while it plays: plaviz play {path}")


HANDLERS: dict[str, Callable[..., int | None]] = {
    "play": play,
    "export": export,
    "train": train,
    "experiment": experiment,
    "exercise": exercise,
    "check": check,
    "scenes": scenes,
    "copy": copy,
}


def demo() -> None:
    """Play the opening scene or, with no window to play it in, write it to files."""
    opening = animate(OPENING_SCENE)
    try:
        opening.show()
    except NoWindow as error:
        tell(f"{error}, so the demo goes to files instead")
        for ending in (".gif", ".mp4"):
            path = unused_path(Path(f"plaviz-{OPENING_SCENE}{ending}").absolute())
            opening.save(path)
            print(f"wrote {path}")


def main(words: list[str] | None = None, demo_by_default: bool = False) -> int:
    words = sys.argv[1:] if words is None else words
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' pipes lack η and −
    # A notebook hands its own backend to every !command, where it cannot work.
    if "inline" in os.getenv("MPLBACKEND", ""):
        del os.environ["MPLBACKEND"]
    status = 0
    try:
        with interruptible():
            if demo_by_default and not words:
                demo()
            else:
                command, values = parse(words)
                status = HANDLERS[command](**values) or 0
            sys.stdout.flush()
    except OptionError as error:
        tell(f"{flag(error.name)} {error.problem}")
        return BAD_INPUT
    except PlavizError as error:
        tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        with suppress(OSError):  # the terminal may be gone
            tell("interrupted")
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
            return CLOSED_PIPE
        tell(str(error))
        return BAD_INPUT
    return status
