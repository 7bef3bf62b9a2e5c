"""Redraw the manual's pictures, and rewrite its keys and questions: python3 -m docs.refresh."""

import re
import shlex
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

import bootstrap

DOCS = Path(__file__).resolve().parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
PICTURE = re.compile(r'!\[[^\]]*\]\((\S+) "([^"]+)"\)')  # the title is the command
KEYS = re.compile(r"(?<=<!-- keys -->\n).*(?=<!-- /keys -->)", re.DOTALL)
QUESTION = re.compile(r"(^### (\S+)$.*?)^\*\*Ask:\*\*.*?(?=\n\n|\n\Z)", re.DOTALL | re.MULTILINE)
SIZE = "960x540"


def pictures() -> Iterator[tuple[Path, list[str]]]:
    for page in PAGES:
        for target, command in PICTURE.findall(page.read_text("utf-8")):
            yield page.parent / target, [*shlex.split(command), "--size", SIZE]


def key_table() -> str:
    from plaviz.play.keys import GROUPS
    from plaviz.story.text import plain
    from plaviz.story.wording import Words

    def said(phrase: str) -> str:
        return plain(Words("en").say(phrase))

    lines = ["| Key | Action |", "|---|---|"]
    for name, bindings in GROUPS.items():
        lines += [] if name == "main" else [f"| | **{said(f'key_groups.{name}')}** |"]
        for binding in bindings:
            keys = " or ".join(f"`{key}`" for key in binding.shown.split())
            lines.append(f"| {keys} | {said(f'keys.{binding.action}')} |")
    return "\n".join(lines) + "\n"


def with_questions(guide: str) -> str:
    """Each lesson's question is written in its scene."""
    import plaviz
    from plaviz.story.transcript import transcript

    def lesson(found: re.Match[str]) -> str:
        story = plaviz.animate(found[2]).story
        question, answer = (transcript(story, stop) for stop in story.script.cues)
        return found[1] + textwrap.fill(f"**Ask:** {question} *{answer}*", 100)

    return QUESTION.sub(lesson, guide)


def refresh() -> None:
    from plaviz.cli import main

    for target, command in pictures():
        if status := main([*command, "-o", str(target)]):
            sys.exit(status)
    page = DOCS / "teach.md"
    page.write_text(KEYS.sub(lambda _: key_table(), page.read_text("utf-8")), "utf-8")
    page = DOCS / "lessons.md"
    page.write_text(with_questions(page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    python = bootstrap.python_with()
    if python != Path(sys.executable):
        bootstrap.hand_over(python, "-m", "docs.refresh")
    refresh()
