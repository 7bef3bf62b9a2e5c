"""H.264 in yuv420p, which PowerPoint, QuickTime and browsers all play."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, count, islice, pairwise
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from plaviz.export.alongside import alongside
from plaviz.export.edition import Chapter, Edition, shots
from plaviz.export.settings import VIDEO_FPS
from plaviz.render.screen import Pixels

# Chosen for flat drawings, by size and by error against the true frames.
X264 = (
    "qp=29:bframes=0:weightp=0:scenecut=0",  # no look-ahead: as sharp as usual, in half the time
    "ipratio=2.8",  # key frames are finer, as their fills stay
    "8x8dct=0:trellis=1",  # small blocks suit lettering
    "subme=0:me=umh:merange=12",  # motion is sought widely, in whole pixels
    "threads=2",  # they keep up with the drawing, and more would only take memory
)
SEEK_SECONDS = 10  # between key frames: less seeks faster, in a larger file
BT709 = 1  # players guess the colour matrix unless it is tagged, and guess differently


def _frames(
    chapters: Sequence[Chapter], width: int, height: int
) -> Iterator[tuple[av.VideoFrame, int]]:
    """Each picture, and the number of frames that it stays for. Only what changed is converted."""
    kept = _planes(av.VideoFrame(width, height, "yuv420p"))
    converters = defaultdict[tuple[int, ...], VideoReformatter](VideoReformatter)
    for shot in shots(chapters, (width, height)):
        for rows, columns in shot.changed:
            pixels = shot.pixels[rows, columns]
            patch = converters[pixels.shape].reformat(
                av.VideoFrame.from_numpy_buffer(pixels, "rgba"),
                format="yuv420p",
                dst_colorspace="ITU709",
                dst_color_range="MPEG",
                interpolation="AREA",  # each colour sample comes from its own four pixels
                threads=1,
            )
            for whole, part, step in zip(kept, _planes(patch), (1, 2, 2), strict=True):
                top, left = rows.start // step, columns.start // step
                whole[top : top + len(part), left : left + part.shape[1]] = part
        frame = av.VideoFrame(width, height, "yuv420p")
        for plane, whole in zip(_planes(frame), kept, strict=True):
            plane[:] = whole
        yield frame, shot.frames


def _planes(frame: av.VideoFrame) -> list[Pixels]:
    return [
        np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]


def write(edition: Edition, path: Path) -> None:
    encode(edition.frames(edition.output.fps or VIDEO_FPS), path, is_marked=edition.is_lecture)


def encode(chapters: Sequence[Chapter], path: Path, is_marked: bool = False) -> None:
    job = chapters[0].job
    width, height = (side + side % 2 for side in job.size)
    rate = Fraction(job.output.fps or VIDEO_FPS).limit_denominator(1001)
    with av.open(str(path), "w", "mp4", container_options={"movflags": "+faststart"}) as container:
        tuning = ":".join([*X264, f"keyint={round(SEEK_SECONDS * rate)}"])
        stream = container.add_stream(
            "libx264", rate, {"preset": "veryfast", "x264-params": tuning}
        )
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.thread_type = "FRAME"
        if is_marked:
            _mark(chapters, container, rate)
        numbers = count()

        def encoded(picture: tuple[av.VideoFrame, int]) -> list[av.Packet[av.VideoStream]]:
            (frame, repeats), packets = picture, []
            for number in islice(numbers, repeats):
                frame.pts = number
                packets += stream.encode(frame)
            return packets

        with alongside(encoded, _frames(chapters, width, height)) as batches:
            for batch in batches:
                container.mux(batch)
        container.mux(stream.encode())


def _mark(
    chapters: Sequence[Chapter], container: av.container.OutputContainer, rate: Fraction
) -> None:
    """Name the chapters, for a player's menu."""
    spans = pairwise(accumulate((len(chapter.moments) for chapter in chapters), initial=0))
    container.set_chapters(
        [
            {
                "id": n,
                "start": start,
                "end": end,
                "time_base": 1 / rate,
                "metadata": {"title": job.heading},
            }
            for n, ((job, _), (start, end)) in enumerate(zip(chapters, spans, strict=True), 1)
        ]
    )
