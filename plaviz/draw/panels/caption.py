"""The caption under the picture."""

from plaviz.draw.marks import Layer
from plaviz.draw.panels.panel import Panel
from plaviz.draw.theme import BODY, HEADLINE
from plaviz.story.captions import caption
from plaviz.story.frame import Frame
from plaviz.story.moment import Tempo


class CaptionPanel(Panel):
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
