from pathlib import Path

import av
import numpy as np
import pytest
from matplotlib.colors import to_rgb
from PIL import Image, ImageSequence
from pytest import approx
from support import SHORT_LECTURE, decoded, difference, lecture, pixels

import plaviz
from plaviz.export import mp4
from plaviz.export.edition import Edition, shots
from plaviz.export.settings import Output
from plaviz.picture.theme import THEMES


def holds_colour(image, colour, tolerance):
    return (
        difference(image, np.round(255 * np.array(to_rgb(colour)))).max(axis=2) <= tolerance
    ).sum() > 20


@pytest.mark.parametrize("theme", THEMES)
def test_an_mp4_has_the_size_duration_motion_and_colours(theme):
    demo = plaviz.animate("intro", pace=1.5, theme=theme)
    demo.save("a.mp4", size="853x481", fps=10)
    with av.open("a.mp4") as container:
        (stream,) = container.streams
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
        assert (codec.width, codec.height) == (854, 482)
        assert (stream.average_rate, container.duration / 1e6) == (10, approx(8.9))
    content = Path("a.mp4").read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")  # so that it plays while it loads

    frames, moments = decoded("a.mp4"), demo.story.schedule.frames(10)
    assert len(frames) == len(moments)
    # Most of the difference is the decoder's rounding.
    for index in (0, 19, 20, 50, -1):
        assert (
            difference(frames[index], pixels(demo.story, moments[index], (854, 482))).mean() < 2.55
        )
    assert (
        difference(frames[19], frames[20]).mean()
        > 0.5
        > 5 * difference(frames[-2], frames[-1]).mean()
    )
    for tone in ("paper", "shade", "positive", "negative"):
        assert holds_colour(
            frames[-1], THEMES[theme][tone], 4 if tone in ("paper", "shade") else 24
        )


@pytest.mark.parametrize(
    ("theme", "fps"), [("light", 25), ("dark", 30), ("light", 7), ("light", 50)]
)
def test_a_gif_has_the_size_duration_motion_and_exact_colours(theme, fps):
    demo = plaviz.animate("intro", pace=1.5, theme=theme)
    demo.save("a.gif", size="641x361", fps=fps)
    with Image.open("a.gif") as gif:
        assert (gif.size, gif.info["loop"]) == ((641, 361), 0)
        frames = [
            (np.asarray(each.convert("RGB")), each.info["duration"])
            for each in ImageSequence.Iterator(gif)
        ]
    images, delays = zip(*frames, strict=True)
    assert sum(delays) == approx(8900, abs=1000 / fps)
    assert min(delays) >= 20
    assert delays[-1] >= 1800
    assert len({image.tobytes() for image in images}) > 15
    true = pixels(demo.story, demo.story.verdict, (641, 361))
    assert difference(images[-1], true).mean() < 0.6
    assert difference(images[-1], true).max() < 64  # nothing is left over from earlier frames
    for tone in ("paper", "shade", "positive", "negative", "mistake"):
        assert holds_colour(images[0], THEMES[theme][tone], 0)
    assert all(
        np.array_equal(image[:50, :200], images[0][:50, :200]) for image in images
    )  # no flicker


def test_part_of_a_run():
    demo = plaviz.animate("textbook", pace=1)
    demo.save("a.mp4", size="320x180", fps=10, updates="2:3")
    assert len(decoded("a.mp4")) == 49


@pytest.mark.parametrize("size", [(640, 360), (854, 482)])
def test_converting_only_what_changed_gives_the_whole_frames_colours(size):
    edition = Edition(plaviz.animate(lecture(SHORT_LECTURE)).talk, Output(size=size))
    chapters = edition.frames(5)
    for (frame, _), shot in zip(mp4._frames(chapters, *size), shots(chapters, size), strict=True):
        whole = av.VideoFrame.from_ndarray(shot.pixels, "rgba").reformat(
            format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG", interpolation="AREA"
        )
        assert difference(frame.to_ndarray(), whole.to_ndarray()).max() <= 1
