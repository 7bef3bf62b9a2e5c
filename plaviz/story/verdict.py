"""How a run ended, and what that does and does not prove."""

from plaviz.learn.run import Run
from plaviz.learn.theory import Theory
from plaviz.story.feedback import feedback
from plaviz.story.formulas import standardizing
from plaviz.story.numerals import count, percent, significant
from plaviz.story.text import Text, joined, toned
from plaviz.story.wording import Words


def verdict(run: Run, words: Words) -> tuple[Text, Text]:
    """A headline and a detail."""
    if not len(run.model):
        return words.say("verdict.empty"), words.say("verdict.empty_detail")
    remarks = feedback(run.marking, words, is_brief=True) if run.marking else []
    if run.marking and run.marking.given is not None:  # a wrong step matters more than the ending
        return remarks[0], joined(remarks[1:], " ")
    ending, updates = run.ending, words.say("noun.updates", n=len(run))
    left = words.say("noun.misclassified", n=run.answer_errors)
    left = toned(left, "mistake") if run.answer_errors else left
    if run.keeper:  # or the count would seem to be the last w's
        left = words.say(f"keeper.{run.keeper.name}.left", left=left)
    if ending.status == "converged":
        headline = words.say("verdict.converged", updates=updates)
    elif ending.status == "diverged":
        headline = words.say("verdict.diverged", updates=updates)
    elif ending.status == "stalled":
        headline = words.say(
            f"verdict.stalled_{ending.cause}",
            updates=updates,
            left=left,
            epochs=run.epochs or 0,
            n=run.settings.patience or 0,
        )
    else:
        kinds = {True: f"out_of_{ending.cause}", False: "not_separable", None: "undecided"}
        kind = kinds[run.theory.separable]
        headline = words.say(f"verdict.{kind}", updates=updates, left=left)

    details = remarks if len(remarks) > 1 else remarks + _explanation(run, words)
    if run.keeper and not (ending.status == "converged" and run.answers_with_last_w):
        kept, last = run.answer_errors, run.model.errors(run.weights[-1])
        source = run.keeper.source(len(run)) or 0
        details.append(words.say(f"keeper.{run.keeper.name}.verdict", update=source, n=kept))
        if last != kept:
            details.append(words.say("verdict.last_w", n=last))
    if run.test_error is not None:
        details.append(words.say("verdict.test", error=percent(run.test_error)))
    return headline, joined(details, " ")


def unknown(theory: Theory, words: Words, key: str) -> Text:
    """The phrase for an answer that could not be found, unless it may still come."""
    return words.say("verdict.solving" if theory.solver.is_busy else key)


def _explanation(run: Run, words: Words) -> list[Text]:
    settings, theory = run.settings, run.theory
    if run.ending.status == "converged":
        if not run.answers_with_last_w:
            return []
        on_the_line = not run.model.scores(run.answer).all()
        return [words.say("verdict.by_tie_rule" if on_the_line else "verdict.all_correct")]
    if run.ending.status == "diverged":
        steady = significant(run.rule.steady_eta(run.model), 1)
        return [words.say("verdict.lower_eta", eta=steady)]
    flag = _limiting_flag(run)
    ended = [words.say("verdict.ended_by", flag=flag)] if flag else []
    more = [words.say("verdict.raise_limit", flag=flag)] if flag else []
    if theory.separable is None:
        return [unknown(theory, words, "verdict.unknown"), *ended]
    if not theory.separable:
        inseparable = [words.say("verdict.no_separator" if settings.bias else "verdict.no_bias")]
        if run.cycle:
            return [*inseparable, words.say("verdict.cycle", n=run.cycle.period), *ended]
        # Under another tie rule, a run can stop on data that is not strictly separable.
        if run.rule.has_guarantee and settings.tie == "mistake" and not run.keeper:
            return [*inseparable, words.say("verdict.never_stops"), *ended]
        return [*inseparable, *ended]
    if not run.rule.has_guarantee:
        return [words.say("verdict.separable"), *more]
    if theory.bound is None:
        bound = unknown(theory, words, "verdict.no_margin")
    else:
        bound = words.say("verdict.bound", bound=count(theory.bound))
    if theory.standardizing_helps:
        more.append(words.say("verdict.standardize", remedy=standardizing(run, words)))
    return [bound, *more]


def _limiting_flag(run: Run) -> str:
    """The one that cut the run short, if any did."""
    if run.ending.cause == "epochs":
        return "--max-epochs" if run.settings.max_epochs else "--descent-epochs"
    return "--max-updates" if run.ending.cause == "updates" else ""
