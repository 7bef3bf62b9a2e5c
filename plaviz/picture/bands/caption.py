"""The caption under the picture."""

from plaviz.picture.marks import Layer
from plaviz.picture.panel import Panel
from plaviz.picture.theme import BODY, HEADLINE
from plaviz.story.captions import caption
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo
from plaviz.story.story import Story


class Caption(Panel):
    @classmethod
    def least_size(cls, story: Story) -> complex:
        return 100j if len(story.runs) == 1 else 72j

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        step = frame.step if frame.tempo < Tempo.HURRIED else None
        beat = frame.beat if frame.tempo == Tempo.TOLD else None
        key = (step, beat, frame.tempo, frame.is_verdict)
        return (self.kept("caption", key, lambda: self._marks(frame)),)

    def _marks(self, frame: Frame) -> Layer:
        headline, detail = caption(frame, self.story.words)
        if len(self.story.runs) > 1:  # a narrow column has room for the headline alone
            return self.letters.paragraphs([(headline, BODY, "ink")], self.inner)
        return self.letters.paragraphs(
            [(headline, HEADLINE, "ink"), (detail, BODY, "ink")], self.inner
        )
