"""Points and weights as pictures, each on one scale for the whole run."""

import numpy as np

from plaviz.data.dataset import Floats
from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import LEFT, RIGHT, Lettering
from plaviz.picture.marks import Image, Layer
from plaviz.picture.shapes import frame_of
from plaviz.picture.theme import LEAST
from plaviz.story.numerals import signed

CONTRAST = 0.7  # colour rises as this power of a weight, so that the first small ones show


class Pictures:
    def __init__(self, run: Run, size: tuple[int, int]) -> None:
        model = self._model = run.model
        self._shape, self.aspect = size[::-1], size[0] / size[1]
        self.count = len(model.data.classes) if run.settings.multiclass else 1  # of w's
        pixels = run.weights.reshape(len(run) + 1, self.count, -1)[..., model.bias :]
        self.reach = float(max(pixels.max(), -pixels.min())) or 1.0
        X = model.data.X
        self._paper, self._ink = (float(X.min()), float(X.max())) if len(X) else (0.0, 1.0)

    def fitted(self, box: Box) -> Box:
        height = min(box.height, box.width / self.aspect)
        return Box.around(box.centre, complex(height * self.aspect, height))

    def point(self, index: int, box: Box, role: str = "points") -> Image:
        values = (self._model.data.X[index] - self._paper) / ((self._ink - self._paper) or 1)
        return Image(box, values.reshape(self._shape), ("ink", "ink"), role)

    def weights(self, w: Floats, nth: int, box: Box, role: str = "w") -> Layer:
        """The `nth` of the w's, without its bias."""
        values = w.reshape(self.count, -1)[nth, self._model.bias :] / self.reach
        return Image(box, _coloured(values).reshape(self._shape), role=role), frame_of(
            box, "ghost"
        )._replace(role=role)

    def key(self, box: Box, letters: Lettering) -> Layer:
        low, high = (
            letters.label(
                signed(value), complex(end, box.centre.imag), LEAST, "muted", align, role="w"
            )
            for value, end, align in ((-self.reach, box.left, LEFT), (self.reach, box.right, RIGHT))
        )
        bar = Box(low.box.right + 6, box.centre.imag - 6, high.box.left - 6, box.centre.imag + 6)
        values = _coloured(np.linspace(-1, 1, 129))[None]
        return low, high, Image(bar, values, role="w"), frame_of(bar)._replace(role="w")


def _coloured(shares: Floats) -> Floats:
    return np.asarray(np.sign(shares) * np.abs(shares) ** CONTRAST)
