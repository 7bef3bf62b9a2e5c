"""A slide of text. Each of its notes comes in at a stop of its own, and nothing moves aside."""

from plaviz.learn.run import Run
from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, LEADING, Lettering, Paragraph
from plaviz.picture.marks import Label, Layer, area, in_role, line
from plaviz.picture.panel import Panel
from plaviz.picture.parts.card import card
from plaviz.picture.shapes import circle
from plaviz.picture.theme import BODY
from plaviz.picture.typeset import ROUGH
from plaviz.scene.notes import Prose
from plaviz.story.frame import Frame
from plaviz.story.prose import paragraphs_of
from plaviz.story.story import Story
from plaviz.story.text import FORMULA, Text, plain, verbatim

COVER, TITLE, TEXT, DISPLAY, QUESTION = 60.0, 42.0, 32.0, 38.0, 29.0  # sizes of type
BULLETS, INDENT, GAP = ("- ", "* ", "• "), 34.0, 24.0
COVER_LETTERS = 140  # a slide with no more text than this, and no list, is centred


class SlidePanel(Panel):
    @staticmethod
    def height(story: Story, width: float) -> float:
        """Enough for all its words, where the page can be as long as it likes."""
        cues = story.script.cues.values()
        said = [story.scene.telling.text, *(each for cue in cues for each in cue.wording)]
        texts = [text for prose in said for text in paragraphs_of(prose, story.words)]
        lines = sum(len(ROUGH.wrapped(text, BODY, 0.8 * width)) for text in texts)
        needed = 160 + LEADING * BODY * lines + GAP / 2 * len(texts)
        return max(needed, 1000 if any(cue.kind for cue in cues) else 600)

    def __init__(self, box: Box, story: Story, run: Run, letters: Lettering) -> None:
        super().__init__(box, story, run, letters)
        self._cues = {stop.aside: cue for stop, cue in story.script.cues.items()}
        said: list[tuple[int, Prose | None]] = [(0, story.scene.telling.text)]
        said += [(n, each) for n, cue in self._cues.items() if not cue.kind for each in cue.wording]
        pairs = [(n, text) for n, prose in said for text in paragraphs_of(prose, letters.words)]
        self._entrances, texts = [n for n, _ in pairs], [text for _, text in pairs]
        title = verbatim(story.words.title(self.look.title or ""))
        page = box.inset(0.06 * box.width, 0.06 * box.height, 0.06 * box.width, 0.05 * box.height)
        if any(cue.kind for cue in self._cues.values()):
            page, self._foot = page.cut_bottom(0.31 * page.height)
            page = page.inset(0, 14, 0, 0)
        is_brief = sum(len(plain(text).encode()) for text in texts) <= COVER_LETTERS
        is_plain = not any(map(_is_bullet, texts)) and not any(map(_is_display, texts[:1]))
        lay_out = self._cover if is_brief and is_plain and not self._cues else self._page
        self._title, self._blocks = lay_out(page, title, texts)

    def _cover(self, page: Box, title: Text, texts: list[Text]) -> tuple[Layer, list[Layer]]:
        above, below = page.rows([1.05, 1] if texts else [1.4, 1])
        middle, letters = complex(page.centre.real, above.bottom), self.letters
        heading = letters.paragraphs(
            [(title, COVER, "ink")], above.inset(0, 22, 0, 0), CENTRE, 0, 0, "bold"
        )
        paragraphs = [(text, TEXT, "muted") for text in texts]
        blocks = letters.blocks(paragraphs, below.inset(0, 0, 0, 30), CENTRE, 1, GAP / 2)
        return (*in_role("title", heading), *_rule(middle - 60)), list(blocks)

    def _page(self, page: Box, title: Text, texts: list[Text]) -> tuple[Layer, list[Layer]]:
        heading: Layer = ()
        if plain(title):
            top, page = page.cut_top(78)
            words = self.letters.paragraphs(
                [(title, TITLE, "ink")], top.inset(0, 10, 0, 0), face="bold"
            )
            heading, page = (
                (*in_role("title", words), *_rule(top.corners[0])),
                page.inset(0, 0, 0, 26),
            )
        indent = INDENT * any(map(_is_bullet, texts))
        paragraphs: list[Paragraph] = [
            (_unmarked(text), DISPLAY if _is_display(text) else TEXT, "ink") for text in texts
        ]
        blocks = self.letters.blocks(paragraphs, page.inset(0, 0, indent, 0), level=0.75, gap=GAP)
        return heading, [_set(*each, page) for each in zip(texts, blocks, strict=True)]

    def layers(self, frame: Frame) -> tuple[Layer, ...]:
        now = frame.moment.aside
        blocks = zip(self._entrances, self._blocks, strict=True)
        shown = tuple(mark for entrance, block in blocks if entrance <= now for mark in block)
        return self._title, shown, self.kept("cards", now, lambda: self._cards(now))

    def _cards(self, now: int) -> Layer:
        """The latest question stays, and its answer comes in under it."""
        asked = max((n for n, cue in self._cues.items() if cue.ask and n <= now), default=None)
        if asked is None:
            return ()
        marks: Layer = ()
        for n, row in zip(range(asked, now + 1), self._foot.equal_rows(2), strict=False):
            if (cue := self._cues[n]).kind:
                said = paragraphs_of(cue.ask or cue.answer, self.letters.words)
                texts = [(text, QUESTION, "ink") for text in said]
                marks += card(cue.kind, texts, row.inset(0, 4, 0, 4), self.letters)
        return marks


def _rule(start: complex) -> Layer:
    """In the two classes' colours."""
    return line((start, start + 56), "positive", 5), line((start + 64, start + 120), "negative", 5)


def _is_bullet(text: Text) -> bool:
    return not text[0].face and text[0].text.startswith(BULLETS)


def _is_display(text: Text) -> bool:
    return [span.face for span in text] == [FORMULA]


def _unmarked(text: Text) -> Text:
    return (text[0]._replace(text=text[0].text[2:]), *text[1:]) if _is_bullet(text) else text


def _set(text: Text, lines: tuple[Label, ...], page: Box) -> Layer:
    """A formula on its own is centred, and an item of a list is indented behind its dot."""
    first = lines[0]
    if _is_display(text):
        middle = page.centre.real
        return tuple(
            each._replace(at=complex(middle - each.width / 2, each.at.imag)) for each in lines
        )
    if not _is_bullet(text):
        return lines
    dot = area(circle(first.at + 9 - 0.06j * first.size, 0.15 * first.size), "positive")
    return dot, *(label._replace(at=label.at + INDENT) for label in lines)


PANEL = SlidePanel
