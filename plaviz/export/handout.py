"""Which stops get a page, when nobody has chosen."""

from plaviz.errors import listed, tell
from plaviz.story.moment import Moment
from plaviz.story.story import Story
from plaviz.story.timeline import Timeline

PAGED_UPDATES = 12  # a handout of a longer run keeps this many, and those that matter
PAGED_CHECKS = 20  # in a row


def updates_that_matter(story: Story) -> set[int]:
    """Those with notes, and the one whose w a keeper returns."""
    noted = {each.target.update for each in story.script.placed}
    kept = {run.keeper.source(len(run)) or 0 for run in story.runs if run.keeper}
    return {update for update in noted | kept if 1 <= update <= story.updates}


def default_pages(story: Story, timeline: Timeline, place: str) -> list[Moment]:
    """What is left out is said, beginning with `place`."""
    count = int(timeline.is_told[1:-1].sum())
    advice = "with its key updates" if place else "with --updates 1,3:5"
    if count > PAGED_UPDATES:
        ends = {*range(1, PAGED_UPDATES - 1), count - 1, count}
        between = sorted(updates_that_matter(story) - ends)
        timeline = story.excerpt([*ends, *between])
        also = f", and also {listed(list(map(str, between)))}" if between else ""
        tell(
            f"{place}the run has {count:,} updates, so this keeps the first {PAGED_UPDATES - 2} "
            f"and the last 2{also}; choose others {advice}"
        )
    if timeline.checks.max() > PAGED_CHECKS:
        tell(
            f"{place}of the points checked between two updates, this keeps {PAGED_CHECKS}; "
            f"for them all, choose the updates {advice}"
        )
    noted = (stop for stop in story.script.cues if stop in timeline)
    return sorted({*timeline.stops(PAGED_CHECKS), *noted}, key=lambda stop: stop.rank)
