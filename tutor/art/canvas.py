"""A self-contained SVG. It has no ids, style sheets or links, so any page can hold many."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import atan2, cos, degrees, hypot, sin
from urllib.parse import quote

from tutor.art.cards import BACK, BLACK, FONT, GOLD, HEIGHT, WIDTH, face
from tutor.art.labels import Mark
from tutor.art.marks import Place, check_in_sight, pointers, spoken_pointers
from tutor.core.cards import Card
from tutor.core.errors import at
from tutor.files import documents
from tutor.text.voice import Voice
from tutor.text.words import card_text

FELT, MAT, PLATE, PALE = "#17644a", "#0f4a35", "#0b3626", "#e4efe9"
ORANGE = "#ff8a3d"  # of an author's marks, here and in pointers.css
TALL = HEIGHT / WIDTH  # a card's height for its width
# The fill and the ink of a badge; any other is white on black.
_BADGES = {
    **dict.fromkeys(("right", "left", "winning"), (GOLD, BLACK)),
    **dict.fromkeys(("old-trump", "barred"), ("#e3e1da", BLACK)),
    "twin": ("#5a2d9c", "#fff"),
}


@dataclass(frozen=True, slots=True, repr=False)
class Picture:
    """A drawing, from `picture`. It shows itself in a notebook, and `save(path)` writes it.

    Attributes:
        svg: One self-contained SVG, with a title that says what it shows.
    """

    svg: str
    title: str

    def save(self, path: documents.PathLike) -> None:
        """Write the picture as an SVG file."""
        documents.write_file(path, self.svg + "\n")

    def __repr__(self) -> str:
        return self.title

    def _repr_svg_(self) -> str:
        return self.svg


def as_image(svg: str) -> str:
    """As an `<img>`, which JupyterLab draws even in a notebook that it has not run itself."""
    title = re.search('<title>([^<"]*)</title>', svg)
    address = quote(svg.replace("'", "&apos;").replace('"', "'"), safe=" '/:;=,()")
    return f'<img alt="{title[1] if title else ""}" src="data:image/svg+xml,{address}">'


def text_width(text: str, size: float) -> float:
    """Generous, since the reader's font is not known."""
    return len(text) * size * 0.64


class Canvas:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.on_paper = False  # outlines and black words in place of the felt, which would drink ink
        self._parts: list[str] = []
        self._spots: dict[Place, list[tuple[float, float, float]]] = {}  # each copy's left, top and width

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 10, edge: str = ""
    ) -> None:
        stroke = f' stroke="{edge}" stroke-width="3"' if edge else ""
        if self.on_paper and fill in (MAT, PLATE, BLACK):
            fill, stroke = "#fff", f' stroke="#555" stroke-width="{3 if edge else 1}"'
        place = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="{radius:.0f}"'
        self._parts.append(f'<rect {place} fill="{fill}"{stroke}/>')

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        ink: str = "#fff",
        *,
        room: float = 0,
        anchor: str = "middle",
    ) -> None:
        """A text that would be wider than its `room` is cut short."""
        if self.on_paper:
            ink = BLACK
        if room and text_width(text, size) > room:
            text = text[: int(room / text_width("x", size)) - 1] + "…"
        place = f'x="{x:.0f}" y="{y:.0f}" font-size="{size}" text-anchor="{anchor}"'
        self._parts.append(f'<text {place} fill="{ink}">{escape(text)}</text>')

    def badge(self, mark: Mark, x: float, y: float, size: int = 12) -> None:
        fill, ink = _BADGES.get(mark.kind, (BLACK, "#fff"))
        width = text_width(mark.text, size) + 8
        self.box(x - width / 2, y, width, size + 5, fill, 5)
        self.text(mark.text, x, y + size, size, ink)
        if mark.kind == "old-trump":
            self.box(x - width / 2 + 2, y + size / 2 + 2, width - 4, 2, "#c01d2e", 0)

    def card(self, card: Card | None, x: float, y: float, width: float, marks: Sequence[Mark] = ()) -> None:
        """None is a card face down."""
        place = f'transform="translate({x:.0f} {y:.0f}) scale({width / WIDTH:.2f})"'
        if card is None and self.on_paper:
            return self.box(x, y, width, width * TALL, MAT, 3)
        if card is None:
            self._parts.append(f"<g {place}>{BACK}</g>")
            return
        art = face(card, card_text(card, self.lang).upper()).replace(f" {FONT}", "")  # the root has the font
        self._parts.append(f'<g data-card="{card}" {place}>{art}</g>')
        for place_from_foot, mark in enumerate(marks, 1):
            self.badge(mark, x + width / 2, y + width * TALL - 19 * place_from_foot)

    def card_at(self, place: Place, x: float, y: float, width: float, badges: Sequence[Mark] = ()) -> None:
        """A card that a mark may point at."""
        self._spots.setdefault(place, []).append((x, y, width))
        self.card(place.card, x, y, width, badges)

    def point(self, marks: Sequence[str], voice: Voice) -> str:
        """Draw an author's marks on the cards drawn so far, and give them in words."""
        with at(key="marks"):
            check_in_sight(marks, list(self._spots))
        drawn = pointers(marks, list(self._spots))
        for start, end in drawn:
            if end:
                self._arrow(self._spots[start][0], self._spots[end][0])
                continue
            for x, y, width in self._spots[start]:
                box = (
                    f'x="{x - 2:.0f}" y="{y - 2:.0f}" width="{width + 4:.0f}" height="{width * TALL + 4:.0f}"'
                )
                for ink, thickness in ((BLACK, 7), (ORANGE, 4)):
                    self._parts.append(
                        f'<rect {box} rx="7" fill="none" stroke="{ink}" stroke-width="{thickness}"/>'
                    )
        return spoken_pointers(drawn, voice)

    def _arrow(self, start: tuple[float, float, float], end: tuple[float, float, float]) -> None:
        """From just inside one card's edge to just inside the other's, so that it hides no index."""
        (x, y), (end_x, end_y) = ((x + width / 2, y + width * TALL / 2) for x, y, width in (start, end))
        angle, distance = atan2(end_y - y, end_x - x), hypot(end_x - x, end_y - y)
        reach = 0.4 / max(abs(cos(angle)), abs(sin(angle)) / TALL)
        length = round(max(distance - reach * (start[2] + end[2]), 26))
        skipped = (distance - length) * start[2] / (start[2] + end[2])
        outline = f"M0 -3H{length - 16}V-10L{length} 0L{length - 16} 10V3H0A3 3 0 0 1 0 -3Z"
        turn = f"translate({x:.0f} {y:.0f}) rotate({degrees(angle):.0f}) translate({skipped:.0f})"
        self._parts.append(
            f'<path d="{outline}" transform="{turn}" fill="{ORANGE}" stroke="{BLACK}" stroke-width="1.5"/>'
        )

    def picture(self, title: str, width: float, height: float, *, felt: bool = True) -> Picture:
        size = f'width="{width:.0f}" height="{height:.0f}" viewBox="0 0 {width:.0f} {height:.0f}"'
        cloth = f'<rect x="3" y="3" width="{width - 6:.0f}" height="{height - 6:.0f}" rx="22" fill="{FELT}" '
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {FONT} '
            'style="max-width:100%;block-size:auto">'  # converters would read height:auto as no height
            f"<title>{escape(title)}</title>"
            + (cloth + 'stroke="#5d3b22" stroke-width="6"/>' if felt and not self.on_paper else "")
            + "".join(self._parts)
            + "</svg>"
        )
        return Picture(svg, title)
