"""The author's formulas, as outlines from matplotlib's mathtext."""

import re
from functools import lru_cache

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from plaviz.errors import PlavizError
from plaviz.picture.typeset import CJK

SCALE = 1.2 / text_to_path.FONT_SCALE  # as for the text around them
TRANSPOSE = re.compile(r"\^(\\top\b|\{\\top\})")  # mathtext would space it as a relation
BEARING = 0.04  # ems after the last ink


@lru_cache(maxsize=1024)
def formula_path(tex: str) -> Path:
    """In ems, from the left end of its baseline."""
    if CJK.search(tex):
        raise PlavizError(f"the formula ${tex:.60}$ holds words; put them outside the dollars")
    font = FontProperties(family=["STIXGeneral"], math_fontfamily="stix")
    try:
        tight = TRANSPOSE.sub(r"^{\\!\\top\\!}", tex)
        vertices, codes = text_to_path.get_text_path(font, f"${tight}$", ismath=True)
    except (ValueError, RecursionError) as error:
        reason = str(error).strip().splitlines()[-1].partition(": ")[2].partition(", found")[0]
        reason = reason.partition("  (at char")[0] or "it is nested too deeply"
        raise PlavizError(f"cannot set the formula ${tex:.60}$: {reason}") from None
    return Path(np.reshape(vertices, (-1, 2)) * SCALE, np.array(codes, np.uint8))


def formula_extent(tex: str) -> tuple[float, float, float]:
    """Its width, and how far it reaches above and below the baseline."""
    path = formula_path(tex)
    x, y = np.asarray(path.vertices)[path.codes != Path.CLOSEPOLY].T
    return x.max(initial=0) + BEARING, y.max(initial=0), -y.min(initial=0)
