"""Tikkipokka's own pages, a deal written down without its exchange, and the summary's poker hands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move
from tutor.files import deals
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.pages.comparer import PokerScreen
from tutor.text import rulebook
from tutor.text.words import rule_title
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.document import Document
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.table.cards import index_row


class TikkipokkaPages(Pages):
    explorers: ClassVar = {"poker": PokerScreen}

    def written(self, draft: DealDraft, turn_ups: Sequence[Card], moves: Sequence[Move]) -> Document:
        # Nobody saw the exchange, so let every seat draw a whole hand.
        seats = range(draft.players)
        cards = [move for move in moves if move.kind == "play"]
        script = ["keep" for _ in seats] + list(map(str, cards))
        deal = deals.from_record(draft.record() | {"hands": None, "stock": "", "moves": script})
        # Then deal the hands as they stood after that, and keep them whole.
        hands = deal.history()[draft.players].hands
        plays = [play for trick in (*deal.tricks, deal.trick) for play in trick]
        placed = [Cards(play.card for play in plays if play.seat == seat) for seat in seats]
        draft = replace(draft, placed=(*placed, Cards()), filled=(*deal.hands, Cards())).completed()
        keeps = [keep(hands[seat]) for _, seat, _ in deal.turns()[: draft.players]]
        return Document(draft, ((*keeps, *cards),))

    def crib(self, visit: Visit) -> Child:
        rule, lang = (self.game.id, "poker-points"), visit.lang
        rows = [
            h("div.crib-row", index_row(hand, lang), h("span", label))
            for label, hand in rulebook.example(*rule, lang).rows
        ]
        return h("div", h("h2", rule_title(*rule, lang)), rows)
