"""H.264 in yuv420p, which PowerPoint, QuickTime and browsers all play."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import VideoReformatter

from plaviz.export.job import Job
from plaviz.story.moment import Moment

FPS = 30
BT709 = 1  # players guess the colour matrix unless it is tagged, and guess differently


def write(job: Job, path: Path) -> None:
    encode(job, job.frames(job.output.fps or FPS), path)


def encode(job: Job, moments: Sequence[Moment], path: Path, quality: int = 21) -> None:
    """`quality` is x264's constant rate factor: lower is finer and larger."""
    width, height = (side + side % 2 for side in job.output.size)
    rate = Fraction(job.output.fps or FPS).limit_denominator(1001)
    with av.open(str(path), "w", "mp4", container_options={"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", rate, {"crf": str(quality), "preset": "veryfast"})
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height, stream.pix_fmt = width, height, "yuv420p"
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.thread_type = "FRAME"
        converter, number = VideoReformatter(), 0
        for shot in job.shots(moments, (width, height)):
            source = av.VideoFrame.from_numpy_buffer(shot.pixels, "rgba")
            frame = converter.reformat(
                source, format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            for _ in range(shot.frames):
                frame.pts, number = number, number + 1
                container.mux(stream.encode(frame))
        container.mux(stream.encode())
