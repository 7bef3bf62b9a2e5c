import ast

import pytest
from support import ROOT

FLOW = ["data", "learn", "scene", "story", "draw", "play", "export"]
GROUND = {"errors", "limits", "options", "files", "progress", "errand", "signals"}


def imports(folder):
    for path in (ROOT / "plaviz" / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)


@pytest.mark.parametrize("folder", FLOW)
def test_data_flows_one_way(folder):
    allowed = GROUND | {folder} | set(FLOW[: FLOW.index(folder)]) - {"play"}
    assert {name[1] for name in imports(folder) if name[0] == "plaviz"} <= allowed


@pytest.mark.parametrize("folder", FLOW[:4])
def test_only_drawing_needs_matplotlib(folder):
    libraries = {name[0] for name in imports(folder)}
    assert "numpy" in libraries
    assert "matplotlib" not in libraries
