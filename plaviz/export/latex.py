"""The updates as a LaTeX table. It needs no package, and compiles alone or through \\input."""

import re
import unicodedata
from collections.abc import Iterator

from plaviz.errors import tell
from plaviz.export.notes_table import Section
from plaviz.picture.typeset import CJK
from plaviz.progress import progress
from plaviz.story.text import LOWERED, Span, Text, plain
from plaviz.story.trace_table import TraceTable

ROWS_TO_A_PAGE = 30  # a tabular cannot break, so a long one is set as several
WIDEST_VECTOR = 34  # characters; a longer one is wrapped
ESCAPES = {
    **{letter: f"\\{letter}" for letter in "#%&_{}"},
    "$": r"$\$$",  # as text, it would need a font that a small TeX lacks
    **{letter: f"{letter}{{}}" for letter in "-`'"},  # or two would join into a dash or a quote
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "−": "$-$",
    "·": r"$\cdot$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "≈": r"$\approx$",
    "\u200a": "",
    "ŷ": r"\^y",
    "²": "$^2$",
    "‖": r"$\|$",
    "×": r"$\times$",
    "→": r"$\to$",
    **{small: f"$_{digit}$" for digit, small in enumerate(LOWERED[:10])},
}
GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
FORMS = {"vector": r"\mbox{\boldmath$%s$}", "symbol": "$%s$", "sub": "$_{%s}$", "sup": "$^{%s}$"}
BEYOND_PDFLATEX = re.compile("[^ -~\xa0-\u017f–—‘’“”…€]|[ðþÐÞĄąĘęĐđĦħĮįĸĿŀŉŊŋŦŧŲųſ«»]")
# ctex's own font on Linux lacks some traditional characters.
NOTO = "{Noto Serif CJK SC}"
CHINESE = rf"\usepackage{{ctex}}\IfFontExistsTF{NOTO}{{\setCJKmainfont{NOTO}}}{{}}"
# \@nodocument is \relax once a document has begun.
OPENING = r"""\def\plavizend{}
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{article}%s
  \addtolength{\textwidth}{4cm}\addtolength{\oddsidemargin}{-2cm}
  \begin{document}\def\plavizend{\end{document}}
\fi
"""


def escaped(text: str) -> str:
    letters = unicodedata.normalize("NFC", text)
    return "".join(
        f"${_greek(each)}$" if each in GREEK else ESCAPES.get(each, each) for each in letters
    )


def _greek(letter: str) -> str:
    name = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    return "\\" + (name if letter.islower() else name.title())


def _span(span: Span) -> str:
    form = FORMS.get(span.face.split(" ")[0])
    if form is None or span.text == "ŷ":
        return escaped(span.text)
    return form % "".join(_greek(each) if each in GREEK else each for each in span.text)


def _text(text: Text) -> str:
    return "".join(map(_span, text)).replace("$$", "${}$")


def _tabulars(table: TraceTable) -> Iterator[str]:
    sample = [table[nth] for nth in range(0, len(table), len(table) // 20 + 1)]
    longest = max((len(plain(row[name])) for row in sample for name in ("x", "w")), default=0)
    is_wide = longest > WIDEST_VECTOR
    vector = r"p{0.24\linewidth}" if is_wide else "c"
    forms = dict.fromkeys(("x", "w"), r"{\raggedright %s\par}") if is_wide else {}
    columns = "".join(vector if name in ("x", "w") else "r" for name in table.heads)
    rows = max(ROWS_TO_A_PAGE // (longest // 12 if is_wide else 1), 1)
    for first in progress(range(0, max(len(table), 1), rows), "page"):
        yield rf"\noindent\begin{{tabular}}{{{columns}}}"
        yield " & ".join(map(_text, table.heads.values())) + r" \\ \hline"
        for nth in range(first, min(first + rows, len(table))):
            yield " & ".join(forms.get(k, "%s") % _text(v) for k, v in table[nth].items()) + r" \\"
        yield from (r"\hline", r"\end{tabular}", "", r"\medskip")


def _paragraph(tex: str) -> Iterator[str]:
    yield from (rf"\noindent {tex}", "", r"\medskip")


def lines(sections: list[Section]) -> Iterator[str]:
    openings = [
        [rf"\textbf{{{_text((Span(each.title),))}}}", *map(_text, each.before)] for each in sections
    ]
    words, packages = "".join(text for each in openings for text in each), ""
    if foreign := BEYOND_PDFLATEX.search(words):
        tell(f"the table holds {foreign[0]}, so it needs xelatex and a font that has that")
        packages = CHINESE if CJK.search(words) else ""
        yield "% !TEX program = xelatex"
    yield from (OPENING % packages).splitlines()
    for opening, section in zip(openings, sections, strict=True):
        yield from (line for text in opening for line in _paragraph(text))
        yield from _tabulars(section.table)
        yield from (line for text in section.after for line in _paragraph(_text(text)))
    yield r"\plavizend"
