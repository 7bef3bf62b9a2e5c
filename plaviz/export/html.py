"""One offline page: the clip as video, and the frame at which each beat stops.

The page only seeks and plays. It neither trains nor draws.
"""

import base64
import html
import json
import tempfile
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from plaviz.export import mp4
from plaviz.export.edition import Chapter, Edition
from plaviz.export.settings import VIDEO_FPS
from plaviz.picture.theme import THEMES
from plaviz.story.text import plain

STEPPED_UPDATES = 40  # each costs five more stills
SEEK_SECONDS = 4
BUTTONS = (
    "first",
    "previous_update",
    "previous_beat",
    "toggle_play",
    "next_beat",
    "next_update",
    "last",
)


def write(edition: Edition, path: Path) -> None:
    path.write_text(page(edition), "utf-8")


def page(edition: Edition) -> str:
    job, fps = edition.jobs[0], edition.output.fps or VIDEO_FPS
    clip = edition.frames(fps)
    played = sum(len(chapter.moments) for chapter in clip)
    stops, stills = _stops(clip, edition.pages(STEPPED_UPDATES, "steps through"), fps)
    last = (stills or clip)[-1]  # some browsers will not rest on a video's very last frame
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "clip.mp4")
        mp4.encode([*clip, *stills, Chapter(last.job, last.moments[-1:])], path, SEEK_SECONDS)
        video = base64.b64encode(path.read_bytes()).decode()

    parts = [each.heading for each in edition.jobs] if edition.is_lecture else []
    script = {"fps": fps, "played": played, "stops": stops, "parts": parts}
    words = job.story.words
    texts = {name: plain(words.say(f"keys.{name}")) for name in BUTTONS}
    texts |= {"title": edition.title or words.title(None), "lang": words.lang}
    texts |= {"position": plain(words.say("handout.position"))}
    texts |= {"parts": plain(words.say("window.parts"))}
    return Template(files("plaviz.export").joinpath("player.html").read_text("utf-8")).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        **THEMES[job.theme],
        ratio="{} / {}".format(*job.size),
        script=json.dumps(script).replace("<", "\\u003c"),
        video=video,
    )


def _stops(
    clip: list[Chapter], pages: list[Chapter], fps: float
) -> tuple[list[dict[str, Any]], list[Chapter]]:
    """Where each stop is in the video. One that the clip hurries past gets a still, after it."""
    stops, stills = [], []
    start, end = 0, sum(len(chapter.moments) for chapter in clip)
    for part, ((job, frames), (_, moments)) in enumerate(zip(clip, pages, strict=True)):
        frame_of = {moment: start + n for n, moment in reversed(list(enumerate(frames)))}
        if missed := [stop for stop in moments if stop not in frame_of]:
            stills.append(Chapter(job, missed))
            frame_of |= {stop: end + n for n, stop in enumerate(missed)}
        is_captioned = "caption" not in job.story.scene.look.hidden
        stops += [
            {
                "part": part,
                "update": stop.update,
                "from": start + min(int(job.schedule.time(stop.at(0)) * fps), len(frames) - 1),
                "still": frame_of[stop],
                "aside": bool(stop.aside),
                "waits": bool(job.story.script.cue(stop).ask),
                "caption": job.caption(stop) if is_captioned else "",
            }
            for stop in moments
        ]
        start, end = start + len(frames), end + len(missed)
    return stops, stills
