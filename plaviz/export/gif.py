"""GIF with one fixed palette and no dithering, so that nothing flickers between frames."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from pathlib import Path

import av
import numpy as np
from matplotlib.colors import to_rgb
from numpy.typing import NDArray

from plaviz import limits
from plaviz.export.alongside import alongside
from plaviz.export.edition import Chapter, Edition
from plaviz.picture.theme import FILLS, THEMES, TINT
from plaviz.story.text import class_tones

FPS = 25
CENTISECOND = Fraction(1, 100)
RAMPS = {"positive": 48, "negative": 48, "ink": 32}  # steps from the paper


class Palette:
    """The theme's colours, and the blends that smoothed edges make of each on each fill."""

    def __init__(self, theme: str, classes: int = 2, has_ramps: bool = False) -> None:
        """Pictures of weights, and shaded surfaces, need ramps of colour too."""
        unused = set(class_tones(limits.CLASSES)) - set(class_tones(classes))
        tones = {
            tone: np.array(to_rgb(colour)) * 255
            for tone, colour in THEMES[theme].items()
            if tone not in unused
        }
        colours, paper = list(tones.values()), tones["paper"]
        colours += [paper + TINT * (tones[tone] - paper) for tone in class_tones(classes)]
        for tone, steps in RAMPS.items() if has_ramps else ():
            colours += list(np.linspace(paper, tones[tone], steps + 1)[1:-1])
        for steps, fills in ((6, FILLS[:1]), (4, FILLS[1:]), (2, ("ink", "ghost"))):
            for fill in fills:
                for ink in tones.values():
                    for blend in np.linspace(tones[fill], ink, steps + 1)[1:-1]:
                        if np.abs(np.array(colours) - blend).max(axis=1).min() > 17:
                            colours.append(blend)
        self.colours = np.round(colours[:255]).astype(np.int32)
        self.argb = np.zeros((256, 4), np.uint8)  # the spare entry marks unchanged pixels
        self.argb[: len(self.colours)] = np.c_[np.full(len(self.colours), 255), self.colours]
        # One more than the index of each 24-bit colour, filled in as colours turn up.
        self._known = np.zeros(1 << 24, np.uint8)

    def indices(self, packed: NDArray[np.uint32]) -> NDArray[np.uint8]:
        keys = packed & 0xFFFFFF
        found = self._known[keys]
        if not found.all():
            new = np.unique(keys[found == 0])
            rgb = new.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
            distances = (self.colours**2).sum(axis=1) - 2 * rgb @ self.colours.T.astype(np.float32)
            self._known[new] = distances.argmin(axis=1) + 1
            found = self._known[keys]
        return np.asarray(found - 1)


_palette = lru_cache(maxsize=1)(Palette)


def _frames(chapter: Chapter) -> Iterator[tuple[av.VideoFrame, int]]:
    """Each picture, and the number of frames that it stays for."""
    job, scene = chapter.job, chapter.job.story.scene
    is_curved = any(run.settings.is_curved for run in job.story.runs)
    has_ramps = is_curved or bool({"image", "gram"} & set(job.story.panels))
    palette = _palette(job.theme, len(scene.data.classes), has_ramps)
    last, image = np.zeros(job.size[::-1], np.uint32), np.zeros(job.size[::-1], np.uint8)
    for shot in job.shots(chapter.moments, job.size):
        packed = shot.pixels.view(np.uint32)[..., 0]
        for region in shot.changed:
            differs = packed[region] != last[region]
            image[region][differs] = palette.indices(packed[region][differs])
            last[region] = packed[region]
        yield av.VideoFrame.from_ndarray((image, palette.argb), "pal8"), shot.frames


def _timed(pictures: Iterator[tuple[av.VideoFrame, int]], fps: float) -> Iterator[av.VideoFrame]:
    shown = 0
    for frame, repeats in pictures:
        # Rounding the times, not the delays, keeps the total right at any rate.
        start, end = (round(100 * count / fps) for count in (shown, shown + repeats))
        frame.pts, frame.duration, shown = start, end - start, shown + repeats
        yield frame


def write(edition: Edition, path: Path) -> None:
    fps = edition.output.fps or FPS
    chapters = edition.frames(fps)
    with av.open(str(path), "w", "gif") as container:
        stream = container.add_stream("gif", 100)
        codec = stream.codec_context
        (codec.width, codec.height), codec.pix_fmt = edition.size, "pal8"
        stream.time_base = CENTISECOND
        frames = _timed(chain.from_iterable(map(_frames, chapters)), fps)
        with alongside(lambda frame: (stream.encode(frame), frame.duration), frames) as encoded:
            for packets, duration in encoded:
                for packet in packets:
                    packet.duration = duration  # or the last picture would not be held
                    container.mux(packet)
        container.mux(stream.encode())
