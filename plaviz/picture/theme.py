"""Colours, by meaning. Marks name a meaning, and only the painter looks up its colour.

Blue and orange tell the classes apart for every kind of colour blindness. Each other meaning also
has a shape of its own (ring, arrow, dashes), so none rests on colour alone.
"""

from functools import cache

THEMES = {
    "light": {
        "paper": "#ffffff",
        "card": "#f4f5f7",
        "grid": "#dcdfe4",
        "ghost": "#9aa1ad",
        "faint": "#6f7784",
        "muted": "#565e6a",
        "ink": "#1a1e26",
        "w": "#1a1e26",
        "point": "#1a1e26",
        "positive": "#1668c4",
        "negative": "#c96a00",
        "shade": "#e1edfb",
        "mistake": "#c8176f",
        "mistake_fill": "#f7d5e6",
        "push": "#00845f",
        "pocket": "#7a3fd1",
        "average": "#7a3fd1",
        "best": "#77692b",
        "best_fill": "#efe9c9",
    },
    "dark": {
        "paper": "#11141a",
        "card": "#1b2029",
        "grid": "#343b47",
        "ghost": "#737c8b",
        "faint": "#8b94a3",
        "muted": "#a6aebb",
        "ink": "#f1f3f6",
        "w": "#f1f3f6",
        "point": "#f1f3f6",
        "positive": "#62aeff",
        "negative": "#ffac47",
        "shade": "#182c46",
        "mistake": "#ff6db3",
        "mistake_fill": "#4b2139",
        "push": "#3ddca8",
        "pocket": "#b999ff",
        "average": "#b999ff",
        "best": "#d9cc84",
        "best_fill": "#3a3722",
    },
}
# More than two classes. Ten colours cannot all be far apart, so each has a marker of its own.
CLASS_COLOURS = {
    "light": "#1668c4 #c96a00 #5d2a7e #00808f #b3261e #5b7a00 #6b4423 #3b4252 #a04bc9 #8a7400",
    "dark": "#62aeff #ffac47 #d9c2ff #3fd0e0 #ff7d70 #a9d34a #c99b70 #c3cad6 #c47dff #f0e05a",
}
for _theme, _colours in CLASS_COLOURS.items():
    THEMES[_theme] |= {f"class{n}": colour for n, colour in enumerate(_colours.split(), 1)}
TINT = 1 / 6  # of a class's colour, in its region


def tint(tone: str, share: float) -> str:
    """That share of the way from the paper to the tone. It fills faster than a see-through one."""
    return f"{tone}/{share:.3f}"


@cache
def colour_of(tone: str, theme: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1."""
    name, _, share = tone.partition("/")
    ink, paper = (bytes.fromhex(THEMES[theme][each][1:]) for each in (name, "paper"))
    red, green, blue = (
        (b + float(share or 1) * (a - b)) / 255 for a, b in zip(ink, paper, strict=True)
    )
    return red, green, blue


FILLS = ("paper", "card", "shade", "mistake_fill", "best_fill")  # what the rest is drawn on

# The type scale, in the units of a 1280 × 720 picture.
TITLE, HEADLINE, BODY, LABEL, SMALL = 29.0, 28.0, 23.0, 20.0, 17.0
LEAST = 16.0  # no label is shrunk past this
