"""The live page's Python, with no browser."""

import io
import json
import sys
import tarfile
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from support import ROOT, SHORT_LECTURE, lecture

import plaviz
from plaviz import limits
from plaviz.errors import PlavizError
from plaviz.render.outlines import glyph
from plaviz.scene.catalog import catalog
from plaviz.story.transcript import transcript
from plaviz.web import link, runtime
from plaviz.web.bundle import bundle
from plaviz.web.session import Session


def session_of(demo):
    with tarfile.open(fileobj=io.BytesIO(bundle(demo.talk, (1280, 720), glyph))) as archive:
        setup = archive.extractfile("setup.json").read()
    return Session(setup, lambda text, font: 600 * len(text))


def call(session, *request):
    return json.loads(session.handle(json.dumps(request)))


@pytest.fixture
def session():
    return session_of(plaviz.animate("intro"))


@pytest.mark.parametrize("name", catalog())
def test_a_scene_is_told_as_exported_and_in_the_fonts_that_the_page_carries(name):
    demo = plaviz.animate(name)
    session, replies = session_of(demo), []
    for part, story in enumerate(demo.talk.stories):
        replies.append(call(session, "turn_to", part if demo.talk.lecture else None))
        stops = range(len(story.timeline))
        for index in (*stops[:20], *stops[-3:]):
            replies.append(call(session, "seek", index))
            assert replies[-1]["state"]["caption"] == transcript(story, story.timeline[index])
    assert [text for each in replies for _, text, font in each["news"]["glyphs"] if font] == []


def test_a_built_in_question_goes_with_its_run_and_an_authors_stays():
    for source, stays in (("intro", False), (lecture(SHORT_LECTURE), True)):
        session = session_of(plaviz.animate(source))
        call(session, "turn_to", 1 if stays else None)
        assert session.player.bench.story.script.cues
        call(session, "step_setting", "eta", -1)
        assert bool(session.player.bench.story.script.cues) == stays


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        (link.packed("rows = [[1, 2, 1]]")[:-5], "cut short"),
        ("%%é", "cut short"),
        (link.packed("rows = [[1, 2, 3]]"), "row 1"),
        (link.packed("generate = 'linear'\npoints = 1e9"), "points cannot be"),
        (link.packed("import os"), "not valid TOML"),
    ],
)
def test_a_bad_link_is_refused_and_changes_nothing(session, scene, reason):
    before = session.player.bench.scene
    assert reason in call(session, "open_link", scene, False)["refusal"]
    assert session.player.bench.scene is before


def test_a_link_unpacks_no_further_than_a_file_may_be_long(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    with pytest.raises(PlavizError, match="1,001 bytes in the link"):
        link.unpacked(urlsafe_b64encode(zlib.compress(bytes(10**7))).decode())


def test_a_scene_too_long_for_a_link_and_a_file_too_large_are_refused(session):
    large = session_of(plaviz.animate("random", points=5000))
    assert "save it as a file" in call(large, "shared")["refusal"]
    assert "over the limit" in call(session, "expect", [["a.csv", 10**9]])["refusal"]


def test_a_file_takes_the_commands_flags_and_unsaved_edits_are_saved_first(session):
    Path("a.csv").write_text("p,q,kind\n1,2,a\n2,1,b\n3,3,c\n0,1,a\n")
    files = [["a.csv", 30]]
    assert "--classes" in call(session, "open_files", files, "")["refusal"]
    assert "--help" in call(session, "open_files", files, "--help")["refusal"]
    assert "quotation" in call(session, "open_files", files, "--label 'a")["refusal"]
    call(session, "begin", True, False)
    call(session, "touch", 900, 300, False, False)
    assert call(session, "lift", 900, 300, False)["draft"]
    reply = call(session, "open_files", files, "--classes a,b")
    assert "3 rows" in reply["told"]
    assert reply["file"][0] == "intro-edited.toml"
    assert len(session.player.bench.scene.data) == 3


def test_a_verdict_is_undecided_until_scipy_has_come(monkeypatch):
    session = session_of(plaviz.animate("xor"))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "scipy.optimize", None)
        assert "needs" not in call(session, "seek", 3)
        reply = call(session, "act", "last")
    assert (reply["needs"], reply["state"]["caption"][:9]) == ("scipy", "Undecided")
    session.player.bench.story.solver.ask_again()
    assert call(session, "advance", 0)["state"]["caption"].startswith("Not separable")


def test_the_pinned_runtime_is_the_one_that_is_tested():
    tools = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    assert f"/v{tools['pyodide']}/" in runtime.PUBLIC


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["-o", "a.gif", "--live"], "--live applies only to .html"),
        (["-o", "a.html", "--runtime", "pyodide"], "add --live"),
        (["-o", "a.html", "--live", "--runtime", "x; script-src *"], "--runtime cannot be"),
        (["-o", "a.html", "--live", "--runtime", r"C:\pyodide"], "--runtime cannot be"),
    ],
)
def test_flags_that_cannot_take_effect_are_refused(refusal, flags, reason):
    assert reason in refusal("export", *flags)


def test_a_students_own_trainer_cannot_be_live():
    demo = plaviz.animate("intro", updates=plaviz.train("intro"))
    with pytest.raises(PlavizError, match="own trainer"):
        demo.save("a.html", live=True)
