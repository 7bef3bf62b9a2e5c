"""The data panel: the points, the boundary, w and the mistakes."""

from plaviz.learn.run import Run
from plaviz.picture.build_up import is_introduced
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import RIGHT, Lettering
from plaviz.picture.marks import Dots, Label, Layer, in_role
from plaviz.picture.panel import Panel, Place
from plaviz.picture.parts import legend
from plaviz.picture.parts.ball import ball_entry, ball_marks
from plaviz.picture.parts.normal import Normal
from plaviz.picture.parts.note import absence, note
from plaviz.picture.parts.overlap import overlap_marks
from plaviz.picture.parts.picked import Picked
from plaviz.picture.parts.readout import Readout
from plaviz.picture.parts.rivals import Rivals
from plaviz.picture.parts.sum_plane import SumPlane
from plaviz.picture.parts.vector_sum import VectorSum
from plaviz.picture.theme import LEAST
from plaviz.picture.views import view_for
from plaviz.picture.views.plane import PlaneView
from plaviz.picture.views.view import MOST_DRAWN, SAMPLE, Needs, View
from plaviz.scene.panels import has_true_plane
from plaviz.story import formulas
from plaviz.story.classes import class_name, in_key_order
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number
from plaviz.story.story import Story
from plaviz.story.text import Text, class_tones

NARROW = 380.0  # below this width, the key and the names are brief
LEAST_PLOT = 200.0
FOOTNOTE = 22.0  # the height of a line


