"""GIF with one fixed palette and no dithering, so that nothing flickers between frames."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from matplotlib.colors import to_rgb
from numpy.typing import NDArray

from plaviz.export.job import Job
from plaviz.picture.theme import FILLS, THEMES

FPS = 25
CENTISECOND = Fraction(1, 100)


class Palette:
    """The theme's colours, and the blends that smoothed edges make of each on each fill."""

    def __init__(self, theme: str) -> None:
        tones = {tone: np.array(to_rgb(colour)) * 255 for tone, colour in THEMES[theme].items()}
        colours = list(tones.values())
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


def write(job: Job, path: Path) -> None:
    fps = job.output.fps or FPS
    moments, (width, height) = job.frames(fps), job.size
    palette = Palette(job.theme)
    last, image = np.zeros((height, width), np.uint32), np.zeros((height, width), np.uint8)
    with av.open(str(path), "w", "gif") as container:
        stream = container.add_stream("gif", 100)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height, "pal8"
        stream.time_base, shown = CENTISECOND, 0
        for shot in job.shots(moments, (width, height)):
            packed = shot.pixels.view(np.uint32)[..., 0]
            for region in shot.changed:
                differs = packed[region] != last[region]
                image[region][differs] = palette.indices(packed[region][differs])
                last[region] = packed[region]
            frame = av.VideoFrame.from_ndarray((image, palette.argb), "pal8")
            # Rounding the times, not the delays, keeps the total right at any rate.
            start, end = (round(100 * count / fps) for count in (shown, shown + shot.frames))
            frame.pts, shown = start, shown + shot.frames
            for packet in stream.encode(frame):
                packet.duration = end - start
                container.mux(packet)
        container.mux(stream.encode())
