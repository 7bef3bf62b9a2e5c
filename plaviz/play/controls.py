"""The bar of buttons and the scrubber."""

from plaviz.picture.geometry import Box
from plaviz.picture.lettering import CENTRE, Lettering
from plaviz.picture.marks import Layer, Mark, Tile, area, in_role, line
from plaviz.picture.shapes import circle, rounded
from plaviz.picture.theme import LABEL, LEAST, SMALL
from plaviz.play.transport import Transport
from plaviz.story.text import Text, toned, verbatim

HEIGHT = 44.0

# Icons point right, in a square of side 2. A closed outline is filled.
_TRIANGLE, _BAR = (-0.7 - 1j, 1, -0.7 + 1j), (0.65 - 1j, 1 - 1j, 1 + 1j, 0.65 + 1j)
ICONS: dict[str, tuple[tuple[complex, ...], ...]] = {
    "play": (_TRIANGLE,),
    "pause": tuple(
        tuple(1.5 * (p.real - 0.82) + shift + 1j * p.imag for p in _BAR) for shift in (-0.5, 0.5)
    ),
    "beat": ((-0.6 + 0.75j, 0.15, -0.6 - 0.75j, -0.3 - 1j, 0.7, -0.3 + 1j),),
    "update": tuple((shift - 0.85j, shift + 1.1, shift + 0.85j) for shift in (-1.1, 0)),
    "end": ((-1 - 1j, 0.55, -1 + 1j), _BAR),
}
STEPPERS = (
    ("first", "end", -1),
    ("previous_update", "update", -1),
    ("previous_beat", "beat", -1),
    ("toggle_play", "play", 1),
    ("next_beat", "beat", 1),
    ("next_update", "update", 1),
    ("last", "end", 1),
)


class Controls:
    def __init__(self, box: Box, letters: Lettering, part: str = "") -> None:
        """`part` is the place in a lecture, such as 3 / 14."""
        self.box, self._letters = box, letters
        texts: dict[str, Text] = {
            "slower": verbatim("−"),
            "speed": verbatim("0.75×"),
            "faster": verbatim("+"),
        }
        texts |= {"toggle_list": verbatim(part)} if part else {}
        names = {"toggle_edit": "edit", "toggle_settings": "settings", "save": "save"}
        texts |= {action: letters.say(f"window.{name}") for action, name in names.items()}
        texts |= {"full_screen": (), "toggle_help": verbatim("?")}
        self._texts = texts
        step = min(40.0, box.width / 28)
        widths = [max(letters.width(text, SMALL) + step / 2, 0.8 * step) for text in texts.values()]
        track = max(box.width - 16 - step * len(STEPPERS) - sum(widths), 40)
        cells = box.inset(8, 0, 8, 0).columns([step] * len(STEPPERS) + [track, *widths])
        self.buttons = dict(
            zip([*(name for name, _, _ in STEPPERS), "seek", *texts], cells, strict=True)
        )
        self._track = self.buttons["seek"].inset(16, 0, 16, 0)
        self._face: tuple[object, Layer] = (None, ())

    def action_at(self, point: complex) -> str | None:
        return next(
            (name for name, box in self.buttons.items() if box.contains(point) and name != "speed"),
            None,
        )

    def share_at(self, point: complex) -> float:
        return (point.real - self._track.left) / self._track.width

    def tile(self, transport: Transport, lit: tuple[str, ...], message: Text) -> Tile:
        """`lit` names the buttons whose modes are on. A message lies here, clear of the picture."""
        state = (transport.playing, transport.speed, lit)
        if self._face[0] != state:
            self._face = state, self._buttons(*state)
        track = self._track
        start = complex(track.left, track.centre.imag)
        knob = start + round(track.width * transport.position)
        scrubber = line((start, knob), "muted", 5), area(circle(knob, 8), "ink")
        return Tile(self.box, (self._face[1], self._message(message) if message else scrubber))

    def _message(self, text: Text) -> Layer:
        """Over the scrubber or, if it is long, over the whole bar."""
        card = self.buttons["seek"]
        if self._letters.width(text, LEAST) > 1.7 * card.width:
            card = self.box
        paragraph = (toned(text, "paper"), LABEL, "paper")
        lines = self._letters.paragraphs([paragraph], card.inset(10, 0, 10, 0), CENTRE)
        return rounded(card.inset(2, 0, 2, 0), "ink"), *in_role("message", lines)

    def _buttons(self, playing: bool, speed: float, lit: tuple[str, ...]) -> Layer:
        middle = 1j * self._track.centre.imag
        marks: list[Mark] = [
            area(self.box.padded(2).corners, "card"),
            line((self._track.left + middle, self._track.right + middle), "grid", 5),
        ]
        for action, icon, way in STEPPERS:
            centre = self.buttons[action].centre
            for outline in ICONS["pause" if icon == "play" and playing else icon]:
                marks.append(area((centre + 8.5 * way * point for point in outline), "ink"))
        for action, text in (self._texts | {"speed": verbatim(f"{speed:g}×")}).items():
            box = self.buttons[action]
            if action in lit:
                marks.append(rounded(box.inset(2, 6, 2, 6), "ink"))
            if action == "full_screen":
                marks += (
                    line((box.centre + turn * p for p in (8 + 3j, 8 + 8j, 3 + 8j)), "ink", 2)
                    for turn in (1, 1j, -1, -1j)
                )
            else:
                marks.append(
                    self._letters.label(
                        text,
                        box.centre,
                        SMALL,
                        "paper" if action in lit else "ink",
                        CENTRE,
                        box.width,
                    )
                )
        return tuple(marks)
