"""A message that covers the top of the picture for a while."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Layer
from plaviz.picture.shapes import rounded
from plaviz.picture.theme import LABEL
from plaviz.story.wording import Text

SECONDS = 5.0
HEIGHT = 84.0


class Notice:
    def __init__(self) -> None:
        self.text: Text = ()
        self._seconds_left = 0.0

    def show(self, text: Text) -> None:
        self.text, self._seconds_left = text, SECONDS

    def age(self, seconds: float) -> bool:
        """Count down its time, and say whether it just went."""
        self._seconds_left -= seconds
        expired = bool(self.text) and self._seconds_left <= 0
        if expired:
            self.text = ()
        return expired


def notice_marks(box: Box, text: Text, letters: Lettering) -> Layer:
    card = box.cut_top(HEIGHT)[0].inset(10, 6, 10, 8)
    lines = letters.paragraphs([(text, LABEL, "paper")], card.inset(16, 4, 16, 4), CENTRE)
    return rounded(card, "ink", 10), *lines
