"""A finished Tikkipokka deal: every seat's five cards, and where the points came from."""

from collections.abc import Sequence

from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.rules import tikki_points, winning_play
from tutor.text import say
from tutor.text.words import combination_name, seat_name
from tutor.ui.kit.controls import shape
from tutor.ui.kit.dom import Node, h
from tutor.ui.table.cards import card_face
from tutor.ui.table.seats import total_badge


def showdown(deal: TikkipokkaDeal, lang: str, you: int | None, totals: Sequence[int] | None = None) -> Node:
    poker, tikki = deal.showdown(), winning_play(deal.tricks[-1])
    rows = []
    for seat, hand in enumerate(poker.hands):
        gold = hand.combination if seat in poker.best else ()
        cards = []
        for play in (play for trick in deal.tricks for play in trick if play.seat == seat):
            golden, won = play.card in gold, play == tikki
            notes = [say(lang, f"table-{name}") for name, has in (("gold", golden), ("trophy", won)) if has]
            trophy = h("span.trophy", shape("trophy")) if won else None
            cards.append(
                card_face(play.card, lang, (), "gold" if golden else "", note=", ".join(notes), extra=trophy)
            )
        parts = [combination_name(hand.name, lang) + (f" +{poker.points}" if gold else "")]
        if seat == tikki.seat:
            parts.append(say(lang, "table-tikki-points", points=tikki_points(tikki.card)))
        name = h("strong.name", seat_name(deal.names, seat, lang, you))
        who = h("span.who", name, total_badge(totals[seat], lang) if totals else None)
        words = h("div.words", who, [h("span", part) for part in parts])
        rows.append(h("div.result", words, h("div.cards", cards), data_seat=seat))
    return h("div.showdown", rows, role="group", aria_label=say(lang, "table-showdown"))
