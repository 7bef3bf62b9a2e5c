"""Text in SVG that can be edited, and that survives the lack of a font.

matplotlib would fix each word's place by its width in our font, which leaves gaps and overlaps in
any other. So it only marks where each label belongs, and that becomes one flowing <text>.
"""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from matplotlib.backend_bases import RendererBase

from plaviz.picture import faces
from plaviz.picture.marks import Label
from plaviz.picture.theme import THEMES
from plaviz.picture.typeset import CJK
from plaviz.render import fonts
from plaviz.render.painter import Painter
from plaviz.story.text import FORMULA, plain

PLACE = re.compile(r'<g id="label-(\d+)"\s*/>')
ANCHORS = {0.0: "start", 0.5: "middle", 1.0: "end"}
TIMES = ("Times New Roman", "Times", "Liberation Serif", "Nimbus Roman")  # all as wide as STIX
# None of the stand-ins is much wider than the first, so no label outgrows its place.
STAND_INS = {
    "DejaVu Sans": ("Verdana", "Arial", "sans-serif"),
    "STIXGeneral": (*TIMES, "STIX Two Text", "serif"),
}
X_HEIGHTS = {"DejaVu Sans": "none", "STIXGeneral": "0.45"}  # a larger serif is shrunk to match


class SvgPainter(Painter):
    def __init__(
        self, texts: list[str], renderer: RendererBase, theme: str, scale: float, origin: complex
    ) -> None:
        super().__init__(renderer, theme, scale, origin)
        self._texts = texts

    def label(self, label: Label) -> None:
        if any(span.face == FORMULA for span in label.text):  # it is drawn, among placed words
            for offset, span in faces.placed(label, fonts.text_width):
                at = label.at + label.size * offset.real
                piece = label._replace(text=(span,), at=at, align=0.0)
                (super().label if span.face == FORMULA else self.label)(piece)
        elif plain(label.text).strip():
            self.renderer.open_group("label", f"label-{len(self._texts)}")
            self.renderer.close_group("label")
            self._texts.append(tostring(self._element(label), "unicode"))

    def _element(self, label: Label) -> Element:
        way = 1 if label.upright else 1j
        offset = label.align * label.width + faces.BASELINE * 1j * label.size
        anchor = self.origin + self.scale * (label.at + way * offset)
        x, y = (
            f"{anchor.real:.2f}",
            f"{self.renderer.get_canvas_width_height()[1] - anchor.imag:.2f}",
        )
        style = self._style(label, plain(label.text), label.tone, label.face)
        text = Element("text", {"x": x, "y": y, "text-anchor": ANCHORS[label.align], **style})
        text.set("xml:space", "preserve")
        if not label.upright:
            text.set("transform", f"rotate(-90 {x} {y})")
        level = 0.0
        for span in faces.merged(label.text, label.tone, label.face):
            own = {k: v for k, v in self._style(label, *span).items() if style[k] != v}
            if (rise := faces.FACES[span.face].rise) != level:
                own["dy"], level = f"{(level - rise) * label.size * self.scale:.2f}", rise
            SubElement(text, "tspan", own).text = span.text
        return text

    def _style(self, label: Label, text: str, tone: str, face: str) -> dict[str, str]:
        family, weight, style, scale, _ = faces.FACES[face]
        chinese = fonts.chinese_families(label.lang) if CJK.search(text) else ()
        *named, generic = family, *chinese, *STAND_INS[family]
        return {
            "font-family": ", ".join([*(f"'{name}'" for name in named), generic]),
            "font-size": f"{label.size * scale * self.scale:.2f}",
            "font-size-adjust": X_HEIGHTS[family],
            "font-weight": weight,
            "font-style": style,
            "fill": THEMES[self.theme][tone],
        }


def with_texts(svg: str, texts: list[str]) -> str:
    return PLACE.sub(lambda place: texts[int(place[1])], svg)
