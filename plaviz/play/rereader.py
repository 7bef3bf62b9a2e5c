"""Read a source's files again while the old reading goes on playing."""

from plaviz.errand import Errand
from plaviz.picture.picture import all_prepared
from plaviz.picture.proofread import proofread
from plaviz.picture.typeset import Metrics
from plaviz.story.talk import Talk


class Rereader:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._errand: Errand[Talk] | None = None

    def begin(self, talk: Talk) -> None:
        if self._errand:
            self._errand.abandon()
        if reopen := talk.reopen:
            self._errand = Errand(lambda: all_prepared(reopen()))

    def collect(self) -> Talk | None:
        """The new reading, once it is there. A mistake in the file is raised."""
        if not (self._errand and self._errand.ends_within(0)):
            return None
        ended, self._errand = self._errand, None
        proofread(talk := ended.result(), self._metrics)
        return talk
