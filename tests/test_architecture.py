import ast
from pathlib import Path

import pytest
from support import ROOT, python

FLOW = ["data", "learn", "scene", "story", "picture", "play", "web", "render", "window", "export"]
GROUND = {"errors", "limits", "options", "files", "progress", "errand", "signals", "parser"}
FOR_PLAYERS_ALONE = {"play", "window"}


def imports(folder):
    for path in (ROOT / "plaviz" / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)


def test_every_folder_has_its_place_in_the_flow():
    assert {path.parent.name for path in (ROOT / "plaviz").glob("*/__init__.py")} == set(FLOW)


@pytest.mark.parametrize("folder", FLOW)
def test_data_flows_one_way(folder):
    earlier = set(FLOW[: FLOW.index(folder)])
    if folder not in ("web", "window"):
        earlier -= FOR_PLAYERS_ALONE
    assert {name[1] for name in imports(folder) if name[0] == "plaviz"} <= {
        folder,
        *earlier,
        *GROUND,
    }


@pytest.mark.parametrize("folder", FLOW[: FLOW.index("render")])
def test_nothing_up_to_the_player_imports_matplotlib(folder):
    libraries = {name[0] for name in imports(folder)}
    assert "numpy" in libraries
    assert "matplotlib" not in libraries


def test_the_player_runs_every_scene_with_matplotlib_gone():
    code = """
import sys
from unittest.mock import Mock
sys.modules.update(dict.fromkeys(["matplotlib", "PIL", "av"]))
import plaviz
from plaviz.picture.geometry import Box
from plaviz.play.keys import BINDINGS
from plaviz.play.console import Console
from plaviz.scene.catalog import built_in

roles, store = set(), Mock()
for name in built_in():
    story = plaviz.animate(name, max_updates=20).story
    player = Console(story, Box(0, 0, 1280, 720), lambda text, *_: 0.6 * len(text), store)
    for binding in BINDINGS:
        player.act(binding.action)
        player.transport.advance(3)
        roles |= {mark.role for tile in player.tiles() for mark in tile.marks}
print({"line", "points", "angle", "solutions"} <= roles, store.save.call_count == len(built_in()))
"""
    assert python(code) == "True True"
    assert not list(Path().iterdir())  # all saving went to the store that was handed in
