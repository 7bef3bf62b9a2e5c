from plaviz.story.moment import OPENING, Beat, Moment
from plaviz.story.timeline import Timeline


def test_a_stop_is_found_without_listing_those_before_it():
    timeline = Timeline(100_000)
    assert (timeline[0], timeline[-1], len(timeline)) == (OPENING, timeline.verdict, 500_002)
    assert timeline[499_998] == Moment(100_000, Beat.ADD)
    assert timeline.index(Moment(100_000, Beat.ADD, 0.5)) == 499_998


def test_an_excerpt_has_the_opening_and_the_verdict_only_where_they_adjoin():
    def told(updates):
        return sorted({stop.update for stop in Timeline(4).with_updates(updates)})

    assert [told([1, 3]), told([2, 4]), told([0])] == [[0, 1, 3], [2, 4, 5], [0]]
    assert Timeline(0).with_updates([0]).stops() == list(Timeline(0))
