"""Still pictures of cards and positions, for cells, slides, docs and print."""

from collections.abc import Iterable, Sequence
from math import ceil

from tutor.art.canvas import MAT, PLATE, TALL, Canvas, Picture, text_width
from tutor.art.labels import Mark
from tutor.art.marks import Place, read_marks
from tutor.art.table import TablePicture
from tutor.core.cards import Card, CardsLike, parse_cards
from tutor.core.deal import Deal, View
from tutor.core.errors import TutorError, at
from tutor.core.match import Match
from tutor.text.catalogue import language
from tutor.text.voice import Voice
from tutor.text.words import card_name

_CARD, _GAP, _MOST_IN_A_ROW = 56, 6, 13


def picture(
    thing: CardsLike | Deal | View,
    seat: int | None = None,
    lang: str = "en",
    *,
    marks: str | Iterable[str] = (),
) -> Picture:
    """Draw a card, some cards, a deal or a view.

    Args:
        thing: What to draw. A deal has all its hands open, unless `seat` is given.
        seat: Draw only what this seat sees.
        lang: "en", "sr" or "fi".
        marks: Cards to ring, as "JD", "1:JD" for one seat's, or "turn-up", and arrows, as "9H > turn-up".

    Returns:
        A `Picture`, which shows itself in a notebook and can be saved as SVG.

    Example:
        picture(deal, seat=0, marks=["JD > turn-up"]).save("bower.svg")
    """
    lang = language(lang)
    with at(key="marks"):
        marks = read_marks(marks)
    if isinstance(thing, Match):
        thing = thing.deal
    if isinstance(thing, Deal) and seat is None:
        return TablePicture(thing.view(0), dict(enumerate(thing.hands)), lang).drawn(marks=marks)
    with at(key="seat"):
        if isinstance(thing, Deal) and seat is not None:
            thing = thing.view(seat)
        elif seat is not None and not (isinstance(thing, View) and seat == thing.seat):
            raise TutorError("table:seat-needs-deal")
    if isinstance(thing, View):
        return TablePicture(thing, {thing.seat: thing.hand}, lang).drawn(marks=marks)
    cards = parse_cards(getattr(thing, "cards", thing))  # a poker hand has its cards
    return cards_picture(cards, lang, marks=marks)


def _spoken(cards: Iterable[Card], lang: str) -> str:
    return ", ".join(card_name(card, lang) for card in cards) or "–"


def cards_picture(
    cards: Sequence[Card], lang: str, badges: Sequence[Sequence[Mark]] = (), marks: Sequence[str] = ()
) -> Picture:
    canvas, step, tall = Canvas(lang), _CARD + _GAP, _CARD * TALL + _GAP
    for place, card in enumerate(cards):
        row, column = divmod(place, _MOST_IN_A_ROW)
        x, y = column * step + _GAP / 2, row * tall + _GAP / 2
        canvas.card_at(Place("hand", None, card), x, y, _CARD, badges[place] if badges else ())
    count = max(len(cards), 1)
    return canvas.picture(
        ". ".join(filter(None, [_spoken(cards, lang), canvas.point(marks, Voice(lang))])),
        min(count, _MOST_IN_A_ROW) * step,
        ceil(count / _MOST_IN_A_ROW) * tall,
        felt=False,
    )


def rows_picture(rows: Sequence[tuple[str, Sequence[Card]]], lang: str) -> Picture:
    """Labelled rows of cards on felt."""
    canvas, step, tall = Canvas(lang), _CARD + _GAP, _CARD * TALL + _GAP
    left = 30 + max(text_width(label, 15) for label, _ in rows)
    for number, (label, cards) in enumerate(rows):
        canvas.text(label, left - 12, 23 + (number + 0.5) * tall, 15, anchor="end")
        for place, card in enumerate(cards):
            canvas.card(card, left + place * step, 20 + number * tall, _CARD)
    title = "; ".join(f"{label} – {_spoken(cards, lang)}" for label, cards in rows)
    return canvas.picture(
        title, left + max(len(cards) for _, cards in rows) * step + 14, 34 + len(rows) * tall
    )


def figures_picture(title: str, rows: Sequence[Sequence[str]], lang: str) -> Picture:
    """A small table on felt, under its title. The first row is its head."""
    canvas, tall = Canvas(lang), 32
    widths = [16 + max(text_width(cell, 15) for cell in column) for column in zip(*rows, strict=True)]
    width = max(sum(widths), text_width(title, 15))
    canvas.text(title, 20 + width / 2, 36, 15)
    for number, row in enumerate(rows):
        x, y = 20 + (width - sum(widths)) / 2, 50 + number * tall
        canvas.box(x, y, sum(widths), tall - 3, MAT if number else PLATE, 6)
        for cell, room in zip(row, widths, strict=True):
            canvas.text(cell, x + room / 2, y + 20, 15)
            x += room
    words = "; ".join(", ".join(row) for row in rows)
    return canvas.picture(f"{title}: {words}", width + 40, 66 + len(rows) * tall)
