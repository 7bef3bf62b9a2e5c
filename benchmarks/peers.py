"""The yardstick clip against stock matplotlib and Manim, as whole processes.

Stock matplotlib needs ffmpeg on PATH. Manim is found on PATH, or in the variable MANIM.
"""

import os
import shutil
import sys
from functools import partial
from pathlib import Path

from benchmarks.measure import (
    PLAVIZ,
    SHARED,
    Rows,
    call,
    clip_seconds,
    duration,
    in_turns,
    kilobytes,
    seconds,
    time_and_memory,
    times,
)

COLUMNS = (
    "Format",
    "Maker",
    "Wall time",
    "Clip",
    "Per second of video, plaviz is faster by",
    "File",
)
PEERS = SHARED / "peers"
CLIP = (SHARED / "data/clip.csv", "--max-updates", 10, "--pace", 1.6, "--size", "1280x720")
ROUNDS = {"mp4": 7, "gif": 3}


def rows(seed: int) -> Rows:
    if not PEERS.is_dir():
        yield "", "skipped: ../shared/peers is absent"
        return
    manim = shutil.which(os.getenv("MANIM", "manim"))
    for ending, fps in (("mp4", 30), ("gif", 25)):
        ours, stock = Path(f"ours.{ending}"), Path(f"stock.{ending}")
        makers = {"plaviz": partial(call, *PLAVIZ, "export", *CLIP, "--fps", fps, "-o", ours)}
        if manim:
            flags = ("-qm", "--disable_caching", "--format", ending, "--fps", fps)
            makers["Manim"] = partial(call, manim, *flags, PEERS / "manim_clip.py", "Clip")
        else:
            yield ending.upper(), "Manim", "skipped: not installed"
        walls = in_turns(makers, ROUNDS[ending])
        files = ours, *Path("media").rglob(f"Clip*.{ending}")
        made = {maker: (walls[maker], path) for maker, path in zip(makers, files, strict=True)}
        if shutil.which("ffmpeg"):
            made["stock"] = seconds(call, sys.executable, PEERS / "stock_clip.py", stock), stock
        else:
            yield ending.upper(), "stock", "skipped: no ffmpeg"

        cost = {maker: wall / clip_seconds(path) for maker, (wall, path) in made.items()}
        for maker, (wall, path) in made.items():
            ratio = "" if maker == "plaviz" else times(cost[maker] / cost["plaviz"])
            length = duration(clip_seconds(path))
            yield ending.upper(), maker, duration(wall), length, ratio, kilobytes(path)
    yield from _lecture(Path("ours.mp4"))


def _lecture(clip: Path) -> Rows:
    """plaviz's own two MP4s, against each other."""
    for name, source in (("the clip", CLIP), ("`lecture`", ("lecture",))):
        wall, memory = time_and_memory(*PLAVIZ, "export", *source, "-o", clip)
        length = clip_seconds(clip)
        cost = f"({duration(wall / length)} a second, in {memory:.0f} MB)"
        yield "MP4", f"plaviz, {name}", duration(wall), duration(length), cost, kilobytes(clip)
