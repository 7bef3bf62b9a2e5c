from support import story

from plaviz.play.transport import Transport
from plaviz.story.moment import OPENING, Beat, Moment
from plaviz.story.timeline import Timeline


def test_a_stop_is_found_without_listing_those_before_it():
    timeline = Timeline(100_000)
    assert (timeline[0], timeline[-1], len(timeline)) == (OPENING, timeline.verdict, 500_002)
    assert timeline[499_998] == Moment(100_000, Beat.ADD)
    assert timeline.index(Moment(100_000, Beat.ADD, 0.5)) == 499_998


def test_an_excerpt_has_the_opening_and_the_verdict_only_where_they_adjoin():
    def told(updates):
        return sorted({stop.update for stop in Timeline(4).excerpt(updates)})

    assert [told([1, 3]), told([2, 4]), told([])] == [[0, 1, 3], [2, 4, 5], [0]]
    assert Timeline(0).excerpt([]) == list(Timeline(0))


def test_playing_and_stepping_follow_a_timeline_with_other_stops():
    class Shorter(Timeline):
        def beats(self, update):
            return (Beat.TURN, Beat.RESULT) if update == 2 else super().beats(update)

    tale = story("intro")
    tale.timeline = Shorter(tale.updates)
    stops, transport = list(tale.timeline), Transport(tale)
    assert len(stops) == 19
    played = [moment for moment in tale.schedule.frames(30) if moment.progress == 1]
    assert list(dict.fromkeys(played)) == stops
    for stop in stops[1:]:
        transport.next_beat()
        transport.advance(9)
        assert transport.moment == stop
