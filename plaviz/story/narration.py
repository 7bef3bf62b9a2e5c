"""What is said at each moment of one run, by the narrators that suit what is drawn."""

from plaviz.learn.lift import attempt
from plaviz.learn.run import Run
from plaviz.scene.scene import Scene
from plaviz.story.classes import tone_of
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.narrators import NARRATORS
from plaviz.story.narrators.narrator import Caption
from plaviz.story.text import Text, about_class
from plaviz.story.wording import words_for


class Narration:
    def __init__(self, run: Run, scene: Scene, panels: tuple[str, ...]) -> None:
        self.run, self.words, self._hidden = run, words_for(scene), scene.look.hidden
        self._has_arrow = scene.training.is_plain or "space" in panels
        self._narrators = [each for each in NARRATORS if each.suits(scene, panels)]

    @property
    def build_up(self) -> set[Beat]:
        """The beats before the opening that have something to introduce."""
        told = {key for each in self._narrators for key in each.tellers}
        model = self.run.model
        if not model.has_boundary(model.w0):
            told -= {"line", "fall", "normal"}
        if "w" in self._hidden or not self._has_arrow:
            told -= {"normal"}
        if "attempt" in told and not attempt(self.run):
            told -= {"attempt"}
        return {beat for beat in Beat if len(model) and beat < Beat.OPENING and _key(beat) in told}

    def caption(self, frame: Frame) -> Caption:
        """The first narrator with something to say has the word. It may leave the headline."""
        key = _key(frame.beat)
        if not len(self.run.model):
            key = "verdict"
        elif frame.step and frame.tempo != Tempo.TOLD:
            key = "brisk" if frame.tempo == Tempo.BRISK else "hurried"
        tellers = (each.tellers[key] for each in self._narrators if key in each.tellers)
        said = Caption((), ())  # it stays empty where only a compared run has this to introduce
        for tell in tellers:
            if not said.headline and (offer := tell(frame, self.words)):
                said = Caption(offer.headline, said.detail or offer.detail)
        if frame.cue.wording:
            said = Caption(*frame.cue.applied(said, self.words))
        if frame.index is None or frame.tempo >= Tempo.HURRIED:
            return said
        tone = tone_of(self.run.model.data, frame.index)
        return Caption(*(about_class(text, tone) for text in said))

    def beat_name(self, beat: Beat) -> Text:
        key = _key(beat)
        if beat == Beat.MISTAKE and not self.run.rule.hunts_mistakes:
            key = "point"
        elif beat == Beat.ANGLE:
            teller = next(each for each in self._narrators if key in each.tellers)
            key = key if teller.tells_the_angle else "why"
        return self.words.say(f"beat.{key}")


def _key(beat: Beat) -> str:
    return beat.name.lower()
