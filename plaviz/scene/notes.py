"""The author's own words, and the stops at which they are said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from plaviz import limits
from plaviz.errors import OptionError, PlavizError, located, printable
from plaviz.options import SWITCH, TEXT, Kind, choice, ensure, require_known, several, whole
from plaviz.scene.look import LANGUAGES
from plaviz.scene.selection import UPDATE

VERDICT = "verdict"
WORDED = ("say", "also", "ask", "answer")
ANSWERING = ("rings", "sum", "line", "w", "shading")  # what a question can hide
LANGUAGE_KEYS = {lang.replace("-", "_").lower(): lang for lang in LANGUAGES}
QUOTES_ADVICE = "write TeX between 'single quotes', as \"double\" ones give \\ a meaning"


class Prose(NamedTuple):
    """A line for each paragraph, with mathematics between dollars."""

    text: str
    translations: tuple[tuple[str, str], ...] = ()

    def in_language(self, lang: str) -> str:
        return dict(self.translations).get(lang, self.text)


@dataclass(frozen=True)
class Note:
    step: int | str | None = None  # an update, 0 for the opening, or VERDICT
    beat: str | None = None
    check: int | None = None  # which of the checks before that step, from 1
    say: Prose | None = None  # in place of the caption
    also: Prose | None = None  # under it
    ask: Prose | None = None
    answer: Prose | None = None
    after: bool = False  # the question follows the beat, and has its answer on a stop of its own
    hide: tuple[str, ...] | None = None
    skip: bool = False  # it stays in the file, but is not said
    number: int = field(default=0, compare=False)  # in its file or part, from 1
    is_inherited: bool = field(default=False, compare=False)  # from the source of a lecture's part
    # A built-in note states facts, so it holds only for the `premise` that it was written on.
    premise: object = field(default=None, compare=False)

    def as_table(self) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for each in fields(self):
            value = getattr(self, each.name)
            if isinstance(value, Prose):
                table |= prose_table(each.name, value, table)
            elif each.compare and value != each.default:
                table[each.name] = value
        return table


def _step(value: Any) -> int | str:
    words: dict[str, int | str] = {"opening": 0, VERDICT: VERDICT}
    return words[word] if (word := str(value).strip().lower()) in words else UPDATE.convert(value)


KINDS = {
    "step": Kind(_step, 'an update from 1, 0 for the opening, or "verdict"'),
    "beat": Kind(lambda value: TEXT.convert(value).lower(), "a beat's name, such as angle"),
    "check": whole(1, 10**12),
    "after": SWITCH,
    "hide": several(choice(*ANSWERING, "none"), f"some of {', '.join(ANSWERING)}, or none", ""),
    "skip": SWITCH,
}


def keyed(table: Any, what: str) -> dict[str, Any]:
    """Keys may be written as flags are: max-updates is max_updates."""
    if not isinstance(table, dict):
        raise PlavizError(f"{what} must be a table of keys, not {table!r:.60}")
    return {key.replace("-", "_").lower(): value for key, value in table.items()}


def tables(value: Any, header: str) -> list[dict[str, Any]]:
    """Those under [[header]]; or the only one, under [header]."""
    return [keyed(each, f"[[{header}]]") for each in (value if type(value) is list else [value])]


def translations(table: Mapping[str, Any], worded: tuple[str, ...]) -> dict[str, dict[str, Any]]:
    """For each language, the keys that are given again under its name, as in zh-Hans.say."""
    found = {lang: keyed(table[key], lang) for key, lang in LANGUAGE_KEYS.items() if key in table}
    for lang, values in found.items():
        require_known(values, list(worded), f"{lang} key")
        if lacking := [key for key in values if key not in table]:
            raise PlavizError(f"{lang}.{lacking[0]} translates nothing; give {lacking[0]} too")
    return found


def prose_of(
    key: str, table: Mapping[str, Any], others: dict[str, dict[str, Any]], most: int
) -> Prose:
    versions = (
        (lang, _paragraphs(f"{lang}.{key}", values[key], most))
        for lang, values in others.items()
        if key in values
    )
    return Prose(_paragraphs(key, table.get(key, ""), most), tuple(versions))


def prose_table(key: str, prose: Prose, table: Mapping[str, Any]) -> dict[str, Any]:
    """The keys to add to `table` for it."""
    others = {lang: table.get(lang, {}) | {key: text} for lang, text in prose.translations}
    return {key: prose.text} | others


def _as_lines(value: Any) -> str:
    lines = value if type(value) is list else [value]
    ensure(all(type(line) in (str, int, float) for line in lines))
    return "\n".join(map(str, lines))


def _paragraphs(key: str, value: Any, most: int) -> str:
    text = Kind(_as_lines, f"text; a translation is written zh-Hans.{key}").parse(key, value)
    limits.require(len(text), most, f"characters in {key}", "spread them over more stops")
    # In double quotes, \theta, \frac, \beta, \rho and \neq all begin with a control character.
    for formula in text.replace("\\$", "").split("$")[1:-1:2]:
        is_broken = "\n" in formula and not formula[0].isdigit()
        if set(formula) & set("\t\f\b\r\x1b") or is_broken:
            raise OptionError(key, f"has a broken formula, {formula!r:.40}; {QUOTES_ADVICE}")
    lines = (" ".join(printable(line).split()) for line in text.splitlines())
    return "\n".join(filter(None, lines))


def read_notes(value: Any) -> tuple[Note, ...]:
    notes = []
    for number, table in enumerate(tables(value, "note"), 1):
        with located(f"note {number}"):
            notes.append(_note(table, number))
    return tuple(notes)


def _note(table: dict[str, Any], number: int) -> Note:
    require_known((key for key in table if key not in LANGUAGE_KEYS), [*KINDS, *WORDED], "key")
    others = translations(table, WORDED)
    values = {key: kind.parse(key, table[key]) for key, kind in KINDS.items() if key in table}
    for key in set(WORDED) & set(table):
        values[key] = prose_of(key, table, others, limits.NOTE_CHARACTERS)
        if not values[key].text and key != "say":  # an empty say silences the caption
            raise OptionError(key, "is empty; write it, or leave it out")
    if not set(WORDED) & set(table):
        raise PlavizError("it has no words; give say, also or ask")
    for key in ("answer", "after", "hide"):
        if values.get(key) and "ask" not in values:
            raise OptionError(key, "belongs to a question; give ask too")
    return Note(**values, number=number)
