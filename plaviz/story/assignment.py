"""What a homework sheet asks, in the course's notation."""

from plaviz.learn.orders import Passes
from plaviz.story import formulas
from plaviz.story.conditions import conditions
from plaviz.story.numerals import number
from plaviz.story.story import Story
from plaviz.story.text import Text, verbatim
from plaviz.story.trace_table import Cells

SPARE_PASSES = 1  # so that the list of orders does not tell when to stop


def task(story: Story) -> list[Text]:
    """A paragraph each: what to do, under which settings, and where to start."""
    words, scene = story.words, story.scene
    return [
        words.say("sheet.scan" if scene.scans else "sheet.task"),
        conditions([scene], without=("order", "seed", "w0")),
        words.say("sheet.start", w=formulas.weights(story.runs[0].model.w0, words)),
    ]


def order_of_visits(story: Story) -> list[Text]:
    words, run = story.words, story.runs[0]
    settings, passes = run.settings, Passes(run.settings)
    laps = range(1, (run.epochs or 0) + SPARE_PASSES + 1) if settings.is_reshuffled else [1]
    orders = {lap: ", ".join(map(str, passes.order(len(run.model), lap) + 1)) for lap in laps}
    return [words.say(f"sheet.order_{settings.order}", lap=lap, rows=orders[lap]) for lap in laps]


def point_rows(story: Story) -> tuple[Cells, list[Cells]]:
    """The heads of the table of points, and its rows."""
    words, data = story.words, story.scene.data
    across, up = formulas.feature_names(data, words)
    heads = {"row": words.say("table.row"), "across": across, "up": up, "y": words.say("math.y")}
    return heads, [
        {
            "row": verbatim(str(row)),
            "across": verbatim(number(x[0])),
            "up": verbatim(number(x[1])),
            "y": verbatim(words.notation.label(y), "positive" if y > 0 else "negative"),
        }
        for row, x, y in zip(data.rows, data.X.tolist(), data.y, strict=True)
    ]
