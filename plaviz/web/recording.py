"""Every frame that a page can show, drawn ahead of time in each of its layouts."""

from collections.abc import Mapping, Sequence
from typing import Any

from plaviz import limits
from plaviz.picture.picture import Picture
from plaviz.progress import progress
from plaviz.story.moment import Moment
from plaviz.web.book import Book, Table
from plaviz.web.reel import Reel
from plaviz.web.stops import roles

Layouts = Mapping[str, Picture]  # "wide" and, unless it is left out, "phone"


def recorded(parts: Sequence[tuple[Reel, Layouts]], book: Book) -> dict[str, Any]:
    count = sum(len(reel.stops) for reel, _ in parts)
    limits.require(count, limits.PAGE_STOPS, "stops in one page", "split the lecture")
    return {"parts": [_part(*each, book) for each in parts], "book": book.news()}


def _part(reel: Reel, layouts: Layouts, book: Book) -> dict[str, Any]:
    frames = Table[Moment]()
    script = reel.script(frames)
    # In the story's order, each frame has most in common with the one before it.
    moments = sorted(frames, key=lambda moment: (moment.rank, moment.tempo, moment.progress))
    tiles: dict[tuple[str, Moment], list[int]] = {}
    for moment in progress(moments, "frame"):
        for name, picture in layouts.items():
            tiles[name, moment] = book.enter(picture.tiles(moment), roles(picture))
        advice = "use fewer points, panels or updates"
        limits.require(book.numbers, limits.PAGE_NUMBERS, "numbers in one page", advice)
    return script | {"pictures": {name: [tiles[name, each] for each in frames] for name in layouts}}
