"""The algorithm that a run follows, as lines to read."""

from typing import NamedTuple

from plaviz.learn.run import Run
from plaviz.story.frame import Frame
from plaviz.story.moment import Beat
from plaviz.story.text import Text
from plaviz.story.wording import Words


class Statement(NamedTuple):
    job: str  # start, loop, visit, test, update, keep, until or end
    depth: int
    text: Text


def pseudocode(run: Run, words: Words) -> list[Statement]:
    settings, say = run.settings, words.say
    start = say("code.start_given" if run.model.w0.any() else "code.start")
    test = _test(run, words)
    body, keeper = [Statement("update", 0, _update(run, words))], run.keeper
    keeping = [Statement("keep", 0, say(f"keeper.{keeper.name}.code"))] if keeper else []
    if keeper and keeper.jumps:  # it has nothing to do unless w changes
        body, keeping = body + keeping, []
    if settings.in_passes:
        if run.rule.takes_all:
            body = [Statement("visit", 0, say("code.sum", test=test)), *body, *keeping]
        else:
            if test:
                body = [Statement("test", 0, say("code.if", test=test)), *_indented(body)]
            each = Statement("visit", 0, say(f"code.each_{settings.order}"))
            body = [each, *_indented(body + keeping)]
        until = say("code.until_clean" if run.rule.hunts_mistakes else "code.until_flat")
        if settings.makes_every_pass:
            until = say("code.until_pass", n=settings.max_epochs or 0)
        elif settings.max_epochs:
            until = say("code.until_passes", until=until, n=settings.max_epochs)
        loop = [
            Statement("loop", 0, say("code.repeat")),
            *_indented(body),
            Statement("until", 0, until),
        ]
    else:
        pick = Statement("visit", 0, say(f"code.pick_{settings.order}"))
        loop = [Statement("test", 0, say("code.while", test=test)), *_indented([pick, *body])]
    end = say(f"keeper.{keeper.name}.code_return") if keeper else say("code.return")
    return [Statement("start", 0, start), *loop, Statement("end", 0, end)]


def _indented(statements: list[Statement]) -> list[Statement]:
    return [each._replace(depth=each.depth + 1) for each in statements]


def _test(run: Run, words: Words) -> Text:
    """When a point pushes, or nothing if every point does."""
    if run.rule.hunts_mistakes:
        return words.say("code.margin_test" if run.settings.tie == "mistake" else "code.label_test")
    key = f"rule.{run.rule.name}.test"
    return words.say(key) if key in words else ()


def _update(run: Run, words: Words) -> Text:
    key = f"rule.{run.rule.name}.factor"
    eta = () if run.settings.eta == 1 else words.say("math.eta_times")
    factor = eta + words.say(key if key in words else "math.sign")
    step = words.say("math.eta") if eta else "1"
    sign = "−" if words.notation.has_threshold else "+"
    key = "code.update_apart" if words.notation.place == "apart" else "code.update"
    return words.say(key, factor=factor, sign=sign, eta=eta, step=step)


def current_job(frame: Frame) -> str:
    """That of the statement which the frame shows at work."""
    run, beat = frame.run, frame.beat
    if frame.is_verdict:
        return "" if run.ending.cause in ("updates", "patience", "eta") else "end"
    if beat <= Beat.OPENING:
        return "start"
    if beat == Beat.RESULT and run.keeper:
        return "keep"
    if beat >= Beat.ADD:
        return "update"
    return "visit" if beat == Beat.MISTAKE or run.rule.takes_all else "test"


def remark(frame: Frame, words: Words) -> Text:
    """The values that the current statement is working on."""
    if frame.index is None:
        return ()
    if frame.beat == Beat.MISTAKE:
        return words.say("data.row", row=frame.update.row)
    if frame.beat in (Beat.CHECK, Beat.ANGLE) and frame.run.settings.in_passes:
        return words.say("code.no" if frame.beat == Beat.CHECK else "code.yes")
    return ()
