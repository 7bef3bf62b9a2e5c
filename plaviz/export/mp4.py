"""H.264 in yuv420p, which PowerPoint, QuickTime and browsers all play."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from pathlib import Path

import av
from av.video.reformatter import VideoReformatter

from plaviz.export.edition import Chapter, Edition, shots
from plaviz.export.settings import VIDEO_FPS

# On flat drawings a constant quantiser with no look-ahead is as sharp as x264's usual rate
# control at the same size, in half the time. Key frames get a finer one, as their fills stay.
X264 = {"preset": "veryfast", "x264-params": "qp=28:ipratio=2.8:bframes=0:weightp=0:scenecut=0"}
SEEK_SECONDS = 10  # between key frames: less seeks faster, in a larger file
BT709 = 1  # players guess the colour matrix unless it is tagged, and guess differently


def write(edition: Edition, path: Path) -> None:
    encode(edition.frames(edition.output.fps or VIDEO_FPS), path, is_marked=edition.is_lecture)


def encode(chapters: Sequence[Chapter], path: Path, is_marked: bool = False) -> None:
    job = chapters[0].job
    width, height = (side + side % 2 for side in job.size)
    rate = Fraction(job.output.fps or VIDEO_FPS).limit_denominator(1001)
    with av.open(str(path), "w", "mp4", container_options={"movflags": "+faststart"}) as container:
        stream = container.add_stream(
            "libx264", rate, {**X264, "g": str(round(SEEK_SECONDS * rate))}
        )
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.thread_type = "FRAME"
        if is_marked:
            _mark(chapters, container, rate)
        converter, number = VideoReformatter(), 0
        for shot in shots(chapters, (width, height)):
            source = av.VideoFrame.from_numpy_buffer(shot.pixels, "rgba")
            frame = converter.reformat(
                source, format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            for _ in range(shot.frames):
                frame.pts, number = number, number + 1
                container.mux(stream.encode(frame))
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
