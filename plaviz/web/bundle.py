"""What a live page carries to Pyodide: plaviz's own source, the scene, and a font."""

import io
import json
import re
import string
import tarfile
from collections.abc import Iterator
from importlib import metadata, resources
from pathlib import Path

from plaviz.picture.proofread import formulas
from plaviz.scene.catalog import FOLDER as SCENES
from plaviz.scene.lecture import scenes_in
from plaviz.scene.write import as_toml
from plaviz.story.talk import Talk
from plaviz.story.tex import clauses
from plaviz.story.text import FORMULA, HAIR
from plaviz.web.glyphs import Glyph, Glyphs

PACKAGE = Path(__file__).parent.parent
FOLDERS = ("data", "learn", "scene", "story", "picture", "play", "web")
GROUND = ("errand", "errors", "files", "limits", "options", "parser", "progress")
# These are small and plain Python. With the command's own copies, a file is read the same way.
LIBRARIES = ("charset_normalizer", "tomli_w")
LATIN = [chr(code) for code in (*range(0x20, 0x7F), *range(0xA0, 0x100))]
ALPHABETIC = re.compile("[\u0100-\u02ff\u0370-\u052f\u2000-\u2bff]")  # to Cyrillic; then signs
IN_MATHEMATICS = list(string.ascii_letters + string.digits + "()+−,αθφ")


def bundle(talk: Talk, size: tuple[int, int], glyphs: Glyphs) -> bytes:
    """A .tar.gz file."""
    saved, files = talk.as_saved(), dict(_sources())
    scene, scenes = as_toml(saved), scenes_in(saved)
    sources = (content.decode() for name, content in files.items() if name.startswith("plaviz/"))
    setup = {
        "name": re.sub(r"[^\w -]", "_", talk.cover.name),
        "scene": scene,
        "ties": [[note.premise is not None for note in each.telling.notes] for each in scenes],
        "size": size,
        "glyphs": _font(talk, "".join([scene, *sources]), glyphs),
    }
    files |= {"setup.json": json.dumps(setup).encode()}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    yield "plaviz/__init__.py", b""  # the real one leads to matplotlib
    paths = [PACKAGE / f"{name}.py" for name in GROUND]
    paths += (path for folder in FOLDERS for path in sorted((PACKAGE / folder).rglob("*")))
    for path in paths:
        if path.suffix in (".py", ".toml"):
            yield f"plaviz/{path.relative_to(PACKAGE).as_posix()}", path.read_bytes()
    for path in sorted(SCENES.glob("*.toml")):
        yield f"plaviz/scenes/{path.name}", path.read_bytes()
    for name in LIBRARIES:
        for module in sorted(resources.files(name).iterdir(), key=lambda each: each.name):
            if module.name.endswith(".py"):
                yield f"{name}/{module.name}", module.read_bytes()
        for file in metadata.files(name) or ():
            if file.name.startswith("LICENSE"):
                yield f"{name}/{file.name}", file.read_binary()


def _font(talk: Talk, text: str, glyphs: Glyphs) -> dict[str, dict[str, Glyph]]:
    """The talk's formulas, and the alphabets and signs in `text`. The browser draws all else."""
    letters = sorted({*LATIN, *ALPHABETIC.findall(text)})
    wanted = dict.fromkeys(("regular", "bold", "symbol"), letters)
    wanted |= dict.fromkeys(("vector", "sub", "sub symbol", "sup"), IN_MATHEMATICS)
    wanted[HAIR.face] = [HAIR.text]
    written = [formula for story in talk.stories for _, formula in formulas(story)]
    wanted[FORMULA] = [*written, *(each for formula in written for each in clauses(formula))]
    return {face: {each: glyphs(each, face, "en") for each in wanted[face]} for face in wanted}
