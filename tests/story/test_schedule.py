import pytest
from pytest import approx

from plaviz.story.moment import OPENING, Beat, Moment, Tempo
from plaviz.story.schedule import Schedule
from plaviz.story.timeline import Timeline


@pytest.mark.parametrize("updates", [0, 1, 5, 6, 40, 1000, 1_000_000])
def test_a_clip_lasts_at_most_a_minute_and_ends_on_a_held_verdict(updates):
    frames = Schedule(timeline := Timeline(updates), None).frames(30)
    assert len(frames) <= 60 * 30
    assert frames[0] == OPENING
    assert set(frames[-60:]) == {timeline.verdict}
    assert frames == sorted(frames, key=lambda moment: moment[:3])
    assert set(list(Timeline(min(updates, 3)))[:-1]) <= set(frames)


@pytest.mark.parametrize("pace", [0.1, 1.6, 10])
def test_a_pace_gives_every_update_that_long(pace):
    schedule = Schedule(Timeline(10), pace)
    assert 0 < schedule.duration - 10 * pace <= 3
    updates = [moment.update for moment in schedule.frames(100)]
    assert [updates.count(number) for number in range(1, 11)] == approx([100 * pace] * 10, abs=1)


def test_captions_never_flash_by():
    assert [Schedule(Timeline(3), pace).moment(1.01).tempo for pace in (9, 1.6, 0.5, 0.1)] == list(
        Tempo
    )


@pytest.mark.parametrize("update", [1, 4, 30, 999])
def test_time_undoes_moment(update):
    schedule, moment = Schedule(Timeline(1000), None), Moment(update, Beat.TURN, 0.25)
    assert schedule.moment(schedule.time(moment))[:3] == approx(moment[:3], abs=1e-6)
