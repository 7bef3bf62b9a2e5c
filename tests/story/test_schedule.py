import pytest
from pytest import approx

from plaviz.story.moment import Beat, Moment, Tempo, stop_of
from plaviz.story.schedule import Schedule


@pytest.mark.parametrize("updates", [0, 1, 5, 6, 40, 1000, 1_000_000])
def test_a_clip_lasts_at_most_a_minute_and_ends_on_a_held_verdict(updates):
    frames = Schedule(updates, None).frames(30)
    assert len(frames) <= 60 * 30
    assert frames[0] == Moment(0)
    assert set(frames[-60:]) == {Moment(stop_of(updates) + 1)}
    assert frames == sorted(frames, key=lambda moment: moment[:2])
    assert {Moment(stop) for stop in range(stop_of(min(updates, 3)))} <= set(frames)


@pytest.mark.parametrize("pace", [0.1, 1.6, 10])
def test_a_pace_gives_every_update_that_long(pace):
    schedule = Schedule(10, pace)
    assert 0 < schedule.duration - 10 * pace <= 3
    updates = [moment.update for moment in schedule.frames(100)]
    assert [updates.count(number) for number in range(1, 11)] == approx([100 * pace] * 10, abs=1)


def test_captions_never_flash_by():
    assert [Schedule(3, pace).moment(1.01).tempo for pace in (9, 1.6, 0.5, 0.1)] == list(Tempo)


@pytest.mark.parametrize("update", [1, 4, 30, 999])
def test_time_undoes_moment(update):
    schedule, moment = Schedule(1000, None), Moment(stop_of(update, Beat.TURN), 0.25)
    assert schedule.moment(schedule.time(moment))[:2] == approx(moment[:2], abs=1e-6)
