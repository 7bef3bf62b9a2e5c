"""A message that stays in the bar of controls for a while."""

from plaviz.story.text import Text

SECONDS = 5.0


class Notice:
    def __init__(self) -> None:
        self.text: Text = ()
        self._seconds_left = 0.0

    def show(self, text: Text, seconds: float = SECONDS) -> None:
        self.text, self._seconds_left = text, seconds

    def age(self, seconds: float) -> bool:
        """Count down its time, and say whether it just went."""
        self._seconds_left -= seconds
        expired = bool(self.text) and self._seconds_left <= 0
        if expired:
            self.text = ()
        return expired
