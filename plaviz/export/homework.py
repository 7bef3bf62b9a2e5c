"""A folder of homework: the sheets, their keys, and a scene for each student."""

import re
from pathlib import Path

from plaviz.errors import PlavizError, listed
from plaviz.export.pdf import write_pages
from plaviz.export.sheets import Sheet
from plaviz.files import staged
from plaviz.picture.worksheet import PAGE, Worksheet
from plaviz.render.fonts import text_width
from plaviz.render.painting import Painting
from plaviz.scene.write import as_toml
from plaviz.story.story import Story
from plaviz.story.text import plain

SCENE_NAME = re.compile(r"\d{2,}\.toml")
DOCUMENTS = {"sheets.pdf": False, "keys.pdf": True}  # whether each is the key


def write_homework(stories: list[Story], folder: Path) -> None:
    """Each story's scene is named by its number."""
    scenes = {f"{story.scene.name}.toml": as_toml(story.scene) for story in stories}
    _require_no_other_set(folder, scenes)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PlavizError(f"cannot make the folder {folder}: {error.strerror}") from None
    with staged(folder / "sheets.pdf") as draft:
        for name, is_key in DOCUMENTS.items():
            _write_document(stories, is_key, draft.with_name(name))
        for name, text in scenes.items():
            draft.with_name(name).write_text(text, "utf-8")


def _require_no_other_set(folder: Path, scenes: dict[str, str]) -> None:
    """Sheets that were handed out can be marked only by their own scenes, so those stay."""
    present = sorted(each for each in folder.glob("*.toml") if SCENE_NAME.fullmatch(each.name))
    others = [
        each.name for each in present if each.read_text("utf-8", "replace") != scenes.get(each.name)
    ]
    if others:
        raise PlavizError(
            f"{folder} holds other exercises ({listed(others, 3)}), which may have been handed "
            "out; choose another folder, or remove those"
        )


def _write_document(stories: list[Story], is_key: bool, path: Path) -> None:
    sheets, bookmarks, size = list[Sheet](), [], (int(PAGE.width), int(PAGE.height))
    for story in stories:
        name = story.words.say("sheet.key" if is_key else "sheet.sheet", number=story.scene.name)
        bookmarks.append((plain(name), len(sheets)))
        pages = Worksheet(story, story.scene.name, text_width, is_key).pages()
        sheets += (Sheet(Painting(tiles, PAGE, "light"), size) for tiles in pages)
    write_pages(sheets, stories[0].scene.look.title or "", bookmarks, path)
