"""The data panel: the points, the boundary, w and the mistakes."""

import numpy as np

from plaviz.draw import typeset
from plaviz.draw.geometry import Box
from plaviz.draw.lettering import RIGHT, SMALLEST, clear_spot
from plaviz.draw.marks import DASHED, DOTTED, Label, Layer, Mark, line
from plaviz.draw.panels import legend
from plaviz.draw.panels.normal import W_LABEL, Normal
from plaviz.draw.panels.panel import HEADING, Panel
from plaviz.draw.shapes import along, circle, spotlight
from plaviz.draw.theme import BODY, LABEL, SMALL
from plaviz.draw.views.number_line import NumberLineView
from plaviz.draw.views.plane import PlaneView
from plaviz.draw.views.projection import ProjectionView
from plaviz.draw.views.space import SpaceView
from plaviz.draw.views.view import MOST_DRAWN, SAMPLE, Rival, View
from plaviz.learn.run import Run
from plaviz.story.captions import boundary
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat, Tempo
from plaviz.story.numerals import number, signed, vector
from plaviz.story.step import Step
from plaviz.story.story import Story
from plaviz.story.wording import Text, joined, verbatim

VIEWS = (NumberLineView, PlaneView, SpaceView, ProjectionView)
GHOST = ("ghost", 2.6, DASHED)
KEPT, HALO = (3.4, (12.0, 7.0)), (11.0, ())
NARROW = 360.0  # below this width, the count of mistakes takes a line of its own