class DataPanel(Panel):
    place, least = Place.MAIN, 480 + 440j

    @classmethod
    def prepare(cls, story: Story, run: Run) -> None:
        view_for(run).prepare(run)
        _ = run.worst_scaled

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        is_narrow, drawn = self.inner.width < NARROW, self.drawn_run()
        self._rivals = Rivals(story, drawn, letters) if view_for(drawn).draws_rivals else None
        self.entries = [
            each for each in self.key_entries(is_narrow) if each.role not in self.hidden
        ]
        self._readout = Readout(self.inner, story, letters)
        has_readout = not self.hidden >= {"w value", "count"}
        self._lay_out(self.inner.inset(0, 0, 0, self._readout.height if has_readout else 0))
        view = self.view
        self._w = Normal(view, letters)
        self._fixed = self.fixed_marks()
        self._taken = [mark.box for mark in self._fixed if isinstance(mark, Label)]
        self._picked = Picked(view, self._w, is_narrow, self._taken)
        self.late = self.late_roles()

    def late_roles(self) -> dict[str, Beat]:
        """A map's curve comes after the cut that makes it, if that is shown."""
        is_cut = self.run.settings.is_mapped and "space" in self.story.panels
        return dict.fromkeys(("line", "shading"), Beat.FALL) if is_cut else {}

    @property
    def _has_ball(self) -> bool:
        """Only then is the proof's R a length among the raw features."""
        return "proof" in self.story.panels and self.run.settings.is_plain

    def drawn_run(self) -> Run:
        return self.run

    def drawn_frame(self, frame: Frame) -> Frame:
        return frame

    def make_view(self, box: Box) -> View:
        needs = Needs(has_true_plane(self.story.scene), self._has_ball)
        return view_for(self.run)(box, self.run, self.look, self.letters, needs)

    def fixed_marks(self) -> Layer:
        """Those that lie under the points, whatever w is."""
        view = self.view
        return ball_marks(view) if isinstance(view, PlaneView) and view.needs.ball else ()

    def _lay_out(self, box: Box) -> None:
        """The key shares the last line with the axis's name if it can, and otherwise goes above."""
        self.view, letters = self.make_view(box), self.letters
        notes = [
            row for text in self.footnotes() for row in letters.wrapped(text, LEAST, box.width)
        ]
        corner = complex(box.right, box.bottom + FOOTNOTE * len(notes))
        footnotes = [
            letters.label(
                text, corner - FOOTNOTE * (n + 0.5) * 1j, LEAST, "faint", RIGHT, box.width
            )
            for n, text in enumerate(notes)
        ]
        box = box.inset(0, FOOTNOTE * len(notes), 0, 0)
        entries = [] if "legend" in self.hidden else self.entries
        beside = self.view.spare_line._replace(bottom=box.bottom, top=box.bottom + legend.LINE + 1)
        is_beside = legend.fits(entries, beside.width, letters)
        if legend.fits(entries, beside.right - self.view.plot.left, letters):
            beside = beside._replace(left=self.view.plot.left)
        self._key, height = legend.legend(entries, beside if is_beside else box, letters)
        if not is_beside:
            box = box.inset(0, 0, 0, height + 4)
        if box != self.view.box:
            self.view = self.make_view(box)
        self._backdrop = (*in_role("footnote", footnotes), *self.view.backdrop)

    def key_entries(self, is_narrow: bool) -> list[legend.Entry]:
        words, model = self.letters.words, self.run.model
        data, tones = model.data, class_tones(len(model.data.classes))
        entries = [
            legend.class_entry(class_name(data, label, words), tones[label])
            for label in in_key_order(data, words)
        ]
        left = self.say("math.raw_inner" if words.notation.has_threshold else "math.inner")
        if not model.settings.multiclass:
            entries.append(legend.shading_entry(self.say("math.positive_side", left=left)))
        has_proof = self._has_ball and self.drawn_run() is self.run
        if has_proof and model.data.features == 2:
            entries.append(ball_entry(model.bias, self.letters))
        if self._rivals:
            is_crowded = is_narrow or has_proof or len(self.story.runs) > 1
            entries += self._rivals.entries(is_brief=is_crowded)
        return entries

    def footnotes(self) -> list[Text]:
        data, notes = self.run.model.data, [self.view.footnote] if self.view.footnote else []
        if len(data) > MOST_DRAWN:
            notes.append(self.say("data.sample", shown=SAMPLE, total=len(data)))
        if (feature := self.run.worst_scaled) is not None and not self.look.is_bare:
            name, values = (
                formulas.feature_names(data, self.letters.words)[feature],
                data.X[:, feature],
            )
            name = self.letters.shortened(name, LEAST, 150)
            low, high = number(values.min()), number(values.max())
            remedy = formulas.standardizing(self.run, self.letters.words)
            notes.append(
                self.say("data.badly_scaled", name=name, low=low, high=high, remedy=remedy)
            )
        return notes

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        drawn = self.drawn_frame(frame)
        w = self.kept(
            "w", (frame.w.tobytes(), frame.step, frame.tempo), lambda: self._w.marks(drawn)
        )
        ending = frame.progress if frame.is_verdict and self._has_overlap() else frame.is_verdict
        step = frame.step if self.view.needs.true_plane else None
        state = (ending, Rivals.state(frame), self.view.state(frame))
        key = (frame.w.tobytes(), frame.is_turning, step, state)
        field = self.kept("field", key, lambda: self._field(frame, drawn))
        return self.backdrop(frame), field, self._update(drawn, w + self.view.weight_marks(drawn))

    def backdrop(self, frame: Frame) -> Layer:
        entered = tuple(is_introduced(entry.role, frame, self.late) for entry in self.entries)
        return self.kept("backdrop", entered, lambda: self._backdrop + self._key_of(entered))

    def _key_of(self, entered: tuple[bool, ...]) -> Layer:
        pairs = zip(self._key, entered, strict=False)  # a hidden key has no marks
        return tuple(mark for marks, is_in in pairs if is_in for mark in marks)

    def _has_overlap(self) -> bool:
        is_open = self.run.ending.status != "converged" and self.drawn_run() is self.run
        return is_open and self.run.settings.is_flat and self.run.theory.overlap is not None

    def _field(self, frame: Frame, drawn: Frame) -> Layer:
        view, under = self.view, self._fixed
        over: Layer = ()
        if frame.is_verdict and self._has_overlap() and (overlap := self.run.theory.overlap):
            hulls, over = overlap_marks(view, frame, overlap)
            under += hulls
        if frame.shows_keeping and (keeper := self.run.keeper):
            text, ends = self.say(f"keeper.{keeper.name}.takes_badge"), view.arrow(drawn.w)
            under += note(view, text, keeper.name, tip=ends[1] if ends else None)
        elif len(self.run.model) and not view.shows_boundary(drawn.w):
            under += absence(view, drawn)
        marks = view.field(drawn, self._rivals.at(drawn) if self._rivals else [])
        # No note may hide a point.
        first = next(n for n, mark in enumerate(marks) if isinstance(mark, Dots))
        return *self.readout(frame), *marks[:first], *under, *marks[first:], *over

    def readout(self, frame: Frame) -> Layer:
        return self._readout.marks(frame)

    def _update(self, frame: Frame, w: Layer) -> Layer:
        """The picked point and w; and, where this is their own plane, their angle and sum."""
        view, step = self.view, frame.step
        is_drawn = isinstance(view, PlaneView) and view.needs.true_plane
        if not (step and is_drawn and frame.tempo < Tempo.HURRIED):
            # A low plot cannot hold both a note and a name.
            has_room = view.shows_boundary(frame.w) or view.plot.height > LEAST_PLOT
            return self._picked.marks(frame, w, is_named=has_room)
        assert isinstance(view, PlaneView)
        figure = self.kept(
            "sum", step, lambda: VectorSum(SumPlane.on_data(step, view, self._taken), self.letters)
        )
        return self._picked.marks(frame, figure.marks(frame), is_named=False)


PANEL = DataPanel
