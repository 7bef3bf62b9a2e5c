"""The author's words as styled text. Only what stands between dollars is mathematics."""

import re
from functools import lru_cache

from plaviz.scene.notes import Prose
from plaviz.story import tex
from plaviz.story.text import FORMULA, Span, Text, plain
from plaviz.story.wording import Words

# As in Pandoc, "$5 and $10" is money: a formula ends in no space, and no digit follows it.
BETWEEN_DOLLARS = re.compile(
    r"(?<!\\)\$(?P<twice>\$)?(?P<tex>(?:\\.|[^$\\])+?)(?(twice)\$\$|(?<! )\$(?!\d))"
    r"|(?<![\\\d])\$ (?P<spaced>(?!\d)(?:\\.|[^$\\])+?) \$(?! ?\d)"
)
MACROS = {  # each is a phrase, and so follows the notation
    "w": "math.w",
    "x": "math.x",
    "score": "math.inner",
    "push": "math.plain_push",
    "signed": "math.margin",
    "bias": "math.bias",
}
MACRO = re.compile(rf"\\({'|'.join(MACROS)})(?![A-Za-z])")
SECONDS_A_BYTE, LEAST_SECONDS = 0.05, 1.0  # a Chinese character is three bytes, and reads so


def paragraphs_of(prose: Prose | None, words: Words) -> list[Text]:
    lines = prose.in_language(words.lang).splitlines() if prose else []
    return [_styled(line, words) for line in lines]


def reading_seconds(prose: Prose, words: Words) -> float:
    size = sum(len(plain(text).encode()) for text in paragraphs_of(prose, words))
    return LEAST_SECONDS + SECONDS_A_BYTE * size if size else 0.0


@lru_cache(maxsize=1024)
def _styled(line: str, words: Words) -> Text:
    spans, start = list[Span](), 0
    for found in BETWEEN_DOLLARS.finditer(line):
        spans.append(Span(line[start : found.start()].replace("\\$", "$")))
        spans += _formula((found["tex"] or found["spaced"]).strip(), words)
        start = found.end()
    spans.append(Span(line[start:].replace("\\$", "$")))
    return tuple(span for span in spans if span.text)


def _formula(source: str, words: Words) -> Text:
    if alone := MACRO.fullmatch(source):  # then it keeps the colours that captions give it
        return words.say(MACROS[alone[1]])
    expanded = MACRO.sub(lambda name: _as_tex(words.say(MACROS[name[1]])), source)
    return (Span(tex.for_mathtext(expanded), face=FORMULA),)


def _as_tex(text: Text) -> str:
    forms = {"vector": r"\mathbfit{%s}", "sub": "_{%s}", "sup": "^{%s}"}
    pieces = (forms.get(span.face.split(" ")[0], "%s") % span.text for span in text)
    return "".join(pieces).replace("\u200a", "").replace("·", r"\cdot ").replace("−", "-")
