"""The updates as a Markdown table."""

import re
from collections.abc import Iterable, Iterator

from plaviz.export.notes_table import Section
from plaviz.progress import progress
from plaviz.story.text import Text, plain

MARKUP = re.compile(r"[\\`*_\[\]<>|$~&#!@]|(?<=\w):(?=//)|(?<=www)\.")  # links make themselves


def escaped(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def _row(cells: Iterable[Text]) -> str:
    # With a plain minus, a program can read the numbers too.
    return f"| {' | '.join(escaped(plain(cell)).replace('−', '-') for cell in cells)} |"


def lines(sections: list[Section]) -> Iterator[str]:
    for title, before, table, after in sections:
        paragraphs = [f"**{escaped(title)}**"] if title else []
        for paragraph in paragraphs + [escaped(plain(text)) for text in before]:
            yield from (paragraph, "")
        yield _row(table.heads.values())
        yield "|" + "".join("---|" if name in ("x", "w") else "--:|" for name in table.heads)
        yield from (_row(table[nth].values()) for nth in progress(range(len(table)), "line"))
        for text in after:
            yield from ("", escaped(plain(text)), "")
