"""One HTML file, from the files in page/ and all that they are to show."""

import base64
import gzip
import html
import json
import re
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from plaviz.picture.theme import THEMES
from plaviz.play.keys import BINDINGS
from plaviz.play.transport import SPEEDS
from plaviz.story.text import plain
from plaviz.story.wording import Words, phrase_book
from plaviz.web import runtime

FOLDER = Path(__file__).parent / "page"
PLAYING = ("dom", "painter", "stage", "recording", "place", "input", "controls")
EDITING = ("live", "libraries", "files", "settings", "pointer", "editor")
IMPORTS = re.compile(r"^import [^;]*;\n", re.MULTILINE)
BROWSERS_OWN = {"f5", "shift+f5", "f11", "f1", "ctrl+w", "cmd+w"}
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
LIVE_POLICY = " 'wasm-unsafe-eval' {0}; connect-src {0}; worker-src blob: data: {0}"


class Still(NamedTuple):
    """What is shown where scripts do not run."""

    png: bytes
    description: str

    def as_html(self, words: Words, key: str) -> str:
        picture = f'src="data:image/png;base64,{_base64(self.png)}" style="max-width:100%"'
        line = html.escape(plain(words.say(key)))
        return f'<img {picture} alt="{html.escape(self.description)}"><p>{line}</p>'


class Live(NamedTuple):
    address: str  # of Pyodide
    bundle: bytes


def document(
    title: str, words: Words, recording: dict[str, Any], still: Still, live: Live | None
) -> str:
    phrases = _phrases(words)
    data = recording | {"words": phrases, "keys": _keys(), "speeds": SPEEDS}
    policy, buttons, dialogs = POLICY, "", ""
    if live:
        policy += LIVE_POLICY.format(live.address if "://" in live.address else "'self'")
        worker = _script(["worker"])
        data["live"] = {"address": live.address, "packages": runtime.PACKAGES, "worker": worker}
        buttons = _filled("edit_buttons.html", phrases)
        dialogs = _filled("edit_dialogs.html", phrases, bundle=_base64(live.bundle))
    packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 5, mtime=0)
    return _filled(
        "page.html",
        phrases | {"title": title, "lang": words.lang, "theme": recording["parts"][0]["theme"]},
        policy=policy,
        style=_palettes() + _read("page.css") + _read("phone.css"),
        still=still.as_html(words, "page.no_scripts"),
        edit_buttons=buttons,
        edit_dialogs=dialogs,
        data=_base64(packed),
        script=_script([*PLAYING, *(EDITING if live else ()), "main"]),
    )


def _phrases(words: Words) -> dict[str, str]:
    """Under names such as keys_first. The page fills in the blanks that are left."""
    blanks = {"host": "{host}", "reason": "{reason}", "library": "{library}"}
    blanks |= {"version": runtime.VERSION, "megabytes": str(runtime.MEGABYTES)}
    keys = [key for key in phrase_book("en") if key.startswith(("keys.", "controls.", "pointer."))]
    keys += [f"window.{name}" for name in ("edit", "settings", "save", "keys", "parts", "waiting")]
    return {key.replace(".", "_"): plain(words.say(key, **blanks)) for key in keys}


def _keys() -> list[dict[str, Any]]:
    """The window's, less those with which a browser reloads, closes or fills the screen."""
    return [
        {
            "action": action,
            "shown": "  ".join(each for each in shown.split() if each.lower() not in BROWSERS_OWN),
            "keys": [key for key in keys if key not in BROWSERS_OWN],
        }
        for action, shown, keys in BINDINGS
        if action not in ("quit", "choose")
    ]


def _palettes() -> str:
    return "".join(
        f"[data-theme={theme}]{{color-scheme:{theme};"
        + "".join(f"--{tone}:{colour};" for tone, colour in colours.items())
        + "}"
        for theme, colours in THEMES.items()
    )


def _script(names: list[str]) -> str:
    """The modules as one, so that they need no imports."""
    return "".join(IMPORTS.sub("", _read(f"{name}.js")) for name in names)


def _filled(name: str, texts: dict[str, str], **markup: str) -> str:
    escaped = {key: html.escape(text) for key, text in texts.items()}
    return Template(_read(name)).substitute(escaped, **markup)


def _read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
