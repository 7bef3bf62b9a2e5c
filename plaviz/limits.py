"""The sizes past which plaviz refuses, before it allocates. docs/files.md lists them."""

from plaviz.errors import PlavizError

FILE_BYTES = 100_000_000
UNPACKED_BYTES = 300_000_000
CELLS = 5_000_000
FEATURES = 1_000  # also after a lift
CLASSES = 10
GRAM_CELLS = 25_000_000  # 5,000 points against each other
GRAM_PANEL_POINTS = 200
UPDATES = 1_000_000
STORED_WEIGHTS = 50_000_000  # updates × components of w
RUNS = 100_000
FRAME_SIDES = (90, 4096)
CLIP_SECONDS = 3_600
PAGES = 1_010  # 200 updates, with the opening and the verdict
PAGE_UPDATES = 1_000  # an HTML page holds this many whole, and says so if the run has more
PAGE_CHECKS = 10_000  # and likewise of the stops that --scan adds
PAGE_STOPS = 30_000  # in all the parts of a lecture
PAGE_NUMBERS = 60_000_000  # in its marks; a browser could not unpack many more
LINK_CHARACTERS = 30_000
LOG_LINES = 5_000_000
PARTS = 200  # of a lecture
NOTE_CHARACTERS = 400
SLIDE_CHARACTERS = 1_500
STUDENTS = 500
EXERCISE_POINTS = 20
EXERCISE_UPDATES = 30

# With these, ‖w‖² stays below the largest float for UPDATES updates on FEATURES features.
MAGNITUDE = 1e100
ETA = (1e-30, 1e30)


def require(amount: float, limit: int, what: str, advice: str) -> None:
    if amount > limit:
        raise PlavizError(f"{amount:,.0f} {what} is over the limit of {limit:,}; {advice}")


def require_table(rows: int, columns: int) -> None:
    require(rows * columns, CELLS, "cells", "use fewer rows or columns")


def require_features(count: int) -> None:
    require(count, FEATURES, "features", "use fewer columns")
