"""What a table of the updates says, for formats that a lecturer pastes into their notes."""

from collections.abc import Iterator
from typing import NamedTuple

from plaviz.story import formulas
from plaviz.story.classes import class_name, in_key_order
from plaviz.story.conditions import conditions
from plaviz.story.story import Story
from plaviz.story.text import Span, Text, joined
from plaviz.story.trace import Trace
from plaviz.story.trace_table import TraceTable, in_full
from plaviz.story.verdict import verdict


class Section(NamedTuple):
    title: str
    before: list[Text]  # paragraphs
    table: TraceTable
    after: list[Text]


def sections(story: Story) -> Iterator[Section]:
    """One for each run."""
    for run, scene in story.variants.items():
        words, data = story.narrations[run].words, run.model.data
        names = joined(formulas.lifted_names(run.model, words), ", ")
        classes = joined([class_name(data, n, words) for n in in_key_order(data, words)], ", ")
        legend = words.say("table.legend", features=names, classes=classes)
        answer = formulas.weights(run.answer, words, in_full)
        yield Section(
            words.title(story.scene.look.title),
            [legend, conditions([scene])],
            TraceTable(Trace(run, story.scene.scans), words, in_full=True),
            [(*verdict(run, words)[0], Span(" "), *answer)],
        )