class DataPanel(Panel):
    def __init__(self, box: Box, story: Story, run: Run) -> None:
        super().__init__(box, story, run)
        kind = VIEWS[min(run.model.data.features, len(VIEWS)) - 1]
        self._fixtures = self._fixed_rivals() if kind.draws_rivals else []
        self._stacked, self._compact = self.inner.width < NARROW, len(story.runs) > 1
        self._size = BODY if self.inner.width > 1.3 * NARROW else LABEL
        below = self.inner.inset(0, 0, 0, HEADING + 26 * self._stacked)
        key, height = legend.legend(self._entries(kind), below, self.letters)
        self.view: View = kind(below.inset(0, 0, 0, height + 6), run, self.look, self.letters)
        notes = [self.view.footnote] * bool(self.view.footnote)
        if len(run.model) > MOST_DRAWN:
            notes.append(self.say("data.sample", shown=SAMPLE, total=len(run.model)))
        self._backdrop = key + self.view.backdrop
        if notes:
            self.view = kind(below.inset(0, 22, 0, height + 6), run, self.look, self.letters)
            corner = complex(below.right, below.bottom + 10)
            note = self.letters.label(
                joined(notes, "  ·  "), corner, SMALL, "muted", RIGHT, below.width
            )
            self._backdrop = (*key, *self.view.backdrop, note)
        self._w = Normal(self.view, self.letters)

    def _fixed_rivals(self) -> list[tuple[Text, Rival]]:
        rivals, theory, target = [], self.run.theory, self.run.model.data.target
        if self.look.svm:
            best = theory.support_vector_line
            missing = "no_svm" if theory.separable is False else "unknown_svm"
            name = self.say(f"data.{missing if best is None else 'svm'}")
            w = np.zeros_like(self.run.model.w0) if best is None else best
            rivals.append((name, Rival(w, "best", 2.6, (), corridor=best is not None)))
        if "proof" in self.story.scene.panels and theory.u is not None:
            rivals.append((self.say("math.u"), Rival(theory.u, "best", 2.6, DASHED)))
        if self.look.show_target and target is not None:
            rivals.append((self.say("data.target"), Rival(target, "muted", 3.2, DOTTED)))
        return rivals

    def _entries(self, kind: type[View]) -> list[legend.Entry]:
        entries = []
        for y, name in zip((1, -1), self.run.model.data.classes[::-1], strict=True):
            is_bare = name.replace("−", "-").removesuffix(".0") in (str(y), f"{y:+}")
            entries.append(
                legend.class_entry(verbatim(signed(y) if is_bare else f"{name} ({signed(y)})"), y)
            )
        entries.append(legend.side_entry(self.say("math.positive_side")))
        if kind.draws_rivals:
            zero = self.run.model.w0
            if not (self._stacked or self._compact):
                old = self.say("data.old", line=boundary(self.run, self.story.words))
                entries.append(legend.rival_entry(old, Rival(zero, *GHOST)))
            if keeper := self.run.keeper:
                kept = self.say(f"setting.{keeper.name}_on")
                entries.append(legend.rival_entry(kept, Rival(zero, keeper.name, *KEPT)))
        return entries + [legend.rival_entry(*fixture) for fixture in self._fixtures]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        step = frame.step
        ghosted = step.number if step and frame.turned and frame.tempo != Tempo.RACING else None
        filling = bool(step and frame.beat == Beat.RESULT and step.is_kept)
        key = (
            frame.w.tobytes(),
            ghosted,
            self.run.keeper and frame.settled,
            filling,
            frame.is_verdict,
        )
        w = self.kept("w", (frame.w.tobytes(), step, frame.tempo), lambda: self._w.marks(frame))
        field = self.kept(
            "field", key, lambda: self._field(frame, ghosted is not None, filling, bool(w))
        )
        return self._backdrop, field, self._focus(frame, step, w) if step else w

    def _field(self, frame: Frame, ghosted: bool, filling: bool, in_view: bool) -> Layer:
        rivals = [rival for _, rival in self._fixtures]
        if ghosted and frame.step:
            rivals.append(Rival(frame.step.w_old, *GHOST))
        if keeper := self.run.keeper:
            # When it takes w the two lines coincide, so the keeper's becomes a halo.
            style = HALO if filling or frame.is_verdict else KEPT
            rivals.append(Rival(self.run.cleaned(keeper.kept(frame.settled)), keeper.name, *style))
        marks = [
            *self._readout(frame),
            *self.view.field(frame, rivals if self.view.draws_rivals else []),
        ]
        plot = self.view.plot
        note, tone = () if in_view else self._absence(frame), "ink"
        if keeper and filling:
            note, tone = self.say(f"keeper.{keeper.name}.takes_badge"), keeper.name
        if note and len(self.run.model):
            lines = typeset.wrapped(note, SMALLEST * LABEL, plot.width - 24, self.letters.lang)
            size = LABEL if len(lines) == 1 else SMALLEST * LABEL
            at = complex(plot.centre.real, plot.top - 8 - 0.6 * size * len(lines))
            marks += self.letters.badge(lines, at, size, tone, plot.width - 24, "card")
        return tuple(marks)

    def _readout(self, frame: Frame) -> Layer:
        w = self.say("math.w_equals", value=vector(frame.w))
        if frame.is_keepers and (keeper := self.run.keeper):
            w = self.say(f"keeper.{keeper.name}.w", w=w)
        count = self.say("noun.mistakes", n=frame.errors)
        box, letters = self.inner, self.letters
        middle = 1j * (box.top - HEADING / 2)
        tone, reserved = "mistake" if frame.errors else "muted", 0.0
        if self._stacked:
            tally = letters.label(
                count, box.left + 24 + middle - 29j, LABEL, tone, room=box.width - 24
            )
        else:
            tally = letters.label(count, box.right + middle, self._size, tone, RIGHT)
            widest = self.say("noun.mistakes", n=len(self.run.model) + 2)
            reserved = letters.width(widest, self._size) + 32
        ring = line(circle(tally.at - 15, 8), tone, 2.2)
        return (
            letters.label(w, box.left + middle, self._size, room=box.width - reserved),
            ring,
            tally,
        )

    def _absence(self, frame: Frame) -> Text:
        """Why no boundary is drawn."""
        bias, weights = self.view.split(frame.w)
        noun = boundary(self.run, self.story.words)
        if weights.any():
            return self.say(
                "data.outside", line=noun, side=self.say(f"data.{self.view.whereabouts(frame.w)}")
            )
        case = "zero" if bias == 0 else "bias_positive" if bias > 0 else "bias_negative"
        return self.say(f"data.{case}", line=noun)

    def _focus(self, frame: Frame, step: Step, w: Layer) -> Layer:
        """The picked point, ringed and named. The ring's backing must not hide `w`."""
        point = complex(self.view.positions(frame.w, np.array([step.index]))[0])
        if not self.view.plot.contains(point):
            return w
        tone = "mistake" if frame.mistakes[step.index] else "muted"
        ring, dot = spotlight(point, step.y, 16, tone)
        if frame.tempo == Tempo.RACING:
            return ring, *w, dot
        marks: list[Mark] = [*self.view.vectors(frame), ring, *w, dot]
        is_introduced = frame.beat == Beat.MISTAKE and frame.tempo == Tempo.TOLD
        if is_introduced and (arrival := frame.progress) < 1:
            marks.append(line(circle(point, 16 + 30 * (1 - arrival)), tone, 3))
        lines = [self.say("data.row", row=step.row)]
        if is_introduced and not self._stacked:
            lines += [
                self.say("math.label", value=signed(step.y)),
                self.say("math.score", value=number(step.score_old)),
            ]
        extent = complex(
            max(self.letters.extent(text, LABEL).real for text in lines), 1.2 * LABEL * len(lines)
        )
        offset = self.kept("name", (step, len(lines)), lambda: self._name_offset(step, extent))
        at = self.view.plot.padded(-3).nearest(point + offset, extent)
        return *marks, *self.letters.badge(lines, at, LABEL)

    def _name_offset(self, step: Step, extent: complex) -> complex:
        view = self.view
        point = complex(view.positions(step.w_old, np.array([step.index]))[0])
        obstacles = [view.obstacles(step.w_old)]
        taken = [mark.box for mark in view.backdrop if isinstance(mark, Label)]
        taken = [box for box in taken if box.overlap(view.plot)]  # in 3-D, the axes' labels
        for turned in (0, 0.5, 1):
            if ends := view.arrow(step.w_old + turned * step.change):
                obstacles.append(along(*ends))
                taken.append(
                    Box.around(self._w.label_at(*ends, step.w_old, step.w_new, turned), W_LABEL)
                )
            elif view.plot.height > 160:  # a note explains the missing boundary
                taken.append(view.plot._replace(bottom=view.plot.top - 50))
        if isinstance(view, PlaneView):
            obstacles += [
                along(*edge, spacing=24) for w in (step.w_old, step.w_new) if (edge := view.edge(w))
            ]
            obstacles += [along(view.origin, point)] if view.through_origin else []
        taken.append(Box.around(point, 34 + 34j))
        return (
            clear_spot([point], extent, 21, view.plot.padded(-3), np.concatenate(obstacles), taken)
            - point
        )
