"""Still pictures of cards and positions, for cells, slides, docs and print."""

from collections.abc import Iterable, Sequence
from math import ceil

from tutor.art.canvas import TALL, Canvas, Picture, text_width
from tutor.art.labels import Mark
from tutor.art.table import TablePicture
from tutor.core.cards import Card, CardsLike, parse_cards
from tutor.core.deal import Deal, View
from tutor.core.errors import TutorError, at
from tutor.core.match import Match
from tutor.text.catalogue import language
from tutor.text.words import card_name

_CARD, _GAP, _MOST_IN_A_ROW = 56, 6, 13


def picture(thing: CardsLike | Deal | View, seat: int | None = None, lang: str = "en") -> Picture:
    """A card, cards, a deal or a view. With `seat`, or for a view, it holds only what that seat sees."""
    lang = language(lang)
    if isinstance(thing, Match):
        thing = thing.deal
    if isinstance(thing, Deal) and seat is None:
        return TablePicture(thing.view(0), dict(enumerate(thing.hands)), lang).drawn()
    with at(key="seat"):
        if isinstance(thing, Deal) and seat is not None:
            thing = thing.view(seat)
        elif seat is not None and not (isinstance(thing, View) and seat == thing.seat):
            raise TutorError("table:seat-needs-deal")
    if isinstance(thing, View):
        return TablePicture(thing, {thing.seat: thing.hand}, lang).drawn()
    return cards_picture(parse_cards(getattr(thing, "cards", thing)), lang)  # a poker hand has its cards


def _spoken(cards: Iterable[Card], lang: str) -> str:
    return ", ".join(card_name(card, lang) for card in cards) or "–"


def cards_picture(cards: Sequence[Card], lang: str, marks: Sequence[Sequence[Mark]] = ()) -> Picture:
    canvas, step, tall = Canvas(lang), _CARD + _GAP, _CARD * TALL + _GAP
    for place, card in enumerate(cards):
        row, column = divmod(place, _MOST_IN_A_ROW)
        canvas.card(
            card, column * step + _GAP / 2, row * tall + _GAP / 2, _CARD, marks[place] if marks else ()
        )
    count = max(len(cards), 1)
    return canvas.picture(
        _spoken(cards, lang),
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
