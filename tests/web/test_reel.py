"""Which stops a page holds."""

import pytest
from support import story

import plaviz
from plaviz import limits
from plaviz.web.book import Table
from plaviz.web.reel import Reel
from plaviz.web.stops import link, linked


def reel_of(tale):
    return Reel(tale, tale.timeline, tale.schedule.frames(30), 30)


def test_every_stop_of_1000_updates_is_held_and_has_a_link_of_its_own():
    tale = story("random", noise=0.2, scan=True)
    stops = reel_of(tale).stops
    assert tale.updates == 1000
    assert stops == tale.timeline.stops()
    assert [linked(tale, link(stop)) for stop in stops] == stops


@pytest.mark.parametrize(
    "options", [{"max_updates": 5000}, {"scan": True, "points": 900, "noise": 0.02}]
)
def test_past_the_limits_a_pause_still_lands_where_it_was(options):
    tale = story("random", **{"noise": 0.2} | options)
    reel, frames = reel_of(tale), Table()
    script = reel.script(frames)
    assert len(reel.stops) < min(len(tale.timeline), 17_000)
    assert "holds" in script["holds"]
    moments = list(frames)
    for frame, landing in zip(script["clip"], script["landings"], strict=True):
        assert moments[frame].rank == reel.stops[landing].rank
    for index, stop in enumerate(script["stops"][1:-1], 1):
        assert stop["back"] < index < stop["ahead"]


@pytest.mark.parametrize(("limit", "noun"), [("PAGE_STOPS", "stops"), ("PAGE_NUMBERS", "numbers")])
def test_a_page_that_no_browser_could_open_is_refused(monkeypatch, refusal, limit, noun):
    monkeypatch.setattr(limits, limit, 20)
    assert f"{noun} in one page is over the limit" in refusal("export", "-o", "a.html")


def test_a_notebook_is_given_no_advice_that_it_cannot_take(capsys):
    assert "<iframe" in plaviz.animate("narrow-margin", max_updates=45)._repr_html_()
    assert capsys.readouterr().err == ""
