"""Forced picks: the rows that the user has chosen for the opening updates."""

from collections.abc import Iterator

import numpy as np

from plaviz.errors import OptionError, listed
from plaviz.learn.models.model import Model


class BadPick(OptionError):
    """A forced pick that would not move w, where the points in `pushing` would."""

    def __init__(self, model: Model, position: int, pushing: list[int]) -> None:
        self.position, row = position, model.settings.picks[position]
        valid = listed([str(each) for each in model.data.rows[pushing]], 12)
        advice = f"use one of rows {valid}" if valid else "no mistake is left by then"
        super().__init__(
            "picks", f"has row {row} as pick {position + 1}, which is no mistake; {advice}"
        )


def forced_picks(model: Model) -> Iterator[tuple[int, int]]:
    """Each pick's position among the picks, and its point's index."""
    rows = model.data.rows
    for position, row in enumerate(model.settings.picks):
        matches = np.flatnonzero(rows == row)
        if not matches.size:
            last = rows.max(initial=0)
            raise OptionError(
                "picks", f"names row {row}, which is not among the rows in use (1 to {last})"
            )
        yield position, int(matches[0])
