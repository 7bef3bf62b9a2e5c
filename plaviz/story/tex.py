"""TeX as authors write it: for matplotlib, which knows only part of it, and as plain text."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

COMMAND = re.compile(r"\\([A-Za-z]+|.)")
BARE_ARGUMENT = re.compile(r"\\(math(?:bf|rm|it|cal|bb|sf)|boldsymbol|sqrt) +(\w|\\[A-Za-z]+)")
# matplotlib spaces the sign in (2, -5) as if it were a subtraction.
SIGN = re.compile(r"((?:(?<!\\)[,;=<>]|\\(?:[lgn]eq|approx|leftarrow|to|cdot|times))\s*)([-+])")
BRACKETS = (("{", "}"), ("(", ")"), (r"\left", r"\right"))
TAKES_THE_NEXT = re.compile(r"[_^]|\\(not|hat|bar|dot|tilde|left|right|middle)")
RELATIONS = ("=", "<", ">", r"\leq", r"\geq", r"\approx", r"\leftarrow", r"\Rightarrow")
ALIASES = {
    "le": r"\leq",
    "ge": r"\geq",
    "lt": "<",
    "gt": ">",
    "gets": r"\leftarrow",
    "lVert": r"\Vert",
    "rVert": r"\Vert",
    "lvert": r"\vert",
    "rvert": r"\vert",
    "iff": r"\Longleftrightarrow",
    "implies": r"\Longrightarrow",
    "intercal": r"\top",
    "tfrac": r"\frac",
    "bm": r"\boldsymbol",
    "textbf": r"\mathbf",
    "textrm": r"\text",
    "land": r"\wedge",
    "lor": r"\vee",
    "sign": r"\mathrm{sign}",
    "sgn": r"\mathrm{sgn}",
    **{f"{size}{side}": "" for size in ("big", "Big", "bigg") for side in ("", "l", "r")},
    "displaystyle": "",
    "textstyle": "",
    "limits": "",
}
SYMBOLS = {
    "leq": "≤",
    "geq": "≥",
    "neq": "≠",
    "ne": "≠",
    "approx": "≈",
    "in": "∈",
    "pm": "±",
    "cdot": "·",
    "times": "×",
    "sqrt": "√",
    "sum": "∑",
    "infty": "∞",
    "top": "T",
    "leftarrow": "←",
    "rightarrow": "→",
    "to": "→",
    "Rightarrow": "⇒",
    "dots": "…",
    "|": "‖",
    "Vert": "‖",
    "vert": "|",
    "langle": "⟨",
    "rangle": "⟩",
    "lambda": "λ",
    **dict.fromkeys([",", ";", " ", "quad", "qquad"], " "),
    **dict.fromkeys(["!", "left", "right", "text", "operatorname", "boldsymbol"], ""),
}


def for_mathtext(tex: str) -> str:
    tex = COMMAND.sub(lambda command: ALIASES.get(command[1], command[0]), tex)
    return BARE_ARGUMENT.sub(r"\\\1{\2}", SIGN.sub(r"\1{\2}", tex))


def clauses(tex: str) -> list[str]:
    """The stretches between which a line may break: before a relation, outside any brackets."""
    starts, opened, last = [0], Counter[str](), "^"
    for token in re.finditer(r"\\[A-Za-z]+|\\.|\S", tex):
        opened[token[0]] += 1
        is_outside = all(opened[left] == opened[right] for left, right in BRACKETS)
        if token[0] in RELATIONS and is_outside and not TAKES_THE_NEXT.fullmatch(last):
            starts.append(token.start())
        last = token[0]
    return [tex[start:end].strip() for start, end in pairwise([*starts, len(tex)])]


def readable(tex: str) -> str:
    """For a slide's notes, or a screen reader."""
    tex = re.sub(r"\\d?frac(\{(?:[^{}]|\{[^{}]*\})*\})(\{(?:[^{}]|\{[^{}]*\})*\})", r"\1/\2", tex)
    text = COMMAND.sub(lambda command: _symbol(command[1]), tex)
    text = re.sub(r"\^(2|\{2\})", "²", text)
    text = re.sub(r"_([0-9]|\{[0-9]\})", lambda n: chr(ord("₀") + int(n[1].strip("{}"))), text)
    while (simpler := re.sub(r"\{([^{}]*)\}", _ungrouped, text)) != text:
        text = simpler
    return " ".join(re.sub(r"(?<=[·←≤≥]) (?<! . )", "", text).split())


def _ungrouped(group: re.Match[str]) -> str:
    return f"({group[1]})" if re.search(r"\S ?[-+] ?\S", group[1]) else group[1]


def _symbol(name: str) -> str:
    if name in SYMBOLS or name.startswith("math"):
        return SYMBOLS.get(name, "")
    try:
        return unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
    except KeyError:
        return name
