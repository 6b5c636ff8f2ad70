"""Still pictures of cards, hands and deals, for notebook cells and the docs."""

from collections.abc import Iterable, Sequence
from html import escape

from tutor.art.cards import FONT, HEIGHT, WIDTH, face
from tutor.core.cards import Card
from tutor.core.deal import Deal, View
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka.engine.view import TikkipokkaView
from tutor.text.catalogue import say
from tutor.text.words import card_name, seat_name, signed

_GAP, _LABEL, _SCALE = 10, 44, 0.5


def _row(cards: Sequence[Card], top: int) -> str:
    return "".join(
        f'<g data-card="{card}" transform="translate({place * (WIDTH + _GAP)} {top})">{face(card)}</g>'
        for place, card in enumerate(cards)
    )


def _svg(width: int, height: int, label: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(label)}" '
        f'viewBox="0 0 {width} {height}" width="{width * _SCALE:g}" style="max-width:100%">{body}</svg>'
    )


def _spoken(cards: Iterable[Card]) -> str:
    return ", ".join(card_name(card, "en") for card in cards)


def cards_html(cards: Sequence[Card]) -> str:
    return _svg(max(1, len(cards)) * (WIDTH + _GAP), HEIGHT, _spoken(cards) or "–", _row(cards, 0))


def rows_svg(rows: Iterable[tuple[str, Sequence[Card]]]) -> str:
    """Labelled rows of cards on felt."""
    body, spoken, top, width = "", [], 0, 0
    for label, cards in rows:
        body += f'<text y="{top + 30}" font-size="26" fill="#fff" {FONT}>{escape(label)}</text>'
        body += _row(cards, top + _LABEL)
        spoken.append(f"{label}: {_spoken(cards)}")
        top += _LABEL + (HEIGHT + _GAP if cards else 0)
        width = max(width, len(cards) * (WIDTH + _GAP) - _GAP, len(label) * 16)
    felt = f'<rect width="{width + 48}" height="{top + 28}" rx="20" fill="#14573f"/>'
    return _svg(width + 48, top + 28, "; ".join(spoken), f'{felt}<g transform="translate(24 10)">{body}</g>')


def _table_rows(view: View) -> list[tuple[str, Sequence[Card]]]:
    assert isinstance(view, FlipSwitchView | TikkipokkaView)
    rows: list[tuple[str, Sequence[Card]]] = []
    if isinstance(view, FlipSwitchView):
        rows.append((say("en", "table-turn-up"), [view.turn_up]))
    if view.trick or view.tricks:
        label = say("en", "table-trick" if view.trick else "table-last-trick")
        rows.append((label, [play.card for play in view.trick or view.tricks[-1]]))
    return rows


def _hand_row(view: View) -> tuple[str, Sequence[Card]]:
    label = seat_name(view.names, view.seat, "en")
    if view.scores:
        label += f": {signed(view.scores[view.seat])}"
    return label + (f" ({say('en', 'table-to-act')})" if view.turn == view.seat else ""), view.hand


def view_html(view: View) -> str:
    return rows_svg([*_table_rows(view), _hand_row(view)])


def deal_html(deal: Deal) -> str:
    views = [deal.view(seat) for seat in range(deal.players)]
    return rows_svg([*_table_rows(views[0]), *map(_hand_row, views)])
