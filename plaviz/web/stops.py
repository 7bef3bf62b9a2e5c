"""What a page says about a stop: its name, its caption as text, and the link to it."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from plaviz.picture.bands.caption import PhoneCaption
from plaviz.picture.panel import Place
from plaviz.picture.picture import Picture
from plaviz.story.conditions import SEPARATOR
from plaviz.story.moment import BEATS_BY_NAME, UPDATE_BEATS, Beat, Moment
from plaviz.story.story import Story
from plaviz.story.text import joined, plain
from plaviz.story.transcript import transcript


def described(story: Story, stop: Moment) -> dict[str, Any]:
    is_captioned = "caption" not in story.scene.look.hidden
    return {
        "name": name(story, stop),
        "caption": transcript(story, stop) if is_captioned else "",
        "link": link(stop),
        "step": stop.update,
        "number": str(stop.update) if 0 < stop.update <= story.updates else "",
    }


def name(story: Story, stop: Moment) -> str:
    words = story.words
    if story.scene.is_slide:
        names = [words.say("page.slide")]
    elif stop.update == 0:
        names = [words.say("page.opening")]
    elif stop.beat == Beat.VERDICT:
        names = [words.say("page.verdict")]
    elif stop.beat == Beat.CHECK:
        names = [words.say("page.check", check=stop.check + 1, n=stop.update - 1)]
    else:
        beat = story.narrations[story.runs[0]].beat_name(stop.beat)
        names = [words.say("header.update", update=stop.update), beat]
    if kind := story.script.cue(stop).kind:
        names.append(words.say(f"beat.{kind}"))
    return plain(joined(names, SEPARATOR))


def link(stop: Moment) -> str:
    """In the words of --step and --beat, and of a note."""
    fields: dict[str, object] = {"step": stop.update, "beat": stop.beat.name.lower()}
    if stop.beat == Beat.CHECK:
        fields["check"] = stop.check + 1
    return urlencode(fields | {"aside": stop.aside} if stop.aside else fields)


def linked(story: Story, text: str) -> Moment:
    """The stop that a link names, or the nearest that the story has."""
    fields = dict(parse_qsl(text))
    step, check, aside = (
        int(fields[key][:9]) if fields.get(key, "").isdecimal() else 0
        for key in ("step", "check", "aside")
    )
    beat = BEATS_BY_NAME.get(fields.get("beat", ""), UPDATE_BEATS[-1])
    return story.timeline.nearest(Moment(step, beat, check=max(check - 1, 0), aside=aside))


def roles(picture: Picture) -> list[str]:
    """On a phone, the caption stays in view; on one held sideways, so does the main panel."""
    return [
        "main" if panel.place == Place.MAIN else "caption" if type(panel) is PhoneCaption else ""
        for panel in picture.panels
    ]
