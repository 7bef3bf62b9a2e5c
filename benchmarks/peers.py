"""The yardstick clip against stock matplotlib and Manim, as whole processes.

Stock matplotlib needs ffmpeg on PATH. Manim is found on PATH, or in the variable MANIM.
"""

import os
import shutil
import sys
from pathlib import Path

from benchmarks.measure import PLAVIZ, SHARED, Rows, call, duration, kilobytes, seconds, times

COLUMNS = ("Format", "Maker", "Wall time", "Clip", "plaviz is faster by", "File")
PEERS = SHARED / "peers"
CLIP = (SHARED / "data/clip.csv", "--max-updates", 10, "--pace", 1.6, "--size", "1280x720")


def clip_seconds(path: Path) -> float:
    import av

    with av.open(str(path)) as container:
        return (container.duration or 0) / av.time_base


def rows(seed: int) -> Rows:
    if not PEERS.is_dir():
        yield "", "skipped: ../shared/peers is absent"
        return
    manim = shutil.which(os.getenv("MANIM", "manim"))
    for ending, fps in (("mp4", 30), ("gif", 25)):
        ours, stock = Path(f"ours.{ending}"), Path(f"stock.{ending}")
        wall = seconds(call, *PLAVIZ, "export", *CLIP, "--fps", fps, "-o", ours, repeats=5)
        made = {"plaviz": (wall, ours)}
        if manim:
            flags = ("-qm", "--disable_caching", "--format", ending, "--fps", fps)
            wall = seconds(call, manim, *flags, PEERS / "manim_clip.py", "Clip", repeats=3)
            made["Manim"] = wall, next(Path("media").rglob(f"Clip*.{ending}"))
        else:
            yield ending.upper(), "Manim", "skipped: not installed"
        if shutil.which("ffmpeg"):
            made["stock"] = seconds(call, sys.executable, PEERS / "stock_clip.py", stock), stock
        else:
            yield ending.upper(), "stock", "skipped: no ffmpeg"

        cost = {maker: wall / clip_seconds(path) for maker, (wall, path) in made.items()}
        for maker, (wall, path) in made.items():
            ratio = "" if maker == "plaviz" else times(cost[maker] / cost["plaviz"])
            length = duration(clip_seconds(path))
            yield ending.upper(), maker, duration(wall), length, ratio, kilobytes(path)
